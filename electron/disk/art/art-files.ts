/** Art on this machine's disk. */

import { readdir, stat } from 'node:fs/promises';
import { isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { dirname, join } from '../../../shared/base/path.ts';
import { compareNames } from '../../../shared/base/sorting.ts';
import { checkFileCount, isEngineRecord, isIgnored } from '../../../shared/host/art-folders.ts';
import { artKindOf, metaOf } from '../../../shared/import/art-kind.ts';
import type { FoundFile } from '../../../shared/import/batch.ts';
import { type ArtFiles, IMAGE_EXTENSIONS } from '../../../shared/import/formats/art.ts';
import { isOtherText } from '../../../shared/import/formats/atlas/parse.ts';
import { unreadFormatOf } from '../../../shared/import/formats/unread.ts';
import { notesOnPassedOver } from '../../../shared/import/passed-over.ts';
import { siblingTest } from '../../../shared/project/sequences.ts';
import { diskError, readBytes } from '../files.ts';
import { findNamed } from './find-named.ts';
import { spelledOnDisk } from './locate.ts';
import { whatIsGivenBy, withMetasAsPictures } from './unity-meta.ts';

const isNamedAsImage = (path: string) => IMAGE_EXTENSIONS.some((each) => path.toLowerCase().endsWith(`.${each}`));

/** Reads any file. What a project links is read through `scopedFiles` instead. */
export const ART_ON_DISK: ArtFiles = {
  read: async (path) => readBytes(await spelledOnDisk(path)),
  find: findNamed,
  siblings: findSiblings,
};

/** `ArtFiles.siblings` on a real disk. A folder that cannot be listed has none. */
export async function findSiblings(path: string): Promise<string[]> {
  const folder = dirname(path);
  const entries = await readdir(await spelledOnDisk(folder), { withFileTypes: true }).catch(() => []);
  const files = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => join(folder, name));
  return files.filter(siblingTest(path));
}

/**
 * The files named, and those in the folders named, in natural order. Links inside a folder are not followed. After a
 * picture comes its Unity `.meta`, if that slices it or moves its pivot.
 */
export async function surveyArt(paths: readonly string[]): Promise<FoundFile[]> {
  const found = new Map<string, FoundFile>();

  async function addFile(path: string, folder?: string): Promise<void> {
    checkFileCount(found.size + 1);
    // An unreadable file is listed anyway, so that importing it reports the cause.
    const bytes = await readBytes(path).catch(() => undefined);
    if (folder && bytes && isBakedPage(bytes)) return;
    let kind = bytes ? artKindOf(bytes) : 'other';
    if (bytes && folder && kind === 'description' && isOtherText(bytes, path)) kind = 'other';
    const unread = kind === 'other' && unreadFormatOf(path, bytes);
    // Without its folder it counts as chosen, so it is tried and its error is told.
    const isDamaged = !bytes || (kind === 'other' && !unread && isNamedAsImage(path));
    found.set(path, { path, kind, ...(folder && !isDamaged && { folder }), ...(unread && { unread }) });
    const meta = metaOf(path);
    const gives = kind === 'picture' && (await whatIsGivenBy(meta));
    if (gives) found.set(meta, { path: meta, kind: 'description', folder, gives });
  }

  async function addFolder(folder: string, chosen = folder): Promise<void> {
    const entries = await readdir(folder, { withFileTypes: true }).catch((error) =>
      Promise.reject(diskError('list', folder, error)),
    );
    for (const entry of entries.filter(({ name }) => !isIgnored(name)).sort((a, b) => compareNames(a.name, b.name))) {
      if (entry.isDirectory()) await addFolder(join(folder, entry.name), chosen);
      else if (entry.isFile() && !isEngineRecord(entry.name)) await addFile(join(folder, entry.name), chosen);
    }
  }

  for (const path of await withMetasAsPictures(paths)) {
    if ((await stat(path).catch(() => undefined))?.isDirectory()) await addFolder(path);
    else await addFile(path);
  }
  if (![...found.values()].some(({ kind, folder }) => kind !== 'other' || !folder)) {
    const notes = notesOnPassedOver([...found.values()].filter(({ unread }) => unread));
    const known = notes.map(({ file, text }) => `${file}: ${text}`).join('\n');
    throw new UserError(known || `There is no art in ${paths.join(', ')}; choose a folder of images.`);
  }
  return [...found.values()];
}
