/** Fits a bake's files of names to the folder that they go into. */

import type { BakedFile } from '../../../shared/bake/bake.ts';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { languageOf, NAMES_LANGUAGES, namesFile, namesFileName } from '../../../shared/bake/names-files.ts';
import { isGeneratedCode } from '../../../shared/bake/names-module.ts';
import { join, relative } from '../../../shared/base/path.ts';
import { UNITY_MARKER } from '../../../shared/host/runtimes.ts';
import { folderHolding } from '../art/locate.ts';
import { mapInBatches, namesIn } from '../files.ts';
import { plainFileAt } from './record.ts';

/**
 * The folders that lead to this one in a Unity game, or none outside one. Unity compiles all of a game's classes together,
 * so these are a class's namespace, and two projects may then each have a set of one name.
 */
export async function namespaceFolders(folder: string): Promise<string[]> {
  const game = await folderHolding(UNITY_MARKER, folder);
  return game ? relative(game, folder).split('/').filter(Boolean) : [];
}

/** A file of names that this bake does not ask for is kept up to date if it is there, since a game may use it. */
export async function withNamesOnDisk<Files extends { blob: BakedFile; names?: BakedFile[] }>(
  folder: string,
  sets: readonly Files[],
  blobNames: string[],
): Promise<Files[]> {
  const folders = await namespaceFolders(folder);
  const present = new Set((await namesIn(folder)).map(foldCase));
  async function withNames(set: Files): Promise<Files> {
    const names = [];
    for (const language of NAMES_LANGUAGES) {
      const asked = set.names?.find(({ name }) => languageOf(name) === language);
      const file = namesFileName(language, set.blob.name);
      const onDisk = !asked && present.has(foldCase(file)) && (await plainFileAt(join(folder, file)));
      if (asked && folders.length === 0) names.push(asked);
      else if (asked || (onDisk instanceof Uint8Array && isGeneratedCode(onDisk)))
        names.push(namesFile(language, set.blob, blobNames, folders));
    }
    return { ...set, names };
  }
  return mapInBatches(sets, withNames);
}
