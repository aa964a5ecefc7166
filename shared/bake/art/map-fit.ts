/** Checks that a map is laid out like the colours that it goes with. */

import { containsPoint, liesWithin, type Point } from '../../base/geometry.ts';
import { basename } from '../../base/path.ts';
import { plural, quoted } from '../../base/wording.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import { contentTest, NORMAL_MAP } from '../../image/map-pixels.ts';
import { cellsOf, describeMapArt, type MapOwner } from '../../project/maps.ts';
import type { LinkedMap, Sprite } from '../../project/schema.ts';
import { describeCell, describeSize } from './fit-wording.ts';
import { drawingsToRemember, hashDrawings, movesSince, type SkinDrawings } from './skin-order.ts';

type Images = readonly Image[];

export interface MapFit {
  /** Why it cannot be baked, and the way out. */
  misfit?: string;
  /** True if only its order is in doubt, and the artist may know better. */
  isReordered?: boolean;
  /** What to remember of it if it fits, or if the artist keeps its order. A layer of the colours' file needs none. */
  drawings?: SkinDrawings;
}

const subjectOf = (map: LinkedMap) => `The map ${quoted(map.name)}, ${describeMapArt(map)},`;

const cellsIn = (owner: MapOwner, images: Images) =>
  cellsOf(owner).filter((cell) => cell.image in images && liesWithin(cell, images[cell.image]));

function sizeMisfit(file: string, colors: Images, images: Images): string | undefined {
  if (images.length !== colors.length)
    return `has ${plural(images.length, 'frame')}, but ${file} has ${colors.length}; export the same frames.`;
  const odd = images.findIndex((image, index) => describeSize(image) !== describeSize(colors[index]));
  if (odd < 0) return undefined;
  const where = images.length > 1 ? ` in frame ${odd + 1}` : '';
  return `is ${describeSize(images[odd])}${where}, but ${file} is ${describeSize(colors[odd])}; export it at that size.`;
}

function hasSameOutline(one: Image, other: Image, { x, y, width, height }: Sprite): boolean {
  const [ours, theirs] = [pixelsOf(one), pixelsOf(other)];
  for (let row = y; row < y + height; row++) {
    for (let at = row * one.width + x, end = at + width; at < end; at++)
      if (ours[at] > LAST_TRANSPARENT !== theirs[at] > LAST_TRANSPARENT) return false;
  }
  return true;
}

/** A single moved drawing is allowed, because the map may simply use one drawing twice. */
const LEAST_MOVED = 2;

export function mapFitOf(owner: MapOwner, colors: Images, map: LinkedMap, images: Images): MapFit {
  const file = basename(owner.art.path);
  const wrongSize = sizeMisfit(file, colors, images);
  if (wrongSize) return { misfit: `${subjectOf(map)} ${wrongSize}` };
  if (map.path === owner.art.path) return {};

  const cells = cellsIn(owner, images);
  const [seen, now] = [map.drawings ?? {}, hashDrawings(images, cells)];
  const doubt = (fault: string): MapFit => ({
    misfit: `${subjectOf(map)} ${fault}; put both in one order, or confirm the order under Maps in the editor.`,
    isReordered: true,
    drawings: now,
  });
  const moves = movesSince(seen, now, cells);
  if (moves.length >= LEAST_MOVED) {
    const [found, home] = [moves[0].found, moves[0].home].map((cell) => describeCell(owner, cell));
    return doubt(`is out of step with ${file}: ${found} has the drawing that goes with ${home}`);
  }
  const isUnproven = (cell: Sprite) =>
    (!map.drawings || (cell.id in seen && seen[cell.id] !== now[cell.id])) &&
    !hasSameOutline(colors[cell.image], images[cell.image], cell);
  const unproven = map.unconfirmed && cells.find(isUnproven);
  if (unproven)
    return doubt(`may not have followed when ${file} was rearranged, as in ${describeCell(owner, unproven)}`);
  return { drawings: drawingsToRemember(seen, now) };
}

/** Yields each pixel just outside a cell, with its neighbour inside. */
function* borderOf({ x, y, width, height }: Sprite): Generator<[outside: Point, inside: Point]> {
  for (const [out, edge] of [
    [y - 1, y],
    [y + height, y + height - 1],
  ])
    for (let at = x; at < x + width; at++)
      yield [
        { x: at, y: out },
        { x: at, y: edge },
      ];
  for (const [out, edge] of [
    [x - 1, x],
    [x + width, x + width - 1],
  ])
    for (let at = y; at < y + height; at++)
      yield [
        { x: out, y: at },
        { x: edge, y: at },
      ];
}

/**
 * A sentence if a map that fits reaches out of a cell to where no cell is, as a glow does round a sprite that was cut
 * close. Normals do nothing where there is no colour.
 */
export function cutMapNotice(owner: MapOwner, map: LinkedMap, images: Images): string | undefined {
  if (map.name === NORMAL_MAP || !owner.source.slicing) return undefined;
  const [image, cells] = [images[0], cellsIn(owner, images)];
  const whole = { x: 0, y: 0, width: image.width, height: image.height };
  const [pixels, isContent] = [pixelsOf(image), contentTest(image, whole)];
  const holds = (point: Point) => containsPoint(whole, point) && isContent(pixels[point.y * image.width + point.x]);
  for (const cell of cells) {
    for (const [outside, inside] of borderOf(cell)) {
      if (!holds(outside) || !holds(inside) || cells.some((other) => containsPoint(other, outside))) continue;
      return `${subjectOf(map)} reaches out of ${describeCell(owner, cell)}, and is cut off there; slice ${basename(owner.source.path)} into larger cells.`;
    }
  }
  return undefined;
}
