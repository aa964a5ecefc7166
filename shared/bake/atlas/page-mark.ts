/** Every page says that Flipbake wrote it, so that a later bake can tell its own output from an artist's file. */

import { equalBytes } from '../../base/bytes.ts';
import { isPng, type PngChunk, readChunks } from '../../image/png/chunks.ts';
import { FINGERPRINT_KEYWORD } from '../../runtime/blob/fingerprint.ts';

const PAGE_MARK: PngChunk = { type: 'tEXt', body: new TextEncoder().encode('Software\0Flipbake') };
const INDEXED = 'indexed';

/** A page's text chunks. The second lets a game recognise the page without reading its pixels. */
export const pageMarks = (fingerprint: string, isIndexed = false): PngChunk[] => [
  PAGE_MARK,
  {
    type: 'tEXt',
    body: new TextEncoder().encode(`${FINGERPRINT_KEYWORD}\0${fingerprint};${isIndexed ? INDEXED : ''}`),
  },
];

export function isBakedPage(bytes: Uint8Array): boolean {
  const isMark = ({ type, body }: PngChunk) => type === PAGE_MARK.type && equalBytes(body, PAGE_MARK.body);
  return isPng(bytes) && readChunks(bytes).chunks.some(isMark);
}

/** What a page was baked with, if it still has that mark. */
export function bakedAs(bytes: Uint8Array): { fingerprint: string; isIndexed: boolean } | undefined {
  const start = `${FINGERPRINT_KEYWORD}\0`;
  const texts = readChunks(bytes).chunks.flatMap(({ type, body }) =>
    type === 'tEXt' ? new TextDecoder().decode(body) : [],
  );
  const [fingerprint, colors] =
    texts
      .find((text) => text.startsWith(start))
      ?.slice(start.length)
      .split(';') ?? [];
  return fingerprint ? { fingerprint, isIndexed: colors === INDEXED } : undefined;
}
