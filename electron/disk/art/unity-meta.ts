/** Pairs a picture with the `.meta` file that Unity keeps beside it. */

import { lstat } from 'node:fs/promises';
import { basename } from '../../../shared/base/path.ts';
import { decodeText } from '../../../shared/base/text.ts';
import { artKindOf, ownerOfMeta } from '../../../shared/import/art-kind.ts';
import type { MetaGives } from '../../../shared/import/formats/art.ts';
import { whatMetaGives } from '../../../shared/import/formats/atlas/readers/unity.ts';
import { NotAnAtlas } from '../../../shared/import/formats/atlas/wording.ts';
import { readBytes } from '../files.ts';

/** The user did not choose this file, so it is read only if it is not a link. */
function readNeighbour(path: string): Promise<Uint8Array | undefined> {
  return lstat(path)
    .then((info) => (info.isFile() ? readBytes(path) : undefined))
    .catch(() => undefined);
}

/** Undefined if the file is missing, or adds nothing to its picture. */
export async function whatIsGivenBy(meta: string): Promise<MetaGives | undefined> {
  const bytes = await readNeighbour(meta);
  try {
    return bytes && whatMetaGives(decodeText(bytes, basename(meta)), basename(meta));
  } catch (error) {
    // A damaged one is imported, which reports the cause.
    return error instanceof NotAnAtlas ? undefined : 'slicing';
  }
}

/** Replaces each `.meta` with its picture, and drops the one of any other file or folder that was chosen with it. */
export async function withMetasAsPictures(paths: readonly string[]): Promise<Set<string>> {
  const [chosen, kept] = [new Set(paths), new Set<string>()];
  for (const path of chosen) {
    const owner = ownerOfMeta(path);
    const bytes = chosen.has(owner) ? undefined : await readNeighbour(owner);
    kept.add(chosen.has(owner) || (bytes && artKindOf(bytes) === 'picture') ? owner : path);
  }
  return kept;
}
