/** Measures one drawing. All places are in pixels from the top left of its cell. */

import type { Image } from '../../image/image.ts';
import { drawingIn, matchNear } from '../../image/registration.ts';
import type { Pair } from '../../project/edits/poses.ts';
import { type Cutout, inkRect } from '../sprites/cutout.ts';
import type { Gait } from './gaits.ts';

export interface Figure {
  image: Image;
  cutout: Cutout;
  gait: Gait;
  /** The line under its lowest solid pixel. */
  bottom: number;
  /** The least alpha that counts as solid. A soft shadow or a glow has less, unless that is all there is. */
  solid: number;
  /** Measured when first needed, since that reads every pixel. */
  trunk?: Pair;
}

const SOLID_ALPHA = 160;
/** How much of a figure's height counts as its soles, which a cape seldom reaches. */
const FEET_SHARE = 1 / 16;

/** The cutout must have visible pixels. */
export function figureOf(image: Image, cutout: Cutout, gait: Gait): Figure {
  const ink = inkRect(cutout);
  for (let y = ink.y + ink.height - 1; y >= ink.y + ink.height / 2; y--) {
    for (let x = ink.x; x < ink.x + ink.width; x++) {
      if (image.data[4 * (y * image.width + x) + 3] < SOLID_ALPHA) continue;
      return { image, cutout, gait, bottom: y + 1 - cutout.y, solid: SOLID_ALPHA };
    }
  }
  return { image, cutout, gait, bottom: cutout.ink[1] + ink.height, solid: 1 };
}

export const heightOf = ({ cutout, bottom }: Figure) => bottom - cutout.ink[1];

/** The columns between which the figure's lowest `rows` lie, with `share` of their pixels left out on each side. */
function spanOf({ image, cutout, bottom, solid }: Figure, rows: number, share: number): Pair {
  const [left, , width] = cutout.ink;
  const counts = new Int32Array(width);
  for (let y = bottom - rows; y < bottom; y++) {
    const start = 4 * ((cutout.y + y) * image.width + cutout.x + left) + 3;
    for (let x = 0; x < width; x++) if (image.data[start + 4 * x] >= solid) counts[x]++;
  }
  const spare = share * counts.reduce((sum, count) => sum + count);
  const columnsToSpare = (from: Int32Array) => {
    let passed = 0;
    return from.findIndex((count) => {
      passed += count;
      return passed > spare;
    });
  };
  return [left + columnsToSpare(counts), left + width - columnsToSpare(counts.toReversed())];
}

const middleOf = ([left, right]: Pair) => (left + right) / 2;

/** The middle half of the pixels, which a thin sword or tail hardly moves. */
function trunkOf(figure: Figure): Pair {
  figure.trunk ??= spanOf(figure, heightOf(figure), 1 / 4);
  return figure.trunk;
}

export const bodyX = (figure: Figure) => middleOf(trunkOf(figure));

/** Midway between the feet, but never beyond the trunk, where a weapon that rests on the ground might put it. */
export function feetX(figure: Figure): number {
  const [left, right] = trunkOf(figure);
  const feet = middleOf(spanOf(figure, Math.ceil(heightOf(figure) * FEET_SHARE), 1 / 10));
  return Math.min(Math.max(feet, left), right);
}

export interface Overlay {
  /** What to add to a place in the first figure's cell to get that place in the second's. */
  shift: Pair;
  /** The share of the first figure that the second then covers in the same colours. */
  agreement: number;
}

const overlays = new WeakMap<Figure, Map<Figure, Overlay>>();

/** Finds where `model` lies best on `figure`. The result is cached for the pair. */
export function overlay(model: Figure, figure: Figure): Overlay {
  const known = overlays.get(model) ?? new Map<Figure, Overlay>();
  const found = known.get(figure) ?? searchOverlay(model, figure);
  overlays.set(model, known.set(figure, found));
  return found;
}

/** The search starts with the two bodies together, and again with their feet together. */
function searchOverlay(model: Figure, figure: Figure): Overlay {
  const [from, to] = [model, figure].map(({ image, cutout }) => drawingIn(image, inkRect(cutout), false, false));
  const [dx, dy] = [0, 1].map((axis) => figure.cutout.ink[axis] - model.cutout.ink[axis]);
  const starts = new Set([bodyX, feetX].map((across) => Math.round(across(figure) - across(model))));
  const [{ shift, agreement }] = [...starts]
    .map((x) => matchNear(from, to, [x - dx, figure.bottom - model.bottom - dy]))
    .sort((a, b) => b.agreement - a.agreement);
  return { shift: [shift[0] + dx, shift[1] + dy], agreement };
}
