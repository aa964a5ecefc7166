/** Takes an added outline or shadow off new drawings, so that they can be compared with the old ones that had none. */
import { mean } from '../../base/math.ts';
import { cropInk, type Image, pixelsOf } from '../../image/image.ts';
import { describeCutout } from '../../slice/sprites/apply-slicing.ts';
import { inkRect } from '../../slice/sprites/cutout.ts';
import { BY_SHAPE, type Drawing, drawingOf, roughDistance, sampleOf } from './drawing.ts';
import { nearestFinder } from './nearest.ts';

/** Clears pixels of an image. What lies beyond its edge counts as drawn, since an outline may have been cut off there. */
type Peel = (image: Image) => void;

const THICKEST = 2;
const SAMPLE = 6;
/** A peel is used if it leaves at most this share of the distance to the old drawings. */
const CLEARLY_NEARER = 0.8;

/** The indices of the drawn pixels that have a clear one beside them, or with `corners`, diagonally too. */
function borderOf(image: Image, corners: boolean): number[] {
  const { width } = image;
  const pixels = pixelsOf(image);
  const isClearAround = (at: number) => pixels[at] === 0 || pixels[at - width] === 0 || pixels[at + width] === 0;
  const isClear = corners ? isClearAround : (at: number) => pixels[at] === 0;
  const border: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === 0) continue;
    const x = at % width;
    if (isClearAround(at) || (x > 0 && isClear(at - 1)) || (x < width - 1 && isClear(at + 1))) border.push(at);
  }
  return border;
}

const eroding =
  (depth: number, corners: boolean): Peel =>
  (image) => {
    const pixels = pixelsOf(image);
    for (let pass = 0; pass < depth; pass++) for (const at of borderOf(image, corners)) pixels[at] = 0;
  };

/** Unlike eroding, it reopens the gaps that an outline filled. It suits an outline whose colour the art does not use. */
const dropping =
  (color: number): Peel =>
  (image) => {
    const pixels = pixelsOf(image);
    for (let at = pixels.indexOf(color); at >= 0; at = pixels.indexOf(color, at + 1)) pixels[at] = 0;
  };

/** A copy of the drawing's ink and the pixels around it, and where that is in its sheet. */
function surroundingsOf(drawing: Drawing) {
  const { sheet } = drawing as Required<Drawing>;
  const ink = inkRect(drawing);
  const [x, y] = [Math.max(0, ink.x - THICKEST), Math.max(0, ink.y - THICKEST)];
  const width = Math.min(sheet.width, ink.x + ink.width + THICKEST) - x;
  const height = Math.min(sheet.height, ink.y + ink.height + THICKEST) - y;
  return { x, y, image: cropInk(sheet, { x, y, width, height }) };
}

/** The two commonest, since a shadow covers only half of the border. */
function borderColors(drawings: Drawing[]): number[] {
  const counts = new Map<number, number>();
  for (const { image } of drawings.map(surroundingsOf)) {
    const pixels = pixelsOf(image);
    for (const at of borderOf(image, false)) counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([color]) => color);
}

function peeled(drawing: Drawing, peel: Peel): Drawing {
  const { x, y, image } = surroundingsOf(drawing);
  peel(image);
  const before = inkRect(drawing);
  const inner = drawingOf(describeCutout(image, { ...before, x: before.x - x, y: before.y - y }), image);
  const [left, top, width, height] = inner.ink;
  const { hash, signature, thumbnail, silhouette, pattern, pixels } = inner;
  const ink: Drawing['ink'] = [drawing.ink[0] + left, drawing.ink[1] + top, width, height];
  return { ...drawing, ink, hash, signature, thumbnail, silhouette, pattern, pixels };
}

/**
 * The new drawings in the same cells, with whichever outline taken off makes them most like the old ones. Those that
 * have an old silhouette stay as they are, and so do all if no outline was added.
 */
export function withoutOutline(old: Drawing[], next: Drawing[]): Drawing[] {
  const known = new Set(old.map(({ silhouette }) => silhouette));
  const isReshaped = ({ silhouette, ink }: Drawing) => ink[2] > 0 && !known.has(silhouette);
  const sample = sampleOf(next.filter(isReshaped), SAMPLE);
  if (sample.length === 0 || old.length === 0) return next;

  const nearest = nearestFinder(old, BY_SHAPE);
  const distanceToOld = (drawing: Drawing) => roughDistance(nearest(drawing, 1)[0], drawing, BY_SHAPE);
  const depths = Array.from({ length: THICKEST }, (_, index) => index + 1);
  const peels = [
    ...borderColors(sample).map(dropping),
    ...depths.flatMap((it) => [eroding(it, false), eroding(it, true)]),
  ];
  const distances = peels.map((peel) => mean(sample.map((drawing) => distanceToOld(peeled(drawing, peel)))));
  const least = Math.min(...distances);
  if (least >= CLEARLY_NEARER * mean(sample.map(distanceToOld))) return next;
  return next.map((drawing) => (isReshaped(drawing) ? peeled(drawing, peels[distances.indexOf(least)]) : drawing));
}
