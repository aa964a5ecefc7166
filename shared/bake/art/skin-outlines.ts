/** Compares the outlines of a skin's drawings with those of its base art, whatever their colours. */

import type { Point } from '../../base/geometry.ts';
import { type Image, inkBounds } from '../../image/image.ts';
import { isGrid, type Source, type Sprite } from '../../project/schema.ts';
import { layOutGrid } from '../../slice/cut/grid.ts';
import { findIslands } from '../../slice/cut/islands.ts';
import { type Move, movesSince } from './skin-order.ts';

/** A drawing's position in its cell, and a `shape` that is equal for equal silhouettes. */
type Outline = Point & { shape: string };

function outlineOf(image: Image, cell: Sprite): Outline | undefined {
  const ink = inkBounds(image, cell);
  if (!ink) return undefined;
  let hash = 0;
  for (let y = ink.y; y < ink.y + ink.height; y++) {
    for (let at = y * image.width + ink.x, end = at + ink.width; at < end; at++)
      hash = Math.imul(hash ^ (image.data[4 * at + 3] > 0 ? 1 : 2), 0x01000193);
  }
  return { x: ink.x - cell.x, y: ink.y - cell.y, shape: [ink.width, ink.height, hash].join() };
}

function outlinesOf(images: readonly Image[], cells: readonly Sprite[]): Map<string, Outline> {
  const outlines = new Map<string, Outline>();
  for (const cell of cells) {
    const outline = outlineOf(images[cell.image], cell);
    if (outline) outlines.set(cell.id, outline);
  }
  return outlines;
}

const shapesOf = (outlines: Map<string, Outline>) =>
  Object.fromEntries([...outlines].map(([id, { shape }]) => [id, shape]));

/** The places of a skin's sheet that are not among the base's `cells`, where a drawing may have gone. */
export function strayCells({ slicing }: Source, image: Image, cells: readonly Sprite[]): Sprite[] {
  if (!slicing || cells.length === 0) return [];
  const grid = isGrid(slicing) && layOutGrid(image, slicing);
  const areas = grid
    ? grid.rows.flatMap((row) =>
        grid.columns.map(({ start, length }) => ({ x: start, y: row.start, width: length, height: row.length })),
      )
    : findIslands(image, slicing.by === 'islands' ? slicing.merge : 0);
  const known = new Set(cells.map(({ x, y, width, height }) => [x, y, width, height].join()));
  return areas.flatMap((area) => {
    const id = [area.x, area.y, area.width, area.height].join();
    return known.has(id) ? [] : { ...cells[0], ...area, id };
  });
}

export interface OutlineChanges {
  /** Drawings that have left their cells for others. */
  moves: Move[];
  /** Given only if most of the drawings lie elsewhere in their cells. A few may, as when a character bobs. */
  shift?: { cell: Sprite; by: Point };
}

/** Only a skin that has most of its base's outlines is a copy, whose equal outlines are more than a coincidence. */
export function compareOutlines(
  base: readonly Image[],
  skin: readonly Image[],
  cells: readonly Sprite[],
  strays: readonly Sprite[],
): OutlineChanges {
  const places = [...cells, ...strays];
  const [ours, theirs] = [outlinesOf(base, cells), outlinesOf(skin, places)];
  const inSkin = new Set([...theirs.values()].map(({ shape }) => shape));
  const copied = [...ours.values()].filter(({ shape }) => inSkin.has(shape));
  if (2 * copied.length < ours.size) return { moves: [] };
  const shifts = cells.flatMap((cell) => {
    const [from, to] = [ours.get(cell.id), theirs.get(cell.id)];
    if (!from || from.shape !== to?.shape || (from.x === to.x && from.y === to.y)) return [];
    return { cell, by: { x: to.x - from.x, y: to.y - from.y } };
  });
  const isShifted = shifts.length > 1 && 2 * shifts.length > ours.size;
  return { moves: movesSince(shapesOf(ours), shapesOf(theirs), places), shift: isShifted ? shifts[0] : undefined };
}
