/** Which sprites a pointer or the arrow keys pick on the sheet, and in what order. */

import { create } from 'zustand';
import { containsPoint, overlapArea, type Point, rectBetween } from '../../../shared/base/geometry.ts';
import type { Sprite } from '../../../shared/project/schema.ts';
import { groupIntoLines } from '../../../shared/slice/cut/lines.ts';

interface SheetPointing {
  /** Under the pointer. */
  hoveredId?: string;
  /** Where the arrow keys are. */
  cursorId?: string;
  /** Sprites on their way to the timeline, and where they are in the window. */
  carried?: Point & { spriteIds: string[] };
  /** The marquee's corners, in the sheet's pixels. */
  marquee?: [Point, Point];
}

export const useSheetPointing = create<SheetPointing>(() => ({}));

export function spriteAt(sprites: readonly Sprite[], point: Point): Sprite | undefined {
  return sprites.find((sprite) => containsPoint(sprite, point));
}

/** The sprites in a marquee, row by row. Dragging leftward or upward picks them in that direction. */
export function spritesInMarquee(sprites: readonly Sprite[], from: Point, to: Point): Sprite[] {
  const drawn = rectBetween(from, to);
  const area = { ...drawn, width: drawn.width || 1e-3, height: drawn.height || 1e-3 };
  const rows = groupIntoLines(
    sprites.filter((sprite) => overlapArea(sprite, area) > 0),
    'row',
  );
  if (to.y < from.y) rows.reverse();
  return rows.flatMap((row) => (to.x < from.x ? row.reverse() : row));
}

/**
 * The next sprite from `from`. Sideways steps follow reading order; vertical steps go to the nearest in the next row.
 */
export function neighbourOf(sprites: readonly Sprite[], from: Sprite | undefined, dx: number, dy: number) {
  const rows = groupIntoLines(sprites, 'row');
  const order = rows.flat();
  if (!from) return order.at(0);
  if (dx !== 0) return order[order.indexOf(from) + dx] ?? from;
  const row = rows[rows.findIndex((line) => line.includes(from)) + dy] ?? [from];
  return row.reduce((best, sprite) => (Math.abs(sprite.x - from.x) < Math.abs(best.x - from.x) ? sprite : best));
}
