import type { Size } from '../../base/geometry.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';

/** A sheet's visible pixels as horizontal runs, which are far fewer than the pixels. */
export interface InkRuns extends Size {
  /** Row y has the runs from `firstOfRow[y]` up to `firstOfRow[y + 1]`, left to right. */
  firstOfRow: Uint32Array;
  starts: Uint16Array;
  /** One past each run's last pixel. */
  ends: Uint16Array;
}

export function inkRunsOf(image: Image): InkRuns {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const firstOfRow = new Uint32Array(height + 1);
  let starts: Uint16Array = new Uint16Array(width);
  let ends: Uint16Array = new Uint16Array(width);
  let count = 0;
  for (let y = 0; y < height; y++) {
    if (count + width > starts.length) [starts, ends] = [doubled(starts), doubled(ends)];
    const row = y * width;
    for (let x = 0; x < width; x++) {
      if (pixels[row + x] <= LAST_TRANSPARENT) continue;
      starts[count] = x;
      while (x < width && pixels[row + x] > LAST_TRANSPARENT) x++;
      ends[count++] = x;
    }
    firstOfRow[y + 1] = count;
  }
  return { width, height, firstOfRow, starts: starts.subarray(0, count), ends: ends.subarray(0, count) };
}

function doubled(values: Uint16Array): Uint16Array {
  const larger = new Uint16Array(values.length * 2);
  larger.set(values);
  return larger;
}
