/** Every page says that Flipbake wrote it, so that a later bake can tell its own output from an artist's file. */

import { equalBytes } from '../../base/bytes.ts';
import { isPng, type PngChunk, readChunks } from '../../image/png/chunks.ts';
import { rasterFormat } from '../../import/formats/raster/signatures.ts';
import { readFileChunks } from '../../import/formats/raster/webp-chunks.ts';
import { FINGERPRINT_KEYWORD } from '../../runtime/blob/fingerprint.ts';

const PAGE_MARK: PngChunk = { type: 'tEXt', body: new TextEncoder().encode('Software\0Flipbake') };
const INDEXED = 'indexed';

/** A page's text chunks, in a PNG or a WebP. The second lets a game recognise the page without reading its pixels. */
export const pageMarks = (fingerprint: string, isIndexed = false): PngChunk[] => [
  PAGE_MARK,
  {
    type: 'tEXt',
    body: new TextEncoder().encode(`${FINGERPRINT_KEYWORD}\0${fingerprint};${isIndexed ? INDEXED : ''}`),
  },
];

function chunksOf(bytes: Uint8Array): PngChunk[] {
  if (isPng(bytes)) return readChunks(bytes).chunks;
  try {
    return rasterFormat(bytes) === 'WebP' ? readFileChunks(bytes, '') : [];
  } catch {
    return []; // it is damaged
  }
}

export function isBakedPage(bytes: Uint8Array): boolean {
  const isMark = ({ type, body }: PngChunk) => type === PAGE_MARK.type && equalBytes(body, PAGE_MARK.body);
  return chunksOf(bytes).some(isMark);
}

/** What a page was baked with, if it still has that mark. */
export function bakedAs(bytes: Uint8Array): { fingerprint: string; isIndexed: boolean } | undefined {
  const start = `${FINGERPRINT_KEYWORD}\0`;
  const texts = chunksOf(bytes).flatMap(({ type, body }) => (type === 'tEXt' ? new TextDecoder().decode(body) : []));
  const [fingerprint, colors] =
    texts
      .find((text) => text.startsWith(start))
      ?.slice(start.length)
      .split(';') ?? [];
  return fingerprint ? { fingerprint, isIndexed: colors === INDEXED } : undefined;
}
