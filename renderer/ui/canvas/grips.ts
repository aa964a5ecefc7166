/** The handles by which a rectangle on a canvas is resized. */

import type { Point, Rect } from '../../../shared/base/geometry.ts';
import { fill } from './draw.ts';

const REACH = 7;

/** The side of a box that a handle moves, along each axis: -1 for left or top, 1 for right or bottom, 0 for neither. */
export type Grip = Point;

const GRIPS: Grip[] = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

function gripPlace({ x, y, width, height }: Rect, grip: Grip): Point {
  return { x: x + (width * (grip.x + 1)) / 2, y: y + (height * (grip.y + 1)) / 2 };
}

/**
 * The handle under the pointer. A whole side counts as its handle, but a small box keeps its middle free for moving.
 */
export function gripAt({ x, y, width, height }: Rect, pointer: Point): Grip | undefined {
  const side = (at: number, length: number) => {
    const inward = Math.min(REACH - 2, length / 4);
    if (at < -REACH || at > length + REACH) return Number.NaN;
    return at <= inward ? -1 : at >= length - inward ? 1 : 0;
  };
  const grip = { x: side(pointer.x - x, width), y: side(pointer.y - y, height) };
  return GRIPS.find((other) => other.x === grip.x && other.y === grip.y);
}

export function gripCursor({ x, y }: Grip): string {
  if (x && y) return x === y ? 'nwse-resize' : 'nesw-resize';
  return x ? 'ew-resize' : 'ns-resize';
}

/** The start and length of a stretch once its `side` has moved. It keeps at least a pixel. */
export function moveSide(start: number, length: number, side: number, by: number): [number, number] {
  const grown = Math.max(Math.min(1, length), length + side * by);
  return [side < 0 ? start + length - grown : start, grown];
}

export function paintGrips(context: CanvasRenderingContext2D, area: Rect): void {
  for (const { x, y } of GRIPS.map((grip) => gripPlace(area, grip))) {
    fill(context, { x: x - 4, y: y - 4, width: 8, height: 8 }, '#101116', 2);
    fill(context, { x: x - 3, y: y - 3, width: 6, height: 6 }, '#ffffff', 1);
  }
}
