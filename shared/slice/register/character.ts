/** Finds the pivot that puts one more canvas in register with those that have theirs. */

import type { Size } from '../../base/geometry.ts';
import { groupedBy, largestGroup } from '../../base/groups.ts';
import type { Pair } from '../../project/edits/poses.ts';
import type { Canvas } from './canvases.ts';
import { type Figure, heightOf, overlay } from './figure.ts';
import { type Habit, type Home, shiftByBody, shiftByHabit, showsSameBody } from './home.ts';
import { groundOf, standingAmong } from './stance.ts';

/** Two drawings that agree this much, each way, are one drawing that was touched up. */
const NEARLY_SAME = 0.9;
/** The most drawings that another is compared with, in search of such a one. */
const MOST_COMPARED = 8;

interface Placed {
  figure: Figure;
  pivot: Pair;
}

const sizeKey = ({ width, height }: Size) => `${width},${height}`;
const shifted = ([x, y]: Pair, [dx, dy]: Pair): Pair => [x + dx, y + dy];
const endsOf = (figures: Figure[]) => [...new Set([figures[0], figures[figures.length - 1]])];

/** How far two drawings are from one size, as a share of the first. */
const sizeGap = ({ cutout: a }: Figure, { cutout: b }: Figure) =>
  Math.max(...[2, 3].map((side) => Math.abs(a.ink[side] - b.ink[side]) / Math.max(16, a.ink[side])));

/** A character, as far as it has been put in register. */
export class Character {
  readonly pivots = new Map<Canvas, Pair>();
  readonly #home: Home;
  readonly #habit: Habit;
  readonly #bySize = new Map<string, Pair>();
  readonly #byHash = new Map<string, Placed>();
  /** The first and last drawing of each canvas, which are where one animation hands over to another. */
  readonly #ends: Placed[] = [];

  constructor(home: Home, habit: Habit) {
    this.#home = home;
    this.#habit = habit;
    this.add(home.canvas, home.pivot);
  }

  add(canvas: Canvas, pivot: Pair): void {
    const { figures, isTrimmed } = canvas;
    this.pivots.set(canvas, pivot);
    for (const figure of [...standingAmong(figures), ...figures]) {
      if (!this.#byHash.has(figure.cutout.hash)) this.#byHash.set(figure.cutout.hash, { figure, pivot });
    }
    if (isTrimmed) return;
    if (!this.#bySize.has(sizeKey(canvas))) this.#bySize.set(sizeKey(canvas), pivot);
    this.#ends.push(...endsOf(figures).map((figure) => ({ figure, pivot })));
  }

  /** The pivot that a cell of the same size, the artist's habit or a shared drawing gives, if any does. */
  certainPivot(canvas: Canvas): Pair | undefined {
    const usual = canvas.isTrimmed ? undefined : (this.#bySize.get(sizeKey(canvas)) ?? this.#byHabit(canvas));
    return usual && !this.#contradicts(canvas, usual) ? usual : this.#bySharedDrawing(canvas);
  }

  likelyPivot(canvas: Canvas): Pair {
    return this.#byTouchedUpDrawing(canvas) ?? shifted(this.#home.pivot, shiftByBody(this.#home, canvas, this.#habit));
  }

  /** Drawings that are all known are a copy in other cells, and say more than a habit does. */
  #byHabit(canvas: Canvas): Pair | undefined {
    if (canvas.figures.every(({ cutout }) => this.#byHash.has(cutout.hash))) return undefined;
    const shift = shiftByHabit(this.#home, canvas, this.#habit);
    return shift && shifted(this.#home.pivot, shift);
  }

  #pivotFromTwin({ cutout: { hash, ink } }: Figure): Pair | undefined {
    const twin = this.#byHash.get(hash);
    return twin && shifted(twin.pivot, [ink[0] - twin.figure.cutout.ink[0], ink[1] - twin.figure.cutout.ink[1]]);
  }

  /**
   * Whether the pixels plainly refuse a pivot: a walk would be well off the ground, or the canvas starts with a known
   * drawing that never shows in its place. One that is only higher may be in the air.
   */
  #contradicts(canvas: Canvas, [x, y]: Pair): boolean {
    const { figures } = canvas;
    const { model, feet, pivot } = this.#home;
    const standing = standingAmong(figures);
    const [{ gait }] = standing;
    const slack = Math.max(2, heightOf(model) / 8);
    const isOffGround = Math.abs(groundOf(standing) - feet[1] - (y - pivot[1])) > slack;
    // A layer of hair, or a bat that hung and now flies, is rightly elsewhere in the cell.
    const walks =
      (gait === 'still' || gait === 'walking') && Math.abs(heightOf(standing[0]) - heightOf(model)) <= 2 * slack;
    if (isOffGround && walks && showsSameBody(this.#home, canvas)) return true;
    const twins = figures.map((figure) => this.#pivotFromTwin(figure));
    const isAway = (twin?: Pair) => !twin || Math.abs(twin[0] - x) > slack || twin[1] - y > slack;
    return gait !== 'aloft' && twins[0] !== undefined && twins.every(isAway);
  }

  #bySharedDrawing({ figures }: Canvas): Pair | undefined {
    // A drawing that shows at several heights is on the ground at the lowest.
    const lowest = [...groupedBy(figures, ({ cutout }) => cutout.hash).values()].map((same) =>
      same.reduce((low, figure) => (figure.bottom > low.bottom ? figure : low)),
    );
    const pivots = lowest.map((figure) => this.#pivotFromTwin(figure)).filter((pivot) => pivot !== undefined);
    return largestGroup(pivots, String)[0];
  }

  #byTouchedUpDrawing({ figures, isTrimmed }: Canvas): Pair | undefined {
    if (isTrimmed) return undefined;
    const found = endsOf(figures).flatMap((figure) =>
      this.#ends
        .filter((end) => sizeGap(end.figure, figure) <= 1 / 8)
        .slice(0, MOST_COMPARED)
        .map((end) => {
          const { shift, agreement } = overlay(end.figure, figure);
          const both = agreement < NEARLY_SAME ? 0 : Math.min(agreement, overlay(figure, end.figure).agreement);
          return { pivot: shifted(end.pivot, shift), both };
        }),
    );
    return found.filter(({ both }) => both >= NEARLY_SAME).sort((a, b) => b.both - a.both)[0]?.pivot;
  }
}
