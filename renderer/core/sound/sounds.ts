/** The project's sounds, decoded, and read again when their files change. */

import { create } from 'zustand';
import { UserError } from '../../../shared/base/errors.ts';
import { basename, dirname } from '../../../shared/base/path.ts';
import { type PollResult, poll } from '../../../shared/base/polling.ts';
import { checkSound } from '../../../shared/import/sound-file.ts';
import { findById } from '../../../shared/project/queries.ts';
import { soundsOf } from '../../../shared/project/sounds.ts';
import { restWhileIdle } from '../../ui/idle.ts';
import { explain } from '../../ui/notices.ts';
import { editor, untilChanged } from '../document/editor.ts';
import { host } from '../host/host.ts';

/** A sound with a `problem` may still have its last good `buffer`. */
export interface LoadedSound {
  /** The file's stamp from before it was read. */
  stamp: string;
  buffer?: AudioBuffer;
  problem?: string;
}

/** By path. A sound is absent until it has been tried. */
export const useSounds = create<{ byPath: ReadonlyMap<string, LoadedSound> }>(() => ({ byPath: new Map() }));

export function loadedSound(id: string | undefined, { byPath } = useSounds.getState()): LoadedSound | undefined {
  return byPath.get(findById(editor().project.sounds, id)?.path ?? '');
}

function store(path: string, sound: LoadedSound): void {
  useSounds.setState(({ byPath }) => ({ byPath: new Map(byPath).set(path, sound) }));
}

const SAMPLE_RATE = 48_000;

/** Throws a `UserError` if the file cannot be played. */
export async function decodeSound(path: string): Promise<AudioBuffer> {
  const bytes = await host.readArt({ path });
  checkSound(bytes, path);
  // An offline context needs neither a sound card nor a click first.
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(new Uint8Array(bytes).buffer).catch(() => {
    throw new UserError(`${basename(path)} is damaged, or in an encoding that browsers do not play; export it again.`);
  });
}

/** Reads sounds, and then calls `link` to put them in the project. Throws a `UserError` if one cannot be played. */
export async function withSounds(paths: string[], link: () => void): Promise<void> {
  const stamps = await host.stampArt({ paths });
  const buffers = await Promise.all(paths.map(decodeSound));
  link();
  for (const [index, path] of paths.entries()) store(path, { stamp: stamps[index], buffer: buffers[index] });
}

/** The stamp at which each file failed to be read, until that is reported. */
const failedAt = new Map<string, string>();

async function refresh(path: string, stamp: string): Promise<void> {
  try {
    store(path, { stamp, buffer: await decodeSound(path) });
  } catch (error) {
    const known = useSounds.getState().byPath.get(path);
    // Reading fails while a file is being saved, so a failure is reported only once the file has stopped changing.
    if (known?.buffer && failedAt.get(path) !== stamp) return void failedAt.set(path, stamp);
    store(path, {
      ...known,
      stamp,
      problem: stamp ? explain(error) : `${basename(path)} is missing; locate it, or put it back in ${dirname(path)}.`,
    });
  }
  failedAt.delete(path);
}

const playedPaths = () => [...new Set(soundsOf(editor().project).map(({ path }) => path))];

/** Reads the sounds that are new or have changed, and frees those that the project no longer links. */
export async function catchUpWithSounds(): Promise<PollResult> {
  const { byPath } = useSounds.getState();
  const kept = [...byPath].filter(([path]) => editor().project.sounds.some((sound) => sound.path === path));
  if (kept.length < byPath.size) useSounds.setState({ byPath: new Map(kept) });

  const [paths, began] = [playedPaths(), performance.now()];
  const stamps = paths.length > 0 ? await host.stampArt({ paths }) : [];
  const costMs = performance.now() - began;
  for (const [index, path] of paths.entries())
    if (useSounds.getState().byPath.get(path)?.stamp !== stamps[index]) await refresh(path, stamps[index]);
  // The next look reports a failure, so it comes after the shortest pause.
  return paths.some((path) => failedAt.has(path)) ? {} : { costMs };
}

/** Why each sound that a marker plays cannot be, by its path. */
export function soundFaults(): Record<string, string> {
  const faults: Record<string, string> = {};
  for (const path of playedPaths()) {
    const { problem } = useSounds.getState().byPath.get(path) ?? {};
    if (problem) faults[path] = problem;
  }
  return faults;
}

const PACE = { intervalMs: 250, maxIntervalMs: 5000 };
const REST_MS = 4000;

export function watchSounds(): Promise<void> {
  const look = () =>
    restWhileIdle(REST_MS).then(() => untilChanged(({ generation }) => generation, catchUpWithSounds()));
  return poll(async () => (await look().catch(() => ({ costMs: PACE.intervalMs }))) ?? {}, PACE);
}
