/** Puts a bake on disk without ever harming a file that a bake did not write. */
import { lstat, rm } from 'node:fs/promises';
import { isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import type { BakedFile } from '../../../shared/bake/bake.ts';
import { withPagesEmbedded } from '../../../shared/bake/blob/embed-pages.ts';
import { BLOB_EXTENSION } from '../../../shared/bake/blob/read-blob.ts';
import { isGeneratedCode } from '../../../shared/bake/names-module.ts';
import { equalBytes } from '../../../shared/base/bytes.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { basename, dirname, join, relative } from '../../../shared/base/path.ts';
import { decodePng } from '../../../shared/image/png/decode.ts';
import { resolveLink } from '../../../shared/project/paths.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { loadSet, type Page } from '../../../shared/runtime/index.ts';
import { type FileToWrite, writeAtomically } from '../atomic-write.ts';
import { diskError, identityOf, isInside, readIfPresent, realLocation } from '../files.ts';

export interface SetFiles {
  blob: BakedFile;
  pages: BakedFile[];
  names?: BakedFile;
}

/** In the order to write them. */
export function filesOfSet({ pages, blob, names }: SetFiles): BakedFile[] {
  return [...pages, blob, ...(names ? [names] : [])];
}

/** The writes and removals that bring a folder up to date. Both lists are empty if it already is. */
export interface BakePlan {
  /** Pages come before their blob, so that a blob never names a page that is not there yet. */
  writes: FileToWrite[];
  /** The sets whose pages are about to be replaced, each with the path of its blob. */
  withNewPages?: { path: string; set: SetFiles }[];
  /** Pages that the last bake wrote and this one does not need. */
  removals: string[];
}

/** The folders of version control, with the other spellings that Windows accepts for them. */
const VERSION_CONTROL = /^(\.(git|hg|svn|jj)([. ]*|:.*)|(git|hg|svn|jj)~\d)$/i;

/** Resolves a project's `output`. The project may be untrusted, so the result must lie inside the project's folder. */
export async function outputFolder(projectPath: string, output: string): Promise<string> {
  const home = dirname(projectPath);
  const folder = resolveLink(home, output);
  const refusal = (where: string) =>
    new UserError(
      `${basename(projectPath)} would bake into ${folder}, ${where}; to allow that, name the folder with "flipbake bake -o".`,
    );
  if (!(await isInside(home, folder))) throw refusal('outside its own folder');
  const route = relative(await realLocation(home), await realLocation(folder));
  if (route.split('/').some((name) => VERSION_CONTROL.test(name))) throw refusal('which belongs to version control');
  return folder;
}

function isEarlierOutput(onDisk: Uint8Array, name: string, bytes: Uint8Array): boolean {
  // Every blob starts alike, so one that is damaged or cut off still counts.
  if (name.endsWith(BLOB_EXTENSION)) return onDisk.subarray(0, 4).every((byte, at) => byte === bytes[at]);
  return isBakedPage(onDisk) || isGeneratedCode(onDisk);
}

function hasSamePixels(one: Uint8Array, other: Uint8Array): boolean {
  try {
    const [a, b] = [decodePng(one, ''), decodePng(other, '')];
    return a.width === b.width && equalBytes(a.data, b.data);
  } catch {
    return false;
  }
}

/** The pages that the blob at this path keeps in files beside it. */
async function pagesOfEarlierBake(blobPath: string): Promise<Page[]> {
  const bytes = await readIfPresent(blobPath);
  try {
    return bytes ? loadSet(bytes).pages.filter((page) => !page.bytes && page.file === basename(page.file)) : [];
  } catch {
    // A damaged blob lists no pages, and is replaced.
    return [];
  }
}

/**
 * Completes the sets by reading from the folder each page that is given only by its checksum. Returns undefined if such
 * a page is missing or has changed.
 */
export async function withKnownPages(
  folder: string,
  sets: readonly (Omit<SetFiles, 'pages'> & { pages: (BakedFile | { name: string; checksum: number })[] })[],
): Promise<SetFiles[] | undefined> {
  const whole = sets.map((set): SetFiles => ({ ...set, pages: [] }));
  for (const [index, { pages }] of sets.entries()) {
    for (const page of pages) {
      const bytes = 'bytes' in page ? page.bytes : await readIfPresent(join(folder, page.name));
      if (!bytes || (!('bytes' in page) && crc32(bytes) !== (page.checksum | 0))) return undefined;
      whole[index].pages.push({ name: page.name, bytes });
    }
  }
  return whole;
}

/** Reads the folder and changes nothing. `linked` is the project's art. Throws if the bake would harm a file. */
export async function planBake(
  folder: string,
  sets: readonly SetFiles[],
  linked: readonly string[],
  identify = identityOf,
): Promise<BakePlan> {
  const art = new Set(await Promise.all(linked.map((path) => identify(path))));
  const earlierPages = (await Promise.all(sets.map(({ blob }) => pagesOfEarlierBake(join(folder, blob.name))))).flat();
  const files = sets.flatMap(filesOfSet);
  const advice = 'bake into another folder or rename the set';
  const plan: BakePlan = { writes: [], removals: [] };

  for (const { name, bytes } of files) {
    const path = join(folder, name);
    if (art.has(await identityOf(path))) {
      throw new UserError(`The bake would write over ${path}, which is the project's source art; ${advice}.`);
    }
    const onDisk = await readIfPresent(path);
    if (onDisk && Buffer.compare(onDisk, bytes) === 0) continue;
    const isLink = (await lstat(path).catch(() => undefined))?.isSymbolicLink();
    // A PNG optimiser strips the mark that identifies a baked page. An unmarked file may be replaced only if the old
    // blob lists it and its pixels are the same, since the blob alone could be forged.
    const isListed = earlierPages.some(({ file }) => file === name);
    if (isLink || (onDisk && !isEarlierOutput(onDisk, name, bytes) && !(isListed && hasSamePixels(onDisk, bytes)))) {
      throw new UserError(`The bake would write over ${path}, which no bake wrote; move that file, ${advice}.`);
    }
    plan.writes.push({ path, content: bytes });
  }

  const isWritten = ({ name }: BakedFile) => plan.writes.some(({ path }) => path === join(folder, name));
  if (earlierPages.length > 0) {
    const withNewPages = sets.filter(({ blob, pages }) => isWritten(blob) && pages.some(isWritten));
    plan.withNewPages = withNewPages.map((set) => ({ path: join(folder, set.blob.name), set }));
  }

  const unneeded = earlierPages.filter(({ file }) => !files.some(({ name }) => name === file));
  if (unneeded.length === 0) return plan;
  const current = new Set(await Promise.all(files.map(({ name }) => identityOf(join(folder, name)))));
  for (const { file, checksum } of unneeded) {
    const path = join(folder, file);
    const identity = await identityOf(path);
    if (current.has(identity) || art.has(identity)) continue;
    const onDisk = await readIfPresent(path).catch(() => undefined);
    // If its checksum differs, it has been retouched or is a page of another project, so it stays.
    if (onDisk && isBakedPage(onDisk) && crc32(onDisk) >>> 0 === checksum) plan.removals.push(path);
  }
  return plan;
}

/**
 * Writes and removes the plan's files. A blob and its pages cannot be renamed in one step, so an interim blob with the
 * new pages embedded is put in place first. If the process is killed at any point, each set on disk is wholly old or
 * wholly new.
 */
export async function applyPlan({ writes, withNewPages = [], removals }: BakePlan): Promise<void> {
  const interimBlobs = withNewPages.map(({ path, set }) => ({
    path,
    content: withPagesEmbedded(set.blob.bytes, set.pages),
  }));
  await writeAtomically([...interimBlobs, ...writes], { canBeMadeAgain: true });
  for (const path of removals)
    await rm(path, { force: true }).catch((error) => Promise.reject(diskError('remove', path, error)));
}
