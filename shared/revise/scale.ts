/** Art that was scaled as a whole. The project's side is scaled to it, and is then revised as usual. */
import type { Rect, Size } from '../base/geometry.ts';
import { median } from '../base/math.ts';
import { scaledPair, scaleShapes } from '../project/edits/rescale.ts';
import { pivotOf } from '../project/queries.ts';
import type { Slicing, Source, Sprite } from '../project/schema.ts';
import { type Cutout, inkRect, spriteFrom } from '../slice/sprites/cutout.ts';

type Pair = [number, number];

const MOST_MERGE = 256;

/** The factors that the art may have been scaled by, judged by its size and by the size of its drawings. */
export function possibleScales({ size, sprites }: Source, image: Size, cutouts: Cutout[]): number[] {
  if (image.width === size[0] || image.height === size[1]) return [];
  // The new size was rounded to whole pixels, so a round percentage that gives it is the one that was meant.
  const ofSides = [image.width, image.height].map((side, axis) => {
    const round = Math.round((20 * side) / size[axis]) / 20;
    return Math.abs(round * size[axis] - side) < 1 ? round : side / size[axis];
  });
  const [before, after] = [sprites, cutouts].map((all) => median(all.map(({ ink }) => ink[2] + ink[3])));
  const ofDrawings = after > before ? Math.round(after / before) : 1 / Math.round(before / after);
  return [...new Set([...ofSides, ofDrawings])].filter((scale) => scale > 0 && scale < Infinity && scale !== 1);
}

const wholePair = ([x, y]: Pair, scale: number): Pair => [Math.round(x * scale), Math.round(y * scale)];

/** Each edge is rounded, as those of a grid's cells are. */
function wholeRect(rect: Rect, scale: number): Rect {
  const [x, y] = wholePair([rect.x, rect.y], scale);
  const [right, bottom] = wholePair([rect.x + rect.width, rect.y + rect.height], scale);
  return {
    x,
    y,
    width: Math.max(right - x, Math.sign(rect.width)),
    height: Math.max(bottom - y, Math.sign(rect.height)),
  };
}

export function scaledSprite(sprite: Sprite, scale: number): Sprite {
  const [cell, ink] = [sprite, inkRect(sprite)].map((rect) => wholeRect(rect, scale));
  const cutout: Cutout = { ...sprite, ...cell, ink: [ink.x - cell.x, ink.y - cell.y, ink.width, ink.height] };
  const scaled = spriteFrom(sprite.id, cutout, scaledPair(pivotOf(sprite), scale), sprite.autoPivot);
  if (!sprite.stated) return scaled;
  const stated = structuredClone(sprite.stated);
  scaleShapes(stated, scale);
  if (stated.pivot) stated.pivot = scaledPair(stated.pivot, scale);
  return { ...scaled, stated };
}

function scaledSlicing(slicing: Slicing, scale: number): Slicing {
  if (slicing.by === 'hand') return slicing;
  if (slicing.by === 'islands')
    return { by: 'islands', merge: Math.min(MOST_MERGE, Math.round(slicing.merge * scale)) };
  const grid = { ...slicing, margin: wholePair(slicing.margin, scale), spacing: wholePair(slicing.spacing, scale) };
  if (grid.by === 'count') return grid;
  return { ...grid, width: Math.max(1, grid.width * scale), height: Math.max(1, grid.height * scale) };
}

/** The source as it would be had the art been imported at that scale, but for the sprites' hashes and signatures. */
export function scaledSource(source: Source, scale: number): Source {
  return {
    ...source,
    size: wholePair(source.size, scale),
    slicing: source.slicing && scaledSlicing(source.slicing, scale),
    sprites: source.sprites.map((sprite) => scaledSprite(sprite, scale)),
  };
}
