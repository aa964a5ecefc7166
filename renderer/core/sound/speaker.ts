/** Plays the project's sounds, unless the artist has muted them. */

import { soundNames } from '../../../shared/bake/sounds.ts';
import { editor } from '../document/editor.ts';
import { preferences, usePreferences } from '../view/preferences.ts';
import { loadedSound } from './sounds.ts';

/** More sounds than this at once are only noise, so the oldest gives way. */
const MOST_VOICES = 16;

let context: AudioContext | undefined;
const voices = new Set<AudioBufferSourceNode>();

function idOf(sound: string): string | undefined {
  const { project } = editor();
  if (project.sounds.some(({ id }) => id === sound)) return sound;
  return [...soundNames(project)].find(([, name]) => name === sound)?.[0];
}

function stop(voice: AudioBufferSourceNode): void {
  voice.stop();
  voices.delete(voice);
}

/** `sound` is an id, or the name that a marker's event has in Play-test. A sound that is not loaded is silent. */
export function playSound(sound: string, options?: { fromMs?: number; speed?: number }): void {
  playBuffer(loadedSound(idOf(sound))?.buffer, options);
}

/** It starts `fromMs` into the sound, and `speed` changes its pitch too, as on a tape. */
export function playBuffer(buffer: AudioBuffer | undefined, { fromMs = 0, speed = 1 } = {}): void {
  if (!buffer || preferences().muted || fromMs >= 1000 * buffer.duration) return;
  context ??= new AudioContext();
  void context.resume();
  if (voices.size >= MOST_VOICES) stop([...voices][0]);
  const voice = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
  voice.onended = () => voices.delete(voice);
  voice.connect(context.destination);
  voice.start(0, fromMs / 1000);
  voices.add(voice);
}

export function stopSounds(): void {
  for (const voice of voices) stop(voice);
}

export function setSoundSpeed(speed: number): void {
  for (const voice of voices) voice.playbackRate.value = speed;
}

export function stopSoundsOnMute(): void {
  usePreferences.subscribe(({ muted }) => muted && stopSounds());
}
