/** The sound files that markers play. */
import { extname } from '../base/path.ts';
import type { Animation, Project, Sound } from './schema.ts';

export const SOUND_EXTENSIONS = ['wav', 'ogg', 'mp3'] as const;
export type SoundFormat = (typeof SOUND_EXTENSIONS)[number];

export const isSoundPath = (path: string) => SOUND_EXTENSIONS.some((it) => extname(path).toLowerCase() === `.${it}`);

/** The sounds that the markers of `animations` play, in the project's order. */
export function soundsOf(project: Pick<Project, 'sounds' | 'animations'>, animations = project.animations): Sound[] {
  if (project.sounds.length === 0) return project.sounds;
  const played = new Set(animations.flatMap(soundIdsIn));
  return project.sounds.filter(({ id }) => played.has(id));
}

const idsIn = new WeakMap<Animation, string[]>();

/** Cached for the editor's frozen snapshots, which are asked about on every edit. */
function soundIdsIn(animation: Animation): string[] {
  const ids =
    idsIn.get(animation) ?? animation.frames.flatMap(({ markers }) => markers.flatMap(({ sound }) => sound ?? []));
  if (Object.isFrozen(animation)) idsIn.set(animation, ids);
  return ids;
}
