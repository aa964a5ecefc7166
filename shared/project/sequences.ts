/** Which files make up a numbered sequence. The project lists them as last seen, and the folder has the last word. */

import { splitNumber } from '../base/numbered-names.ts';
import { basename, dirname } from '../base/path.ts';
import { compareNames } from '../base/sorting.ts';
import { filesOf } from './queries.ts';
import type { Source } from './schema.ts';

export type LinkedFiles = Pick<Source, 'path' | 'sequence' | 'leftOut'>;

const numberOf = (path: string) => splitNumber(basename(path)).number ?? -1;
const folded = (path: string) => path.normalize('NFC').toLowerCase();

/** Returns a test of whether a file is beside `path`, and named like it but for its number, as `b12.png` and `b2.png`. */
export function siblingTest(path: string): (other: string) => boolean {
  const name = folded(basename(path));
  const { stem, number } = splitNumber(name);
  const withoutDigits = (text: string) => text.replace(/\d+/g, '#');
  const pattern = withoutDigits(folded(path));
  const folder = dirname(path);
  return (other) =>
    number !== undefined &&
    folded(other).includes(stem) && // a quick way to rule out most of a large folder
    withoutDigits(folded(other)) === pattern &&
    dirname(other) === folder &&
    splitNumber(folded(basename(other))).stem === stem;
}

/** Keeps these files from joining a sequence, unless it has them already. */
export function leaveOut(link: LinkedFiles, paths: readonly string[]): void {
  if (link.sequence.length === 0) return;
  const own = new Set(filesOf(link));
  const numbers = paths
    .filter(siblingTest(link.path))
    .filter((path) => !own.has(path))
    .map(numberOf);
  if (numbers.length > 0) link.leftOut = [...new Set([...(link.leftOut ?? []), ...numbers])].sort((a, b) => a - b);
}

/**
 * A sequence's files, given the siblings of its first that are on the disk. One that is gone leaves, and a new one
 * follows the file with the next lower number. If none is left, they are returned as listed, to be reported as missing.
 */
export function currentFiles(link: LinkedFiles, siblings: readonly string[]): string[] {
  const listed = filesOf(link);
  const [wasListed, isThere] = [listed, siblings].map((paths) => new Set(paths.map(folded)));
  const isSibling = siblingTest(link.path);
  const files = listed.filter((path) => isThere.has(folded(path)) || !isSibling(path));
  const joining = siblings.filter((path) => !wasListed.has(folded(path)) && !link.leftOut?.includes(numberOf(path)));
  for (const path of joining.sort(compareNames)) {
    files.splice(files.findLastIndex((other) => numberOf(other) <= numberOf(path)) + 1, 0, path);
  }
  return files.length > 0 ? files : listed;
}
