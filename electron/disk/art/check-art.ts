/** A project can link any file, even a private key. These checks of content make sure that the editor gets only art. */

import { UserError } from '../../../shared/base/errors.ts';
import { Notices } from '../../../shared/base/notices.ts';
import { basename } from '../../../shared/base/path.ts';
import { notArt } from '../../../shared/import/art-kind.ts';
import { isAseprite } from '../../../shared/import/formats/aseprite/read.ts';
import type { Description } from '../../../shared/import/formats/atlas/description.ts';
import { parseDescription } from '../../../shared/import/formats/atlas/parse.ts';
import { looksLikeDescription } from '../../../shared/import/formats/atlas/sniff.ts';
import { isPsd, isRaster } from '../../../shared/import/formats/raster/signatures.ts';
import { checkSound } from '../../../shared/import/sound-file.ts';
import { isSoundPath } from '../../../shared/project/sounds.ts';
import { ART_ON_DISK } from './art-files.ts';

/** Throws unless the bytes are art or a sound. Text can hold secrets, so such a file must parse fully as an atlas. */
export function checkIsArt(bytes: Uint8Array, path: string): void {
  if (isAseprite(bytes) || isPsd(bytes) || isRaster(bytes)) return;
  if (isSoundPath(path)) checkSound(bytes, path);
  else if (looksLikeDescription(bytes)) parseDescription(bytes, path, new Notices());
  else throw notArt(basename(path), bytes);
}

export async function readArt(path: string): Promise<Uint8Array> {
  const bytes = await ART_ON_DISK.read(path);
  checkIsArt(bytes, path);
  return bytes;
}

/** An atlas is asked about once for each page, and may have a thousand. */
let lastParsed: { bytes: Uint8Array; description: Description } | undefined;

async function descriptionAt(path: string): Promise<Description> {
  const bytes = await ART_ON_DISK.read(path);
  if (lastParsed?.description.path !== path || Buffer.compare(lastParsed.bytes, bytes) !== 0) {
    lastParsed = { bytes, description: parseDescription(bytes, path, new Notices()) };
  }
  return lastParsed.description;
}

/**
 * Throws unless the atlas has a page or a related pack of that name. `undefined` matches a page that names no image.
 */
export async function checkNamedBy(atlas: string, named: string | undefined, kind: 'image' | 'description') {
  const { pages, relatedPacks = [] } = await descriptionAt(atlas);
  const names = kind === 'image' ? pages.map(({ image }) => image) : relatedPacks;
  if (!names.some((name) => name === named))
    throw new UserError(`${basename(atlas)} does not name that ${kind}; if it has just changed, try again.`);
}
