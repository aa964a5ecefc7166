/** Finds drawings that a part has on other sprites than it had when it last fitted. */
import type { Rect } from '../../base/geometry.ts';
import { contentHash } from '../../image/fingerprint.ts';
import { cropInk, type Image, pixelsOf } from '../../image/image.ts';
import type { Source, Sprite } from '../../project/schema.ts';
import { liveSprites, type PartArt, partDrawing } from './part-drawings.ts';
import { type Move, movesSince, type SkinDrawings } from './skin-order.ts';

const HASH_LENGTH = 6;
const BLANK = '';

function hashesOf(image: Image, ink: Rect): string[] {
  const outline = cropInk(image, ink);
  pixelsOf(outline).set(pixelsOf(outline).map((pixel) => (pixel ? 0xff000000 : 0)));
  return [contentHash(image, ink), contentHash(outline)].map((hash) => hash.slice(0, HASH_LENGTH));
}

/**
 * For each sprite: hashes of the part's pixels and of their outline, and their place in the cell, since a hat may differ
 * from frame to frame in nothing else. Blank cells are listed too, which tells them from sprites that are new.
 */
export function hashPartDrawings(source: Source, art: PartArt): SkinDrawings {
  const hashOf = (sprite: Sprite) => {
    const drawing = partDrawing(source, art, sprite);
    if (!drawing) return BLANK;
    const { image, ink, area } = drawing;
    return [...hashesOf(image, ink), ink.x - area.x, ink.y - area.y].join();
  };
  return Object.fromEntries(liveSprites(source).map((sprite) => [sprite.id, hashOf(sprite)]));
}

export const changedSince = (seen: SkinDrawings, now: SkinDrawings, cells: readonly Sprite[]) =>
  cells.filter(({ id }) => id in seen && seen[id] !== now[id]);

/** Whether the drawings have only been moved, all by one distance. That puts some where their neighbours were. */
function isNudged(seen: SkinDrawings, now: SkinDrawings, cells: readonly Sprite[]): boolean {
  const distances = changedSince(seen, now, cells).map(({ id }) => {
    const [was, is] = [seen[id], now[id]].map((hash) => hash.split(','));
    const distance = [-2, -1].map((at) => Number(is.at(at)) - Number(was.at(at)));
    return was.slice(0, -2).join() === is.slice(0, -2).join() && distance.join();
  });
  return distances.every((distance) => distance && distance === distances[0]);
}

const outlinesOf = (drawings: SkinDrawings): SkinDrawings =>
  Object.fromEntries(Object.entries(drawings).map(([id, hash]) => [id, hash.slice(HASH_LENGTH + 1)]));

/**
 * The moves, if they show a change of order. A single one may be a repaint, unless the part has no other drawing.
 * Outlines are compared too, so that a change of colour hides none.
 */
export function partMoves(seen: SkinDrawings, now: SkinDrawings, cells: readonly Sprite[]): Move[] {
  const fewest = Object.values(seen).filter(Boolean).length > 1 ? 2 : 1;
  const movesIn = (was: SkinDrawings, is: SkinDrawings) => (isNudged(was, is, cells) ? [] : movesSince(was, is, cells));
  return [movesIn(seen, now), movesIn(outlinesOf(seen), outlinesOf(now))].find(({ length }) => length >= fewest) ?? [];
}

/** Sprites keep their old hashes while a swap is half saved, or lies where no frame shows it yet. It is found later. */
export function partDrawingsToRemember(seen: SkinDrawings, now: SkinDrawings, cells: readonly Sprite[]): SkinDrawings {
  const changed = changedSince(seen, now, cells);
  const isHalfSwapped =
    changed.length === 1 && changed.every(({ id }) => seen[id] && now[id] && Object.values(seen).includes(now[id]));
  const kept = isHalfSwapped || partMoves(seen, now, cells).length > 0 ? changed : [];
  return { ...now, ...Object.fromEntries(kept.map(({ id }) => [id, seen[id]])) };
}
