/** Where a Godot resource's images are. */

import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from '../../../shared/base/path.ts';
import { decodeText, peekText } from '../../../shared/base/text.ts';
import { isIgnored } from '../../../shared/host/art-folders.ts';
import { uidOf } from '../../../shared/import/formats/atlas/readers/godot-text.ts';
import { readBytes } from '../files.ts';
import { folderHolding } from './locate.ts';

/** An `.import` file states its `uid` in its first few lines. */
const HEAD_BYTES = 1024;

/** The Godot project that holds a folder, if there is one. */
export const godotProjectOf = (folder: string) => folderHolding('project.godot', folder);

/** Where `res://` may be. In a folder that was copied out of its project, that is the folder itself or one above it. */
export async function godotRoots(home: string): Promise<string[]> {
  const project = await godotProjectOf(home);
  const upFrom = (folder: string): string[] => (dirname(folder) === folder ? [] : [folder, ...upFrom(dirname(folder))]);
  return project ? [project] : upFrom(home);
}

/** Follows an image that has moved since `resource` named it, as Godot does: by the `uid` in its `.import` file. */
export async function findByUid(resource: string, named: string): Promise<string[]> {
  const [project, file] = [await godotProjectOf(dirname(resource)), basename(resource)];
  const uid = project && uidOf(named, decodeText(await readBytes(resource), file), file);
  if (!project || !uid) return [];
  // Most images keep their names, so few records need reading.
  const isNamesake = (record: string) => Number(basename(record) === `${basename(named)}.import`);
  for (const record of (await importRecords(project)).sort((a, b) => isNamesake(b) - isNamesake(a))) {
    if (peekText(await readBytes(record), HEAD_BYTES).includes(`"${uid}"`)) return [record.replace(/\.import$/, '')];
  }
  return [];
}

/** Links are not followed, and a folder that cannot be listed has none. */
async function importRecords(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const records: string[][] = [];
  for (const entry of entries.filter(({ name }) => !isIgnored(name))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) records.push(await importRecords(path));
    else if (entry.isFile() && path.endsWith('.import')) records.push([path]);
  }
  return records.flat();
}
