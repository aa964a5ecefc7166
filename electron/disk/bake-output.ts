/** Puts a bake on disk without ever harming a file that a bake did not write. */
import { lstat, rm } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'pathe';
import { isBakedPage } from '../../shared/bake/atlas/page-mark.ts';
import type { BakedFile } from '../../shared/bake/bake.ts';
import { withPagesEmbedded } from '../../shared/bake/blob/embed-pages.ts';
import { BLOB_EXTENSION } from '../../shared/bake/blob/read-blob.ts';
import { isGeneratedCode } from '../../shared/bake/names-module.ts';
import { equalBytes } from '../../shared/base/bytes.ts';
import { UserError } from '../../shared/base/errors.ts';
import { decodePng } from '../../shared/image/png/decode.ts';
import { resolveLink } from '../../shared/project/paths.ts';
import { crc32 } from '../../shared/runtime/blob/crc32.ts';
import { loadSet, type Page } from '../../shared/runtime/index.ts';
import { type FileToWrite, writeAtomically } from './atomic-write.ts';
import { diskError, identityOf, isInside, readIfPresent, realLocation } from './files.ts';

export interface SetFiles {
  blob: BakedFile;
  pages: BakedFile[];
  names?: BakedFile;
}

/** In the order to write them. */
export function filesOfSet({ pages, blob, names }: SetFiles): BakedFile[] {
  return [...pages, blob, ...(names ? [names] : [])];
}

/** What it takes to bring a folder up to date. Both lists are empty when it is. */
export interface BakePlan {
  /** Pages come before their blob, so that a blob never names a page that is not there yet. */
  writes: FileToWrite[];
  /** The sets whose pages are about to be replaced, each with where its blob goes. */
  repaged?: { path: string; set: SetFiles }[];
  /** Pages that the last bake wrote and this one does not need. */
  removals: string[];
}

/** With the other spellings that Windows takes for them. */
const VERSION_CONTROL = /^(\.(git|hg|svn|jj)([. ]*|:.*)|(git|hg|svn|jj)~\d)$/i;

/** The folder that a project's own `output` names. A project may come from anyone, so it has to be inside its folder. */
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

/** Those that it wrote as files. */
async function pagesOfEarlierBake(blobPath: string): Promise<Page[]> {
  const bytes = await readIfPresent(blobPath);
  try {
    return bytes ? loadSet(bytes).pages.filter((page) => !page.bytes && page.file === basename(page.file)) : [];
  } catch {
    return []; // a damaged blob vouches for nothing, and is simply replaced
  }
}

/** Reads from the folder the pages that are given by checksum alone. Undefined if one is not there, or has changed. */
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
  const wayOut = 'bake into another folder or rename the set';
  const plan: BakePlan = { writes: [], removals: [] };

  for (const { name, bytes } of files) {
    const path = join(folder, name);
    if (art.has(await identityOf(path))) {
      throw new UserError(`The bake would write over ${path}, which is the project's source art; ${wayOut}.`);
    }
    const onDisk = await readIfPresent(path);
    if (onDisk && Buffer.compare(onDisk, bytes) === 0) continue;
    const isLink = (await lstat(path).catch(() => undefined))?.isSymbolicLink();
    // A PNG optimiser strips a page's mark. The blob's word for it could be anyone's, so the pixels must agree too.
    const isListed = earlierPages.some(({ file }) => file === name);
    if (isLink || (onDisk && !isEarlierOutput(onDisk, name, bytes) && !(isListed && hasSamePixels(onDisk, bytes)))) {
      throw new UserError(`The bake would write over ${path}, which no bake wrote; move that file, ${wayOut}.`);
    }
    plan.writes.push({ path, content: bytes });
  }

  const isWritten = ({ name }: BakedFile) => plan.writes.some(({ path }) => path === join(folder, name));
  if (earlierPages.length > 0) {
    const repaged = sets.filter(({ blob, pages }) => isWritten(blob) && pages.some(isWritten));
    plan.repaged = repaged.map((set) => ({ path: join(folder, set.blob.name), set }));
  }

  const unneeded = earlierPages.filter(({ file }) => !files.some(({ name }) => name === file));
  if (unneeded.length === 0) return plan;
  const current = new Set(await Promise.all(files.map(({ name }) => identityOf(join(folder, name)))));
  for (const { file, checksum } of unneeded) {
    const path = join(folder, file);
    const identity = await identityOf(path);
    if (current.has(identity) || art.has(identity)) continue;
    const onDisk = await readIfPresent(path).catch(() => undefined);
    // With other bytes it has since been retouched, or become a page of another project.
    if (onDisk && isBakedPage(onDisk) && crc32(onDisk) >>> 0 === checksum) plan.removals.push(path);
  }
  return plan;
}

/**
 * A blob and its pages cannot be renamed at once. So a blob with the new pages inside it stands in while the pages are
 * replaced, and wherever this is cut short, each set on disk is the old one or the new.
 */
export async function carryOut({ writes, repaged = [], removals }: BakePlan): Promise<void> {
  const standIns = repaged.map(({ path, set }) => ({ path, content: withPagesEmbedded(set.blob.bytes, set.pages) }));
  await writeAtomically([...standIns, ...writes], { canBeMadeAgain: true });
  for (const path of removals)
    await rm(path, { force: true }).catch((error) => Promise.reject(diskError('remove', path, error)));
}
