/** Gives markers their sounds. A file is read first, so that one which cannot be played changes nothing. */

import { Cancelled, UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { addSoundMarker, relinkSound, setMarkerSound } from '../../../shared/project/edits/sounds.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { Frame, Project } from '../../../shared/project/schema.ts';
import { currentAnimation, edit, editor, type Recipe } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { frameOnStage } from '../../core/playback/playhead.ts';
import { transport } from '../../core/playback/transport.ts';
import { withSounds } from '../../core/sound/sounds.ts';
import { playSound, stopSounds } from '../../core/sound/speaker.ts';

/** Applies an edit that links `paths`, once they have been read. */
async function link(label: string, paths: string[], recipe: Recipe): Promise<void> {
  const { generation } = editor();
  await withSounds(paths, () => {
    if (editor().generation !== generation) throw new Cancelled();
    edit(label, recipe);
  });
  const first = editor().project.sounds.find(({ path }) => path === paths[0]);
  if (first && !transport().playing) listenTo(first.id);
}

export function listenTo(soundId: string): void {
  stopSounds();
  playSound(soundId);
}

/** A recipe for a frame of the animation that is current now. It does nothing if the frame has gone by then. */
function onFrame(frameId: string, recipe: (frame: Frame, project: Project) => ReturnType<Recipe>): Recipe {
  const { animationId } = editor().selection;
  return (project) => {
    const frame = findById(findById(project.animations, animationId)?.frames ?? [], frameId);
    return frame && recipe(frame, project);
  };
}

async function pickSound(title: string, near = editor().project.sounds.at(-1)?.path): Promise<string[]> {
  return (await host.pickFiles('sound', { title, ...(near && { near }) })).slice(0, 1);
}

/** Makes a marker for each file, on a frame of the current animation: by default, the one on show. */
export async function addSounds(paths: string[], frameId = frameOnStage()?.id): Promise<void> {
  if (paths.length === 0) return;
  if (!frameId || !currentAnimation()) {
    throw new UserError(`${basename(paths[0])} is a sound, which belongs on a frame; choose an animation first.`);
  }
  const add = onFrame(frameId, (frame, project) => ({
    frameIds: [frameId],
    lane: undefined,
    marker: paths.map((path) => addSoundMarker(project, frame, path))[0],
  }));
  await link(paths.length > 1 ? 'add sounds' : 'add sound', paths, add);
}

export async function chooseSoundForFrame(): Promise<void> {
  const frameId = frameOnStage()?.id;
  await addSounds(await pickSound('Choose a sound'), frameId);
}

function givingSound(frameId: string, markerName: string, path: string | undefined): Recipe {
  return onFrame(frameId, ({ markers }, project) => {
    const marker = markers.find(({ name }) => name === markerName);
    if (marker) setMarkerSound(project, marker, path);
  });
}

export async function chooseSoundForMarker(frameId: string, markerName: string): Promise<void> {
  const paths = await pickSound(`Choose a sound for ${markerName}`);
  if (paths.length > 0) await link('choose sound', paths, givingSound(frameId, markerName, paths[0]));
}

export function removeSoundFromMarker(frameId: string, markerName: string): void {
  edit('remove sound', givingSound(frameId, markerName, undefined));
}

/** Asks where a sound's file is now. */
export async function locateSound(soundId: string | undefined): Promise<void> {
  const sound = findById(editor().project.sounds, soundId);
  if (!sound) return;
  const name = basename(sound.path);
  const paths = await pickSound(`Locate ${name}`, sound.path);
  if (paths.length > 0) await link(`locate ${name}`, paths, (project) => relinkSound(project, sound.id, paths[0]));
}
