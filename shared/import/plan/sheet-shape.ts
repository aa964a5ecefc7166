/** Tells from a picture's cells whether it is one drawing, a strip or a sheet. */

import { areaOf, type Rect } from '../../base/geometry.ts';
import { mean, median } from '../../base/math.ts';
import { mirroredThumbnail, readSignature, thumbnailDistance } from '../../image/fingerprint.ts';
import { type AutoSlicing, isGrid } from '../../project/schema.ts';
import { groupIntoLines } from '../../slice/cut/lines.ts';
import { type Cutout, inkRect } from '../../slice/sprites/cutout.ts';

export interface Cells {
  size: [number, number];
  slicing: AutoSlicing;
  cutouts: Cutout[];
}

/** A drawing is at least this many pixels long. Anything smaller is a particle. */
const LEAST_DRAWING = 6;

const inkArea = (cutout: Cutout) => areaOf(inkRect(cutout));
const totalInk = (cutouts: Cutout[]) => cutouts.reduce((sum, cutout) => sum + inkArea(cutout), 0);
const coverOf = (cutouts: Cutout[], [width, height]: Cells['size']) => totalInk(cutouts) / (width * height);
const inkLength = ({ ink }: Cutout) => Math.max(ink[2], ink[3]);
const largestOf = (cutouts: Cutout[]) => cutouts.reduce((a, b) => (inkArea(b) > inkArea(a) ? b : a));
const elongation = ([width, height]: Cells['size']) => Math.max(width / height, height / width);
const thumbnailOf = ({ signature }: Cutout) => readSignature(signature).thumbnail;
const difference = (a: Cutout, b: Cutout) => thumbnailDistance(thumbnailOf(a), thumbnailOf(b));

/** Whether at least two drawings, and half of all, are about as wide and as tall as the largest. */
function areAlike(cutouts: Cutout[]): boolean {
  const { ink: most } = largestOf(cutouts);
  const peers = cutouts.filter(({ ink }) => [2, 3].every((side) => ink[side] >= 0.55 * most[side]));
  return peers.length >= Math.max(2, cutouts.length / 2);
}

export const isOneLine = (cutouts: Rect[]) =>
  (['row', 'column'] as const).some((kind) => groupIntoLines(cutouts, kind).length === 1);

/** Whether the cells are only the pieces of one drawing, such as a body, its sword and its shadow. */
export function isOneDrawing({ size, slicing, cutouts }: Cells): boolean {
  if (cutouts.length === 1) return true;
  const hasMainPiece = inkArea(largestOf(cutouts)) >= 0.7 * totalInk(cutouts);
  if (isGrid(slicing)) {
    const [{ width, height }] = cutouts;
    // A row of square cells is no accident, however much its drawings differ.
    const isRegular = width === height && (elongation(size) >= 2 || !hasMainPiece);
    const areSlivers = elongation([width, height]) >= 3 && elongation(size) < 1.5;
    return cutouts.length <= 4 && !isRegular && (areSlivers || !areAlike(cutouts));
  }
  if (hasMainPiece) return true;
  const areParticles = median(cutouts.map(inkLength)) < LEAST_DRAWING || coverOf(cutouts, size) < 0.05;
  return elongation(size) < 2.5 && (areParticles || cutouts.length <= 8) && !areAlike(cutouts);
}

/** Such as the two puffs of dust under a landing. */
function isMirroredPair([a, b, ...more]: Cutout[]): boolean {
  if (more.length > 0 || a.ink[2] !== b.ink[2] || a.ink[3] !== b.ink[3]) return false;
  return thumbnailDistance(mirroredThumbnail(thumbnailOf(a)), thumbnailOf(b)) < difference(a, b) / 2;
}

/**
 * Whether a picture that is numbered like a frame is plainly a strip or a sheet. This asks for more than that it is not
 * one drawing, because a frame of an explosion is many separate particles.
 */
export function isPlainlySheet({ size, slicing, cutouts }: Cells): boolean {
  if (cutouts.length < 2 || isMirroredPair(cutouts) || median(cutouts.map(inkLength)) < LEAST_DRAWING) return false;
  // Particles are often stamped from one drawing.
  if (new Set(cutouts.map(({ hash }) => hash)).size === 1) return false;
  if (isOneLine(cutouts)) {
    const isLong = elongation(size) >= (isGrid(slicing) && areAlike(cutouts) ? 1.25 : 2.5);
    return isLong && inkLength(largestOf(cutouts)) >= 0.15 * Math.min(...size);
  }
  const cover = coverOf(cutouts, size);
  return isGrid(slicing)
    ? cutouts.length >= 4 && cover >= (cutouts.length < 9 ? 0.25 : 0.05)
    : cutouts.length >= 6 && cover >= 0.4;
}

/**
 * Whether the rows of a grid are one animation. Each row but the last is then full, and leads on to the next, where a
 * row that is an animation of its own leads back to its start. If the name is one action's, a short last row is enough.
 */
export function isWrapped({ slicing, cutouts }: Cells, isOneAction: boolean): boolean {
  const rows = groupIntoLines(cutouts, 'row');
  const [full, last] = [rows.slice(0, -1), rows[rows.length - 1]];
  const columns = rows[0].length;
  if (!isGrid(slicing) || full.some(({ length }) => length !== columns) || last.length > columns) return false;
  if (isOneAction && last.length < columns) return true;
  const steps = rows.flatMap((row) => row.slice(1).map((cutout, at) => difference(row[at], cutout)));
  const onward = mean(full.map((row, at) => difference(row[columns - 1], rows[at + 1][0])));
  const back = mean(full.map((row) => difference(row[columns - 1], row[0])));
  return onward < 0.8 * back && onward <= 1.5 * mean(steps);
}
