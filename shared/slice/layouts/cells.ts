/** Compares the cells of a grid, for evidence that a sheet follows a layout. */

import type { Point, Rect, Size } from '../../base/geometry.ts';
import { type Image, inkBounds } from '../../image/image.ts';
import { drawingIn, matchNear } from '../../image/registration.ts';
import type { GridSlicing } from '../../project/schema.ts';

export type Place = readonly [column: number, row: number];

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

export class Cells {
  constructor(
    readonly image: Image,
    readonly size: Size,
  ) {}

  get slicing(): GridSlicing {
    return { by: 'size', ...this.size, margin: [0, 0], spacing: [0, 0] };
  }

  corner([column, row]: Place): Point {
    return { x: column * this.size.width, y: row * this.size.height };
  }

  /** The bounds of a cell's drawing on the sheet, or null if it is blank. */
  ink(place: Place): Rect | null {
    return inkBounds(this.image, { ...this.corner(place), ...this.size });
  }

  /** How much of two cells' drawings agrees in colour where they fit best, from 0 to 1. */
  likeness(a: Place, b: Place, isMirrored = false): number {
    const [one, other] = [this.ink(a), this.ink(b)];
    if (!one || !other) return 0;
    const drawings = [drawingIn(this.image, one, isMirrored, false), drawingIn(this.image, other, false, false)];
    const [first, second] = [drawings, drawings.toReversed()].map(
      ([from, to]) => matchNear(from, to, [(to.width - from.width) >> 1, 0]).agreement,
    );
    return Math.min(first, second);
  }

  /**
   * Whether four rows show a figure from four sides, with the two side views in the rows `sides`. Those must be each
   * other's mirror image, more than they are their own or that of the front or the back.
   */
  showsFourSides(column: number, firstRow: number, sides: readonly [number, number]): boolean {
    const mirrored = (a: number, b: number) => this.likeness([column, firstRow + a], [column, firstRow + b], true);
    const [left, right] = sides;
    const [front, back] = upTo(4).filter((row) => !sides.includes(row));
    const rivals = [
      this.likeness([column, firstRow + left], [column, firstRow + right]),
      ...[left, front, back].map((row) => mirrored(left, row)),
      ...[front, back].map((row) => mirrored(right, row)),
    ];
    return mirrored(left, right) > Math.max(...rivals) + MARGIN;
  }
}

/** A likeness must exceed another by this much to be evidence. */
const MARGIN = 0.03;
