import { newId } from '../ids.ts';
import { MAX_NAME_LENGTH } from '../limits.ts';
import { stemOf } from '../paths.ts';
import { findById, getById } from '../queries.ts';
import type { Frame, Marker, Project, Sound } from '../schema.ts';
import { addMarker } from './markers.ts';

/** The id of the sound at `path`, which is added to the project if it is new. */
export function linkSound(project: Project, path: string): string {
  const known = project.sounds.find((sound) => sound.path === path);
  if (known) return known.id;
  const id = newId();
  project.sounds.push({ id, path });
  return id;
}

/** A sound that no marker plays any more is left out when the project is saved. Until then, a paste can bring it back. */
export function setMarkerSound(project: Project, marker: Marker, path: string | undefined): void {
  if (path === undefined) delete marker.sound;
  else marker.sound = linkSound(project, path);
}

/** Gives a frame a marker that is named after the sound, unless one plays it there already. Returns the marker's name. */
export function addSoundMarker(project: Project, frame: Frame, path: string): string {
  const sound = linkSound(project, path);
  const name =
    stemOf(path)
      .replace(/\p{Cc}/gu, ' ')
      .slice(0, MAX_NAME_LENGTH)
      .trim() || 'sound';
  return (frame.markers.find((marker) => marker.sound === sound) ?? frame.markers[addMarker(frame, { name, sound })])
    .name;
}

/** Every marker that plays the sound follows. */
export function relinkSound(project: Project, soundId: string, path: string): void {
  getById(project.sounds, soundId).path = path;
}

/** Call it after a paste, with the sounds from the time of copying. An undo may have taken some out of the project since. */
export function restoreSounds(project: Project, sounds: readonly Sound[]): void {
  project.sounds.push(...sounds.filter(({ id }) => !findById(project.sounds, id)));
}
