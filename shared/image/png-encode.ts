import { zlibSync } from 'fflate';
import type { Image } from './image.ts';
import { type PngChunk, writeChunks } from './png-chunks.ts';

const FILTER_NONE = 0;
const FILTER_PAETH = 4;
type Filter = typeof FILTER_NONE | typeof FILTER_PAETH;

/** How many bytes of the image's middle are compressed both ways to choose a filter. */
const TRIAL_BYTES = 128 * 1024;

/**
 * Writes an 8-bit RGBA PNG. The same pixels give the same bytes on every machine, because the deflate is plain
 * JavaScript: the zlib inside Node and browsers, which PNG libraries use, varies with version and processor.
 */
export function encodePng(image: Image, extraChunks: PngChunk[] = []): Uint8Array {
  const header = new DataView(new ArrayBuffer(13));
  header.setUint32(0, image.width);
  header.setUint32(4, image.height);
  header.setUint8(8, 8); // bits a channel
  header.setUint8(9, 6); // RGBA
  return writeChunks([
    { type: 'IHDR', body: new Uint8Array(header.buffer) },
    ...extraChunks,
    { type: 'IDAT', body: zlibSync(filterRows(image, 0, image.height, bestFilter(image))) },
    { type: 'IEND', body: new Uint8Array(0) },
  ]);
}

/** Pixel art deflates best unfiltered and soft art best filtered, so a band of rows is tried both ways. */
function bestFilter(image: Image): Filter {
  const rows = Math.min(image.height, Math.ceil(TRIAL_BYTES / (image.width * 4)));
  const top = (image.height - rows) >> 1;
  const sizeWith = (filter: Filter) => zlibSync(filterRows(image, top, rows, filter), { level: 3 }).length;
  return sizeWith(FILTER_PAETH) < sizeWith(FILTER_NONE) ? FILTER_PAETH : FILTER_NONE;
}

function filterRows({ data, width }: Image, top: number, rows: number, filter: Filter): Uint8Array {
  const stride = width * 4;
  const filtered = new Uint8Array((stride + 1) * rows);
  for (let row = 0; row < rows; row++) {
    const from = (top + row) * stride;
    const to = row * (stride + 1) + 1;
    filtered[to - 1] = filter;
    if (filter === FILTER_NONE) {
      filtered.set(data.subarray(from, from + stride), to);
      continue;
    }
    for (let at = 0; at < stride; at++) {
      const left = at < 4 ? 0 : data[from + at - 4];
      const above = from === 0 ? 0 : data[from + at - stride];
      const corner = at < 4 || from === 0 ? 0 : data[from + at - stride - 4];
      filtered[to + at] = data[from + at] - paeth(left, above, corner);
    }
  }
  return filtered;
}

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  if (toLeft <= toAbove && toLeft <= toCorner) return left;
  return toAbove <= toCorner ? above : corner;
}
