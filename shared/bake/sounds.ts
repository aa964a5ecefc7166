/** The copies of sounds that a bake puts beside its blobs. */

import { UserError } from '../base/errors.ts';
import { extname } from '../base/path.ts';
import { checkSound } from '../import/sound-file.ts';
import { MAX_BAKED_SOUND_BYTES } from '../project/limits.ts';
import { stemOf } from '../project/paths.ts';
import { animationsOf } from '../project/queries.ts';
import type { Project } from '../project/schema.ts';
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
 * Reads the sounds that the project's sets play, by their ids. Engines go by a file's extension, so a copy gets that of
 * its real format.
 */
export async function readSounds(project: Project, read: ReadSound) {
  const names = soundNames(project);
  const files = new Map<string, { name: string; bytes: Uint8Array }>();
  let total = 0;
  for (const { id, path } of project.sounds) {
    const name = names.get(id);
    if (!name) continue;
    const bytes = await read(path);
    files.set(id, { name: `${stemOf(name)}.${checkSound(bytes, path)}`, bytes });
    total += bytes.length;
    if (total > MAX_BAKED_SOUND_BYTES) {
      throw new UserError(
        `The project's sounds are over ${MAX_BAKED_SOUND_BYTES / 2 ** 20} MiB together; save some of them as OGG.`,
      );
    }
  }
  return files;
}
