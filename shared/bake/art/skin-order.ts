/** Finds drawings that a skin has in other cells than its base art has them. */

import { indicesBy } from '../../base/groups.ts';
import { mean } from '../../base/math.ts';
import { contentHash } from '../../image/fingerprint.ts';
import { type Image, inkBounds, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import type { Sprite } from '../../project/schema.ts';

type Images = readonly Image[];

/** The skin's drawing for the sprite `home` is in the cell of the sprite `found`. */
export interface Move {
  home: Sprite;
  found: Sprite;
}

/** A short hash of a skin's drawing for each sprite, by the sprite's id. */
export type SkinDrawings = Record<string, string>;

const HASH_LENGTH = 8;

/** Empty cells are left out. */
export function hashDrawings(images: Images, cells: readonly Sprite[]): SkinDrawings {
  return Object.fromEntries(
    cells.flatMap((cell) => {
      const ink = inkBounds(images[cell.image], cell);
      return ink ? [[cell.id, contentHash(images[cell.image], ink).slice(0, HASH_LENGTH)]] : [];
    }),
  );
}

/**
 * Finds the drawings that have left the sprites that they were `seen` with, and are with others `now`. A sprite's id
 * follows its drawing when the base is rearranged, so this works whichever of the two changed.
 */
export function movesSince(seen: SkinDrawings, now: SkinDrawings, cells: readonly Sprite[]): Move[] {
  const changed = cells.filter(({ id }) => seen[id] !== now[id]);
  const homes = indicesBy(changed, ({ id }) => seen[id]);
  return changed.flatMap((found) => {
    const home = now[found.id] ? homes.get(now[found.id])?.shift() : undefined;
    return home === undefined ? [] : { home: changed[home], found };
  });
}

/**
 * What to remember of a skin that fits. A sprite that has taken another's drawing keeps its own hash, so that a swap
 * made over two saves is still found.
 */
export function drawingsToRemember(seen: SkinDrawings, now: SkinDrawings): SkinDrawings {
  const known = new Set(Object.values(seen));
  return Object.fromEntries(Object.entries(now).map(([id, hash]) => [id, (known.has(hash) && seen[id]) || hash]));
}

const GRID_SIDE = 16;
const CHANNELS = 3;
/** Where colours meet says less about a pose than where the outline is. */
const COLOR_EDGE_WEIGHT = 0.5;

/** Describes a cell on a coarse grid, without its colours: how much is drawn, and where colours meet across and down. */
function shapeOf(image: Image, { x, y, width, height }: Sprite): Float32Array {
  const pixels = pixelsOf(image);
  const ink = inkBounds(image, { x, y, width, height }) ?? { x, y, width: 0, height: 0 };
  const [left, top] = [ink.x - x, ink.y - y];
  const [columns, rows] = [Math.min(GRID_SIDE, width), Math.min(GRID_SIDE, height)];
  const shape = new Float32Array(columns * rows * CHANNELS);
  const meets = (at: number, other: number) => pixels[other] > LAST_TRANSPARENT && pixels[other] !== pixels[at];
  for (let down = top; down < top + ink.height; down++) {
    const row = Math.floor((down * rows) / height) * columns;
    for (let across = left, at = (y + down) * image.width + ink.x; across < left + ink.width; across++, at++) {
      if (pixels[at] <= LAST_TRANSPARENT) continue;
      const place = (row + Math.floor((across * columns) / width)) * CHANNELS;
      shape[place]++;
      if (across > 0 && meets(at, at - 1)) shape[place + 1] += COLOR_EDGE_WEIGHT;
      if (down > 0 && meets(at, at - image.width)) shape[place + 2] += COLOR_EDGE_WEIGHT;
    }
  }
  return shape;
}

/** The cells' shapes less their average. That removes what they all have, such as a hat, and leaves the poses. */
function posesOf(images: Images, cells: readonly Sprite[]): Float32Array[] {
  const shapes = cells.map((cell) => shapeOf(images[cell.image], cell));
  for (let at = 0; at < shapes[0].length; at++) {
    let sum = 0;
    for (const shape of shapes) sum += shape[at];
    for (const shape of shapes) shape[at] -= sum / shapes.length;
  }
  return shapes;
}

/** Drops the places in which no pose differs, such as the empty margin of every cell. They are most of the work. */
function withoutConstants(...sheets: Float32Array[][]): Float32Array[][] {
  const poses = sheets.flat();
  const places = [...poses[0].keys()].filter((at) => poses.some((pose) => pose[at] !== 0));
  return sheets.map((sheet) => sheet.map((pose) => new Float32Array(places.map((at) => pose[at]))));
}

/** The sum of the squared differences. It stops adding at `limit`. */
function distance(a: Float32Array, b: Float32Array, limit = Infinity): number {
  let sum = 0;
  for (let at = 0; at < a.length && sum < limit; at++) sum += (a[at] - b[at]) * (a[at] - b[at]);
  return sum;
}

/** A pose has moved if its distance to a pose elsewhere is below this share of the distances in both places. */
const BETTER_ELSEWHERE = 0.25;
/** A smaller distance than this is only rounding error. */
const NOISE = 0.01;
/** On a sheet with too many cells to compare all pairs, each is compared with those nearest in order. */
const MOST_COMPARISONS = 250_000;

function movesAmong(base: Images, skin: Images, cells: readonly Sprite[]): Move[] {
  const [ours, theirs] = withoutConstants(posesOf(base, cells), posesOf(skin, cells));
  const limits = ours.map((pose, index) => BETTER_ELSEWHERE * distance(pose, theirs[index]));
  const unlike = [...cells.keys()].filter((index) => limits[index] > NOISE);
  const reach = Math.ceil(MOST_COMPARISONS / unlike.length);
  return unlike.flatMap((found, place) => {
    let best: { home: number; apart: number } | undefined;
    for (const home of unlike.slice(Math.max(0, place - reach), place + reach + 1)) {
      const limit = Math.min(limits[home], best?.apart ?? limits[found]);
      const apart = distance(ours[home], theirs[found], limit);
      if (apart < limit) best = { home, apart };
    }
    return best ? { home: cells[best.home], found: cells[found] } : [];
  });
}

/** Only cells of one size can be compared. */
function groupsOfOneSize(cells: readonly Sprite[]): Sprite[][] {
  const groups = [...indicesBy(cells, ({ width, height }) => `${width} ${height}`).values()];
  return groups.filter((indices) => indices.length > 1).map((indices) => indices.map((index) => cells[index]));
}

/**
 * Finds the skin's drawings that are posed much more like the base's in another cell than like the one in their own.
 * It needs no history, but it finds little in a skin that is drawn very differently from its base.
 */
export function movesByPose(base: Images, skin: Images, cells: readonly Sprite[]): Move[] {
  return groupsOfOneSize(cells).flatMap((group) => movesAmong(base, skin, group));
}

/** Poses are alike if they are within this share of the distance that unrelated ones would have. */
const ALIKE = 0.5;

/** Whether the poses show that the skin is in step: they are like the base's, and no exchange makes them more so. */
export function isInStepByPose(base: Images, skin: Images, cells: readonly Sprite[]): boolean {
  return groupsOfOneSize(cells).every((group) => {
    const [ours, theirs] = [posesOf(base, group), posesOf(skin, group)];
    const apart = ours.map((pose, index) => distance(pose, theirs[index]));
    const average = new Float32Array(ours[0].length);
    const unrelated = mean(ours.map((pose, index) => distance(pose, average) + distance(theirs[index], average)));
    const fitsBetterExchanged = (a: number, b: number) => {
      const limit = apart[a] + apart[b] - NOISE;
      return distance(ours[a], theirs[b], limit) + distance(ours[b], theirs[a], limit) < limit;
    };
    const hasRival = (a: number) => apart.some((_, b) => b > a && fitsBetterExchanged(a, b));
    return mean(apart) <= ALIKE * unrelated && ![...apart.keys()].some(hasRival);
  });
}
