/** Reads blob files, which may be damaged or come from a stranger. */

import { UserError } from '../../base/errors.ts';
import { basename } from '../../base/path.ts';
import { isSoundPath } from '../../project/sounds.ts';
import { FlipbakeError, loadSet, type PageImage, type SpriteSet } from '../../runtime/index.ts';

export const BLOB_EXTENSION = '.flipbin';

export const isBlobPath = (path: string) => path.toLowerCase().endsWith(BLOB_EXTENSION);

/** Like `loadSet`, but throws a `UserError` that names the file. */
export function parseBlob(bytes: Uint8Array, path: string): SpriteSet {
  try {
    return loadSet(bytes);
  } catch (error) {
    throw error instanceof FlipbakeError ? new UserError(`${basename(path)}: ${asOneSentence(error.message)}`) : error;
  }
}

/**
 * The runtime's errors have one sentence for the cause and one for the advice. A `UserError` joins them with a
 * semicolon.
 */
function asOneSentence(message: string): string {
  return message.replace(/\. ([A-Z])/g, (_, initial: string) => `; ${initial.toLowerCase()}`);
}

/** Whether a file is named as a bake names a page. */
export const isPageName = (name: string) => /\.(png|webp)$/.test(name);

/** Whether a page is a PNG or WebP file in the blob's own folder, as a bake writes it. No other page file may be read. */
export const liesBesideBlob = ({ file, bytes }: PageImage) =>
  !bytes && /^[^/\\:]+$/.test(file) && isPageName(file.toLowerCase());

/** Every image of a set: its pages, and their maps. */
export const pageImagesOf = ({ pages }: SpriteSet): PageImage[] =>
  pages.flatMap((page) => [page, ...Object.values(page.maps)]);

export const imagesBeside = (set: SpriteSet) => pageImagesOf(set).filter(liesBesideBlob);

/** The sound files in the blob's own folder that its markers name, each once. */
export function soundsNamedBy({ tables, text }: SpriteSet): string[] {
  const names = Array.from(tables.marker.sound, (row) => text[row]);
  return [...new Set(names)].filter((name) => !/[/\\:]/.test(name) && isSoundPath(name));
}
