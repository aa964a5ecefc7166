/** Finds the pivot that puts one more canvas in register with those that have theirs. */

import type { Size } from '../../base/geometry.ts';
import { groupedBy, largestGroup } from '../../base/groups.ts';
import { median } from '../../base/math.ts';
import type { Pair } from '../../project/edits/poses.ts';
import type { Canvas } from './canvases.ts';
import { bodyX, type Figure, heightOf, overlay } from './figure.ts';
import { burstCentre, feetIn, groundOf, sampled, standingAmong } from './stance.ts';

/** Two drawings that agree this much, each way, are one drawing that was touched up. */
const NEARLY_SAME = 0.9;
/** A drawing that agrees this much with the standing one shows the same body. */
const ALIKE = 0.3;
/** The most drawings that are compared by their pixels. A sheet with more is not one character. */
const MOST_OVERLAYS = 1000;

interface Placed {
  figure: Figure;
  pivot: Pair;
}

const sizeKey = ({ width, height }: Size) => `${width},${height}`;
const shifted = ([x, y]: Pair, [dx, dy]: Pair): Pair => [x + dx, y + dy];

/** A character, as far as it has been put in register. */
export class Character {
  private readonly bySize = new Map<string, Pair>();
  private readonly byHash = new Map<string, Placed>();
  /** The first and last drawing of each canvas, which are where one animation hands over to another. */
  private readonly ends: Placed[] = [];
  private readonly model: Figure;
  private readonly feet: Pair;
  private overlays = 0;

  /** `home` is the canvas that the character stands in, and `pivot` its pivot, which need not be at the feet. */
  constructor(
    private readonly home: Canvas,
    private readonly pivot: Pair,
  ) {
    const standing = standingAmong(home.figures);
    this.feet = feetIn(home, standing);
    this.model = standing.find(({ bottom }) => bottom === this.feet[1]) ?? standing[0];
    this.add(home, pivot);
  }

  add(canvas: Canvas, pivot: Pair): void {
    const { figures, isTrimmed } = canvas;
    for (const figure of [...standingAmong(figures), ...figures]) {
      if (!this.byHash.has(figure.cutout.hash)) this.byHash.set(figure.cutout.hash, { figure, pivot });
    }
    if (isTrimmed) return;
    if (!this.bySize.has(sizeKey(canvas))) this.bySize.set(sizeKey(canvas), pivot);
    this.ends.push(...endsOf(figures).map((figure) => ({ figure, pivot })));
  }

  /** The pivot that a cell of the same size or a shared drawing gives. Undefined if there is neither. */
  certainPivot(canvas: Canvas): Pair | undefined {
    const usual = canvas.isTrimmed ? undefined : this.bySize.get(sizeKey(canvas));
    return usual && !this.contradicts(canvas, usual) ? usual : this.bySharedDrawing(canvas);
  }

  likelyPivot(canvas: Canvas): Pair {
    return this.byTouchedUpDrawing(canvas) ?? this.byBody(canvas);
  }

  private pivotFromTwin({ cutout }: Figure): Pair | undefined {
    const twin = this.byHash.get(cutout.hash);
    return (
      twin &&
      shifted(twin.pivot, [cutout.ink[0] - twin.figure.cutout.ink[0], cutout.ink[1] - twin.figure.cutout.ink[1]])
    );
  }

  /**
   * Whether the pixels plainly refuse a pivot: a walk would be well off the ground, or the canvas starts with a known
   * drawing that never shows in its place. One that is only higher may be in the air.
   */
  private contradicts({ figures }: Canvas, pivot: Pair): boolean {
    const standing = standingAmong(figures);
    const walks = ['still', 'walking'].includes(standing[0].gait);
    const slack = Math.max(2, heightOf(this.model) / 8);
    if (walks && Math.abs(this.pivotY(groundOf(standing)) - pivot[1]) > slack) return true;
    const isAway = (other?: Pair) => other && (Math.abs(other[0] - pivot[0]) > slack || other[1] - pivot[1] > slack);
    const twins = figures.map((figure) => this.pivotFromTwin(figure));
    return standing[0].gait !== 'aloft' && Boolean(twins[0]) && twins.every((twin) => !twin || isAway(twin));
  }

  private bySharedDrawing({ figures }: Canvas): Pair | undefined {
    // A drawing that shows at several heights is on the ground at the lowest.
    const lowest = [...groupedBy(figures, ({ cutout }) => cutout.hash).values()].map((same) =>
      same.reduce((low, figure) => (figure.bottom > low.bottom ? figure : low)),
    );
    const pivots = lowest.map((figure) => this.pivotFromTwin(figure)).filter((pivot) => pivot !== undefined);
    return largestGroup(pivots, String)[0];
  }

  private byTouchedUpDrawing({ figures, isTrimmed }: Canvas): Pair | undefined {
    if (isTrimmed) return undefined;
    const found = endsOf(figures).flatMap((figure) =>
      this.ends
        .filter((end) => hasLikeSize(end.figure, figure) && this.overlays++ < MOST_OVERLAYS)
        .map((end) => {
          const { shift, agreement } = overlay(end.figure, figure);
          const both = agreement < NEARLY_SAME ? 0 : Math.min(agreement, overlay(figure, end.figure).agreement);
          return { pivot: shifted(end.pivot, shift), both };
        }),
    );
    return found.filter(({ both }) => both >= NEARLY_SAME).sort((a, b) => b.both - a.both)[0]?.pivot;
  }

  /** The pivot's height in a cell whose ground is at `ground`. */
  private pivotY(ground: number): number {
    return ground + this.pivot[1] - this.feet[1];
  }

  private byBody(canvas: Canvas): Pair {
    const { home, model, pivot, feet } = this;
    const figures = standingAmong(canvas.figures);
    const laid = sampled(figures).map((figure) => ({
      figure,
      ...(this.overlays++ < MOST_OVERLAYS ? overlay(model, figure) : { shift: [0, 0], agreement: 0 }),
    }));
    const best = Math.max(...laid.map(({ agreement }) => agreement));
    const centred: Pair = [(canvas.width >> 1) - (home.width >> 1), (canvas.height >> 1) - (home.height >> 1)];
    if (best < ALIKE) {
      if (burstCentre(canvas, figures)) return shifted(pivot, centred);
      const [x, y] = feetIn(canvas, figures);
      return shifted(pivot, [x - feet[0], y - feet[1]]);
    }

    // An attack or a death starts where the character stood, and may end anywhere.
    const startsStanding = figures[0].gait === 'other' && laid[0].agreement >= 0.8 * best;
    const guides = startsStanding ? [laid[0]] : laid.filter(({ agreement }) => agreement >= 0.6 * best);
    const across = median(guides.map(({ figure, shift }) => (shift[0] + bodyX(figure) - bodyX(model)) / 2));
    const down = (startsStanding ? figures[0].bottom : groundOf(figures)) - feet[1];
    if (canvas.isTrimmed || home.isTrimmed) return shifted(pivot, [Math.round(across), down]);

    const slack = Math.max(1, heightOf(model) / 12);
    const x = [centred[0], 0, canvas.width - home.width].find((shift) => Math.abs(shift - across) <= slack);
    const standsAt = (shift: number) => figures.some(({ bottom }) => bottom === feet[1] + shift);
    const isAloft = figures[0].gait === 'aloft' && canvas.height === home.height && down < 0;
    const y = isAloft ? 0 : startsStanding ? down : [canvas.height - home.height, centred[1], 0].find(standsAt);
    return shifted(pivot, [x ?? Math.round(across), y ?? down]);
  }
}

const endsOf = (figures: Figure[]) => [...new Set([figures[0], figures[figures.length - 1]])];

const hasLikeSize = ({ cutout: a }: Figure, { cutout: b }: Figure) =>
  [2, 3].every((side) => Math.abs(a.ink[side] - b.ink[side]) <= Math.max(2, a.ink[side] / 8));
