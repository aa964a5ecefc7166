/** Finding how a revised sheet is sliced. */

import { UserError } from '../base/errors.ts';
import type { Rect } from '../base/geometry.ts';
import { type Image, inkBounds } from '../image/image.ts';
import { isGrid, type Slicing, type Source } from '../project/schema.ts';
import { cutSheet } from '../slice/cut/cut-sheet.ts';
import { proposeSlicings } from '../slice/detect/detect.ts';
import { describeCutout } from '../slice/sprites/apply-slicing.ts';
import { overlapFinder } from '../slice/sprites/overlaps.ts';
import { type Drawing, distance, drawingOf, MEASURES, PLAUSIBLE, sampleOf, signaturesOf } from './match/drawing.ts';
import { nearestFinder } from './match/nearest.ts';
import { withoutOutline } from './match/outline.ts';

export interface Recut {
  slicing?: Slicing;
  drawings: Drawing[];
  /** The same, `withoutOutline`, if that has been worked out. */
  bare?: Drawing[];
}

/** How many of the drawings that no hash finds are looked for by likeness. */
const SAMPLE = 24;
/**
 * How much larger a share of the old drawings another slicing must find to replace the old one. A sheet of the same
 * size is rarely sliced differently. A grid rarely becomes islands, which can score better just by leaving out a
 * detached touch-up.
 */
const LEAD = { sameSize: 0.1, resized: 0.01, otherKind: 0.08 };
/** Merge distances at which to look for a drawing that has left its hand-drawn box. */
const STRAY_MERGES = [0, 2, 6];

export function clipTo(image: Image, { x, y, width, height }: Rect): Rect | undefined {
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(image.width, x + width), Math.min(image.height, y + height)];
  return left < right && top < bottom ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

function drawingsIn(image: Image, cells: Rect[], old: Drawing[]): Drawing[] {
  const signatures = signaturesOf(old);
  return cells.map((cell) => drawingOf(describeCutout(image, cell, signatures), image));
}

/** Throws a `UserError` if the slicing does not fit. */
export function cutWith(image: Image, slicing: Slicing, old: Drawing[], cells?: Rect[]): Recut {
  if (cells) return { slicing, drawings: drawingsIn(image, cells, old) };
  const drawings =
    slicing.by === 'hand' ? cutByHand(image, old) : drawingsIn(image, cutSheet(image, slicing).cells, old);
  return { slicing, drawings };
}

export function tryCut(image: Image, slicing: Slicing, old: Drawing[]): Recut {
  try {
    return cutWith(image, slicing, old);
  } catch (error) {
    if (error instanceof UserError) return { slicing, drawings: [] };
    throw error;
  }
}

/** Keeps the old hand-drawn boxes, and adds a box round each old drawing that has moved out of them. */
function cutByHand(image: Image, old: Drawing[]): Drawing[] {
  const boxes = old.flatMap((drawing) => {
    const box = clipTo(image, drawing);
    return box && (drawing.ink[2] === 0 || inkBounds(image, box)) ? box : [];
  });
  let drawings = drawingsIn(image, boxes, old);
  const known = new Set(old.map(({ silhouette }) => silhouette));
  for (const merge of STRAY_MERGES) {
    const boxed = new Set(drawings.map(({ silhouette }) => silhouette));
    if (old.every(({ silhouette }) => boxed.has(silhouette))) break;
    const islands = tryCut(image, { by: 'islands', merge }, old).drawings;
    const strays = islands.filter(({ silhouette }) => known.has(silhouette) && !boxed.has(silhouette));
    const straysUnder = overlapFinder(strays);
    drawings = [...drawings.filter((box) => known.has(box.silhouette) || straysUnder(box).length === 0), ...strays];
  }
  return drawings;
}

/** The share of the old drawings that are found among the new, from 0 to 1. A merely similar one counts for less. */
export function shareExplained(old: Drawing[], next: Drawing[]): number {
  const hashes = new Set(next.map(({ hash }) => hash));
  const patterns = new Set(next.map(({ pattern }) => pattern));
  const lost = old.filter(({ hash }) => !hashes.has(hash));
  if (lost.length === 0) return 1;
  const sample = sampleOf(lost, SAMPLE);
  const credits = MEASURES.map((measure) => {
    const nearest = nearestFinder(next, measure);
    const credit = (drawing: Drawing) => {
      // All solid blocks of one size have the same pattern, so a recolour scores less than identical pixels.
      if (patterns.has(drawing.pattern)) return 0.95;
      const apart = Math.min(...nearest(drawing, 2).map((other) => distance(drawing, other, measure)));
      return 0.95 * Math.max(0, 1 - apart / PLAUSIBLE);
    };
    return sample.reduce((sum, drawing) => sum + credit(drawing), 0) / sample.length;
  });
  return 1 - (lost.length / old.length) * (1 - Math.max(...credits));
}

/**
 * Cuts with the old slicing, unless a detected one finds more of the old drawings. Detection is skipped if none could.
 */
export function recutSheet(source: Source, image: Image, old: Drawing[]): Recut {
  let best: Recut = source.slicing ? tryCut(image, source.slicing, old) : { drawings: [] };
  best.bare = withoutOutline(old, best.drawings);
  const isResized = image.width !== source.size[0] || image.height !== source.size[1];
  const lead = isResized ? LEAD.resized : LEAD.sameSize;
  let toBeat = best.drawings.length > 0 ? shareExplained(old, best.bare) + lead : -1;
  if (toBeat >= 1 || !inkBounds(image, { x: 0, y: 0, ...image })) return best;
  for (const slicing of proposeSlicings(image)) {
    const cut = tryCut(image, slicing, old);
    if (cut.drawings.length === 0) continue;
    const explained =
      shareExplained(old, cut.drawings) - (isGrid(slicing) === isGrid(source.slicing) ? 0 : LEAD.otherKind);
    if (explained > toBeat) [best, toBeat] = [cut, explained + LEAD.resized];
    if (toBeat >= 1) break;
  }
  return best;
}
