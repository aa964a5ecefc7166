/**
 * What earlier bakes wrote into a folder. Each set has a record of its own, so that two branches which bake different
 * sets merge without a conflict.
 */

import { isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import { measuredFingerprint } from '../../../shared/bake/atlas/page-pixels.ts';
import type { BakedFile } from '../../../shared/bake/bake.ts';
import { BLOB_EXTENSION, imagesBeside, isBlobPath, soundsNamedBy } from '../../../shared/bake/blob/read-blob.ts';
import { bakedNames, foldCase } from '../../../shared/bake/file-names.ts';
import { languageOf, NAMES_LANGUAGES, namesFile } from '../../../shared/bake/names-files.ts';
import { isGeneratedCode } from '../../../shared/bake/names-module.ts';
import { isAbsolute, join } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { loadSet, type SpriteSet } from '../../../shared/runtime/index.ts';
import { mapInBatches, namesIn, readBytes } from '../files.ts';
import { namespaceFolders } from './names-output.ts';
import { type Entry, hashOf, parseRecord, plainFileAt } from './record.ts';

const BAKED_NAME = /\.(flipbin|png|webp|ts|cs|wav|ogg|mp3)$/;

export const isRecordName = (name: string) => /^\..+\.flipbin\.json$/.test(name);

/** It is in lower case, so that renaming Hero to hero keeps one record on every disk. */
export const recordNameOf = (blobName: string) => `.${foldCase(blobName)}.json`;

/** The entries of each record, by its file's name. An entry's group is its set's baked name. */
export async function readBakeRecords(folder: string): Promise<Map<string, Entry[]>> {
  const records = await mapInBatches((await namesIn(folder)).filter(isRecordName), async (name) => {
    const entries = parseRecord(await plainFileAt(join(folder, name)));
    return [name, entries.filter((entry) => BAKED_NAME.test(entry.name))] as const;
  });
  return new Map(records);
}

/** Undefined for anything but a valid blob. */
export function setIn(bytes: Uint8Array | 'other' | undefined): SpriteSet | undefined {
  try {
    return bytes instanceof Uint8Array ? loadSet(bytes) : undefined;
  } catch {
    return undefined;
  }
}

/** The entries that a blob with no record implies: its pages, sounds and files of names. An unknown hash is empty. */
export async function entriesImpliedBy(folder: string, blob: BakedFile): Promise<Entry[]> {
  const set = setIn(blob.bytes);
  if (!set) return [];
  const folders = await namespaceFolders(folder);
  const names = NAMES_LANGUAGES.map((language) => namesFile(language, blob, [], folders));
  const entries: Entry[] = names.map(({ name, bytes }) => ({ name, group: set.name, sha256: hashOf(bytes) }));
  for (const { file, checksum, fingerprint } of imagesBeside(set)) {
    const onDisk = await plainFileAt(join(folder, file));
    // The checksum is not enough, because it is easy to forge.
    const isAsBaked = onDisk instanceof Uint8Array && isBakedPage(onDisk) && crc32(onDisk) >>> 0 === checksum;
    entries.push({ name: file, group: set.name, sha256: isAsBaked ? hashOf(onDisk) : '', fingerprint });
  }
  return [...entries, ...soundsNamedBy(set).map((name) => ({ name, group: set.name, sha256: '' }))];
}

/** Whether a file holds what one of its entries records. An optimised page does. */
export async function isUntouched(onDisk: Uint8Array, entries: readonly Entry[]): Promise<boolean> {
  const hash = hashOf(onDisk);
  if (entries.some(({ sha256 }) => sha256 === hash)) return true;
  const fingerprints = entries.flatMap(({ fingerprint }) => fingerprint || []);
  return fingerprints.length > 0 && fingerprints.includes((await measuredFingerprint(onDisk)) ?? '');
}

export const named = (entries: readonly Entry[], name: string) =>
  entries.filter((it) => foldCase(it.name) === foldCase(name));

/**
 * The untouched files of some earlier sets, apart from those to `keep`. The blobs go first, so that none is left without
 * a page that it shares.
 */
export async function removalsOf(folder: string, sets: Entry[][], keep: (name: string) => Promise<boolean>) {
  const entries = sets.flat();
  const names = [...new Set(entries.map(({ name }) => name))];
  const spared = new Set<string>();
  const removals = [];
  for (const name of [...names.filter(isBlobPath), ...names.filter((name) => !isBlobPath(name))]) {
    if (spared.has(name) || (await keep(name))) continue;
    const onDisk = await plainFileAt(join(folder, name)).catch(() => 'other' as const);
    if (!onDisk) continue;
    if (onDisk !== 'other' && (await isUntouched(onDisk, named(entries, name)))) removals.push(join(folder, name));
    else if (isBlobPath(name)) {
      // Someone has put another blob here, which may need the pages.
      for (const entry of sets.filter((set) => named(set, name).length > 0).flat()) spared.add(entry.name);
    }
  }
  return removals;
}

/** Whether another project still has a set. If it cannot be read, it is taken to. */
export async function stillBakes(project: string, setName: string): Promise<boolean> {
  try {
    return !isAbsolute(project) || bakedNames(parseProject(await readBytes(project), project)).includes(setName);
  } catch {
    return true;
  }
}

/**
 * A notice about the blobs and files of names that no record lists, and that are not among the names just `baked`.
 * They stay, since a blob does not name its project, and one that matches a set may come from a copy of the project.
 */
export async function leftoverNotices(folder: string, baked: readonly string[] = []): Promise<string[]> {
  const recorded = new Set([...(await readBakeRecords(folder)).values()].flat().map(({ name }) => name));
  const names = (await namesIn(folder)).map((name) => name.normalize('NFC')).sort();
  const leftovers = [];
  for (const name of names.filter((name) => !recorded.has(name) && !baked.includes(name))) {
    const isBesideBlob = languageOf(name) && names.includes(stemOf(name) + BLOB_EXTENSION);
    const code = isBesideBlob && (await plainFileAt(join(folder, name)));
    if (isBlobPath(name) || (code instanceof Uint8Array && isGeneratedCode(code))) leftovers.push(name);
  }
  if (leftovers.length === 0) return [];
  return [`No project is known to bake ${listed(leftovers)} in ${folder}; delete what is left over from an old bake.`];
}
