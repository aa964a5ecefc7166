/** The canvas that a character stands in, and where another lies from it when the two share no drawing. */

import { unionOf } from '../../base/geometry.ts';
import { median } from '../../base/math.ts';
import type { Pair } from '../../project/edits/poses.ts';
import type { Canvas } from './canvases.ts';
import { bodyX, type Figure, heightOf, overlay } from './figure.ts';
import { burstCentre, feetIn, groundOf, sampled, standingAmong } from './stance.ts';

/** A drawing that agrees this much with the standing one shows the same body. */
const ALIKE = 0.3;
/** From here on the head and the trunk have both been found, so the overlay alone is trusted. */
const CLOSE = 0.6;

export interface Home {
  canvas: Canvas;
  /** The standing drawing. */
  model: Figure;
  feet: Pair;
  /** At the feet, unless the file or the artist has put it elsewhere. */
  pivot: Pair;
}

export function homeIn(canvas: Canvas): Home {
  const standing = standingAmong(canvas.figures);
  const feet = feetIn(canvas, standing);
  const model = standing.find(({ bottom }) => bottom === feet[1]) ?? standing[0];
  return { canvas, model, feet, pivot: canvas.pivot ?? burstCentre(canvas, canvas.figures) ?? feet };
}

export function showsSameBody({ model }: Home, { figures }: Canvas): boolean {
  return sampled(figures).some((figure) => overlay(model, figure).agreement >= ALIKE);
}

/** For each axis, how the artist lines cells up, if most agree: 0 is by the left or top, 0.5 the middle, 1 the far edge. */
export type Habit = [across?: number, down?: number];

/** The commoner ways come first. */
const ALIGNMENTS = [
  [0.5, 0, 1],
  [1, 0.5, 0],
];

function alignedShift({ canvas: home }: Home, canvas: Canvas, axis: number, alignment: number): number {
  const side = axis === 0 ? 'width' : 'height';
  return Math.floor(canvas[side] * alignment) - Math.floor(home[side] * alignment);
}

export function habitOf(home: Home, pivots: ReadonlyMap<Canvas, Pair>): Habit {
  const cells = [...pivots].filter(([canvas]) => !canvas.isTrimmed);
  const [across, down] = ALIGNMENTS.map((alignments, axis) => {
    const telling = cells.filter(([canvas]) => Math.abs(alignedShift(home, canvas, axis, 1)) > 1);
    const votesFor = (alignment: number) =>
      telling.filter(
        ([canvas, pivot]) =>
          Math.abs(pivot[axis] - home.pivot[axis] - alignedShift(home, canvas, axis, alignment)) <= 1,
      );
    const votes = alignments.map((alignment) => votesFor(alignment).length);
    const most = Math.max(...votes);
    return most > Math.max(1, telling.length / 2) ? alignments[votes.indexOf(most)] : undefined;
  });
  return [across, down];
}

/** The shift to `canvas` if it is lined up as usual. Undefined if the habit leaves that open. */
export function shiftByHabit(home: Home, canvas: Canvas, habit: Habit): Pair | undefined {
  if (canvas.isTrimmed || home.canvas.isTrimmed || spareWidth(canvas) === 0) return undefined;
  const [across, down] = [0, 1].map((axis) => {
    const alignment = habit[axis] ?? (alignedShift(home, canvas, axis, 1) === 0 ? 0 : undefined);
    return alignment === undefined ? undefined : alignedShift(home, canvas, axis, alignment);
  });
  return across === undefined || down === undefined ? undefined : [across, down];
}

/** What to add to a place in the home to get that place in `canvas`, judged by the ground and the body. */
export function shiftByBody(home: Home, canvas: Canvas, habit: Habit): Pair {
  const aligned = (axis: number, alignment: number) => alignedShift(home, canvas, axis, alignment);
  const figures = standingAmong(canvas.figures);
  const { across, down, isBody, isFirm } = measure(home, canvas, figures);
  if (!isBody && burstCentre(canvas, figures)) return [aligned(0, 0.5), aligned(1, 0.5)];
  if (canvas.isTrimmed || home.canvas.isTrimmed) return [Math.round(across), down];

  const height = heightOf(home.model);
  const shiftsOn = (axis: number) => ALIGNMENTS[axis].map((alignment) => aligned(axis, alignment));
  const [centred] = shiftsOn(0);
  const [usualX, usualY] = habit.map((alignment, axis) =>
    alignment === undefined ? alignment : aligned(axis, alignment),
  );
  const isWithin = (slack: number) => (shift?: number) => shift !== undefined && Math.abs(shift - across) <= slack;
  const x =
    [usualX].find(isWithin(Math.min(height / 3, spareWidth(canvas)))) ??
    [centred].find(isWithin(Math.max(1, height / (isFirm ? 20 : 12)))) ??
    shiftsOn(0).find(isWithin(0.5));

  // Cells that are lined up as usual, or are of one height, may hold a figure that never touches the ground.
  const level = canvas.height === home.canvas.height ? 0 : usualY;
  const mayFloat = figures[0].gait === 'aloft' || (usualY !== undefined && figures[0].gait === 'other');
  const isLevel = level !== undefined && (down < level ? mayFloat : usualY !== undefined && down - level <= height / 8);
  const isStoodOn = (shift: number) => !isFirm && figures.some(({ bottom }) => bottom === home.feet[1] + shift);
  return [x ?? Math.round(across), isLevel ? level : (shiftsOn(1).find(isStoodOn) ?? down)];
}

/** Cells that were cropped to their drawings have none, and were not lined up in any way. */
function spareWidth({ width, figures }: Canvas): number {
  const drawn = unionOf(
    figures.map(({ cutout: { ink } }) => ({ x: ink[0], y: ink[1], width: ink[2], height: ink[3] })),
  );
  return width - (drawn?.width ?? 0);
}

/** The shift that the pixels alone suggest. `isFirm` says that the first drawing gave it, by standing as the model does. */
function measure({ model, feet }: Home, canvas: Canvas, figures: Figure[]) {
  const laid = sampled(figures).map((figure) => ({ figure, ...overlay(model, figure) }));
  const best = Math.max(...laid.map(({ agreement }) => agreement));
  if (best < ALIKE) {
    const [x, y] = feetIn(canvas, figures);
    return { across: x - feet[0], down: y - feet[1], isBody: false, isFirm: false };
  }
  // An attack or a death starts where the character stood, and may end anywhere.
  const isFirm = figures[0].gait === 'other' && laid[0].agreement >= 0.8 * best;
  const guides = isFirm ? [laid[0]] : laid.filter(({ agreement }) => agreement >= 0.6 * best);
  // A loose overlay follows the head, which leans into a run, while the pixels' middle follows a cape, which trails.
  const shifts = guides.map(({ figure, shift: [x], agreement }) =>
    agreement >= CLOSE ? x : (x + bodyX(figure) - bodyX(model)) / 2,
  );
  return {
    across: median(shifts),
    down: (isFirm ? figures[0].bottom : groundOf(figures)) - feet[1],
    isBody: true,
    isFirm,
  };
}
