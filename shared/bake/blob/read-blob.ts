/** Reads a blob that may have come from anywhere. */
import { basename } from 'pathe';
import { UserError } from '../../base/errors.ts';
import { FlipbakeError, loadSet, type Page, type SpriteSet } from '../../runtime/index.ts';

export const BLOB_EXTENSION = '.flipbin';

export const isBlobPath = (path: string) => path.toLowerCase().endsWith(BLOB_EXTENSION);

/** As `loadSet`, but a refusal is a `UserError` that names the file. */
export function parseBlob(bytes: Uint8Array, path: string): SpriteSet {
  try {
    return loadSet(bytes);
  } catch (error) {
    throw error instanceof FlipbakeError ? new UserError(`${basename(path)}: ${asOneSentence(error.message)}`) : error;
  }
}

/** The runtime gives the cause and the way out a sentence each. */
function asOneSentence(message: string): string {
  return message.replace(/\. ([A-Z])/g, (_, initial: string) => `; ${initial.toLowerCase()}`);
}

/** Whether a page is what a bake would name: a PNG file, with no folder. No other is ever read. */
export const liesBesideBlob = ({ file, bytes }: Page) => !bytes && /^[^/\\:]+\.png$/i.test(file);
