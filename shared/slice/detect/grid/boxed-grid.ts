/** Reads a grid off the guide boxes that the artist drew, one round each cell. */
import type { Rect } from '../../../base/geometry.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import type { Component } from '../../cut/components.ts';
import { SMALLEST_PITCH } from './axis-layouts.ts';
import type { SizedGrid } from './ruled-grid.ts';

/** A box is mostly clear just inside its line, which tells it from the border of a tile or a card. */
const LEAST_CLEAR = 0.5;

/** Every island must be a box or lie in one, and the boxes must be equal and evenly spaced. */
export function findBoxedGrid(image: Image, islands: Component[]): SizedGrid | undefined {
  const { width, height } = islands.reduce((a, b) => (b.width > a.width ? b : a));
  const boxes = islands.filter((island) => island.width === width && island.height === height);
  if (boxes.length < 2 || Math.min(width, height) < SMALLEST_PITCH + 2) return undefined;
  if (!boxes.every((box) => isBox(image, box))) return undefined;
  const [across, down] = [spacingOf(boxes, 'x', width), spacingOf(boxes, 'y', height)];
  if (!across || !down) return undefined;
  // Empty boxes are the art itself, such as a blinking cursor.
  const holdsArt = islands.length > boxes.length || boxes.some(({ ink }) => ink > 2 * (width + height));
  if (!holdsArt || !islands.every((it) => across.holds(it.x, it.width) && down.holds(it.y, it.height)))
    return undefined;
  return {
    by: 'size',
    width: width - 2,
    height: height - 2,
    margin: [across.first + 1, down.first + 1],
    spacing: [(across.gap ?? down.gap ?? 0) + 2, (down.gap ?? across.gap ?? 0) + 2],
  };
}

function isBox(image: Image, { x, y, width, height }: Rect): boolean {
  const line = outlineOf(image, { x, y, width, height });
  const inside = outlineOf(image, { x: x + 1, y: y + 1, width: width - 2, height: height - 2 });
  const clear = inside.filter((pixel) => pixel <= LAST_TRANSPARENT).length;
  return line.every((pixel) => pixel === line[0]) && clear >= LEAST_CLEAR * inside.length;
}

function outlineOf(image: Image, { x, y, width, height }: Rect): number[] {
  const pixels = pixelsOf(image);
  const at = (right: number, down: number) => pixels[(y + down) * image.width + x + right];
  return [
    ...Array.from({ length: width }, (_, right) => [at(right, 0), at(right, height - 1)]),
    ...Array.from({ length: height }, (_, down) => [at(0, down), at(width - 1, down)]),
  ].flat();
}

/** Returns undefined if the boxes are uneven along the axis. A lone row or column of them has no `gap`. */
function spacingOf(boxes: Rect[], axis: 'x' | 'y', side: number) {
  const starts = [...new Set(boxes.map((box) => box[axis]))].sort((a, b) => a - b);
  const [first, second] = starts;
  const gap = starts.length > 1 ? second - first - side : undefined;
  const pitch = side + (gap ?? 0);
  if (pitch < side || starts.some((start, index) => start !== first + index * pitch)) return undefined;
  const holds = (start: number, length: number) =>
    start >= first && start < first + starts.length * pitch && ((start - first) % pitch) + length <= side;
  return { first, gap, holds };
}
