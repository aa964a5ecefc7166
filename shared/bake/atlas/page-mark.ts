/** Every page says that Flipbake wrote it, so that a later bake can tell its own output from an artist's file. */
import { equalBytes } from '../../base/bytes.ts';
import { isPng, type PngChunk, readChunks } from '../../image/png/chunks.ts';

export const PAGE_MARK: PngChunk = { type: 'tEXt', body: new TextEncoder().encode('Software\0Flipbake') };

export function isBakedPage(bytes: Uint8Array): boolean {
  const isMark = ({ type, body }: PngChunk) => type === PAGE_MARK.type && equalBytes(body, PAGE_MARK.body);
  return isPng(bytes) && readChunks(bytes).chunks.some(isMark);
}
