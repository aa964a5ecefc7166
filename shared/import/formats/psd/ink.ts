/** Measures what each layer holds, to tell the frames of an animation from the layers of a painting. */
import { areaOf, overlapArea, type Rect, type Size, unionOf } from '../../../base/geometry.ts';
import { inkBounds, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import type { PsdLayer } from './document.ts';

export interface Ink {
  /** In the document. */
  bounds: Rect;
  /** How many visible pixels have each colour, at three bits a channel. */
  colors: Map<number, number>;
  /** Whether it is opaque all over the canvas. */
  fillsCanvas: boolean;
  /** Its colour as a pixel, if it has only one. */
  onlyColor?: number;
  /** Whether it holds a row or column of separate drawings, as a sheet does. */
  isSeveral: boolean;
}

/** Gives nothing for an empty layer. A group's ink is that of its visible layers. */
export type InkOf = (layer: PsdLayer) => Ink | undefined;

const COARSE_COLOR = 0xe0e0e0;
const LEAST_DRAWINGS_OF_SHEET = 3;

export function inkMeasurer(canvas: Size): InkOf {
  const known = new Map<PsdLayer, Ink | undefined>();
  const inkOf: InkOf = (layer) => {
    if (!known.has(layer)) {
      const parts = layer.children?.flatMap((child) => (child.saved.visible && inkOf(child)) || []);
      known.set(layer, parts ? combine(parts) : measure(layer, canvas));
    }
    return known.get(layer);
  };
  return inkOf;
}

function measure(layer: PsdLayer, { width, height }: Size): Ink | undefined {
  const image = layer.decode();
  const inside = image && inkBounds(image, { x: 0, y: 0, ...image });
  if (!image || !inside) return undefined;
  const pixels = pixelsOf(image);
  const colors = new Map<number, number>();
  const [columns, rows] = [new Uint8Array(image.width), new Uint8Array(image.height)];
  let [isOpaque, isFlat] = [true, true];
  for (let y = 0, at = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++, at++) {
      isOpaque &&= pixels[at] >>> 24 === 255;
      isFlat &&= pixels[at] === pixels[0];
      if (pixels[at] <= LAST_TRANSPARENT) continue;
      columns[x] = rows[y] = 1;
      colors.set(pixels[at] & COARSE_COLOR, (colors.get(pixels[at] & COARSE_COLOR) ?? 0) + 1);
    }
  }
  return {
    bounds: { ...inside, x: layer.x + inside.x, y: layer.y + inside.y },
    colors,
    fillsCanvas: isOpaque && overlapArea(layer, { x: 0, y: 0, width, height }) === width * height,
    ...(isFlat && { onlyColor: pixels[0] }),
    isSeveral: Math.max(countDrawings(columns), countDrawings(rows)) >= LEAST_DRAWINGS_OF_SHEET,
  };
}

/** Counts the runs of inked lines that are at least half as long as the longest. */
function countDrawings(inked: Uint8Array): number {
  const runs = inked.join('').match(/1+/g) ?? [];
  const longest = Math.max(...runs.map(({ length }) => length));
  return runs.filter(({ length }) => 2 * length >= longest).length;
}

function combine(parts: Ink[]): Ink | undefined {
  const bounds = unionOf(parts.map((part) => part.bounds));
  if (!bounds || parts.length === 1) return parts[0];
  const colors = new Map<number, number>();
  for (const part of parts)
    for (const [color, count] of part.colors) colors.set(color, (colors.get(color) ?? 0) + count);
  const some = (fact: 'fillsCanvas' | 'isSeveral') => parts.some((part) => part[fact]);
  return { bounds, colors, fillsCanvas: some('fillsCanvas'), isSeveral: some('isSeveral') };
}

/** Whether most of the smaller lies within the bounds of the larger. */
export function overlaps(a: Ink, b: Ink): boolean {
  return 2 * overlapArea(a.bounds, b.bounds) >= Math.min(areaOf(a.bounds), areaOf(b.bounds));
}

/** Whether two have much the same colours in much the same amounts, as two poses of one figure do. */
export function areAlike(a: Ink, b: Ink): boolean {
  const total = ({ colors }: Ink) => [...colors.values()].reduce((sum, count) => sum + count);
  let shared = 0;
  for (const [color, count] of a.colors) shared += Math.min(count, b.colors.get(color) ?? 0);
  return 2 * shared >= Math.max(total(a), total(b));
}
