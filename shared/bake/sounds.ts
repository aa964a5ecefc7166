/** The copies of sounds that a bake puts beside its blobs. */

import { UserError } from '../base/errors.ts';
import { extname } from '../base/path.ts';
import { checkSound } from '../import/sound-file.ts';
import { MAX_BAKED_SOUND_BYTES } from '../project/limits.ts';
import { stemOf } from '../project/paths.ts';
import { animationsOf, getById } from '../project/queries.ts';
import type { Project, Sound } from '../project/schema.ts';
import { soundsOf } from '../project/sounds.ts';
import { stemClaimer } from './file-names.ts';

export type ReadSound = (path: string) => Promise<Uint8Array>;

/**
 * The baked name of each sound that a set plays, by its id, such as hero.hit.wav. It starts with the first such set's
 * name, so that projects which bake into one folder do not take each other's files, and no copy is named as its original.
 */
export function soundNames(project: Project): Map<string, string> {
  const claimStem = stemClaimer();
  const [names, byPath] = [new Map<string, string>(), new Map<string, string>()];
  for (const set of project.sounds.length > 0 ? project.sets : []) {
    for (const { id, path } of soundsOf(project, animationsOf(project, set))) {
      const name = byPath.get(path) ?? claimStem(`${set.name}.${stemOf(path)}`) + extname(path).toLowerCase();
      byPath.set(path, name);
      names.set(id, name);
    }
  }
  return names;
}

/**
 * Returns a function that gives the copies of some sounds by their ids, and reads each only once. Engines go by a file's
 * extension, so a copy gets that of its real format.
 */
export function soundReader(sounds: readonly Sound[], names: ReadonlyMap<string, string>, read: ReadSound) {
  const known = new Map<string, { name: string; bytes: Uint8Array }>();
  let total = 0;
  return async (ids: readonly string[]) => {
    const files: typeof known = new Map();
    for (const id of ids) {
      let file = known.get(id);
      if (!file) {
        const { path } = getById(sounds, id);
        const bytes = await read(path);
        file = { name: `${stemOf(names.get(id) ?? '')}.${checkSound(bytes, path)}`, bytes };
        total += bytes.length;
        if (total > MAX_BAKED_SOUND_BYTES) {
          throw new UserError(
            `The project's sounds are over ${MAX_BAKED_SOUND_BYTES / 2 ** 20} MiB together; save some of them as OGG.`,
          );
        }
        known.set(id, file);
      }
      files.set(id, file);
    }
    return files;
  };
}

/** Reads the sounds that the project's sets play, by their ids. */
export function readSounds(project: Project, read: ReadSound) {
  const names = soundNames(project);
  return soundReader(project.sounds, names, read)(project.sounds.flatMap(({ id }) => (names.has(id) ? id : [])));
}
