/**
 * RPG Maker's character sheets. A character is 3 × 4 cells: a row for each facing, with a step, the standing pose and the
 * other step. A sheet holds 4 × 2 characters, or one if its name starts with `$`. A `!` there marks doors, chests and flames.
 */

import { mean } from '../../base/math.ts';
import { type Image, inkBounds } from '../../image/image.ts';
import type { Facing } from '../../runtime/time/options.ts';
import { Cells, type Place, upTo } from './cells.ts';
import type { KnownLayout, LayoutAction } from './layout.ts';

const FACINGS: Facing[] = ['down', 'left', 'right', 'up'];
/** RPG Maker 2000 and 2003 have sheets of one size only, and another order. */
const OLD = { width: 288, height: 256, facings: ['up', 'right', 'down', 'left'] satisfies Facing[] };
const SMALLEST_CELL = 8;
/** The least likeness of a step and the standing pose. */
const SAME_FIGURE = 0.4;
/** Shading is seldom symmetric, so mirror images that differ by less than this are a tie. */
const NOISE = 0.02;

export function recogniseRpgMaker(image: Image, fileName: string): KnownLayout | undefined {
  const signs = /^[!$]*/.exec(fileName)?.[0] ?? '';
  if (signs.includes('$')) return readBlocks(image, 1, 1, signs);
  const isOld = image.width === OLD.width && image.height === OLD.height;
  return (
    readBlocks(image, 4, 2, signs) ??
    (isOld ? readBlocks(image, 4, 2, signs, OLD.facings) : undefined) ??
    readBlocks(image, 1, 1, '')
  );
}

/** Without `signs` from the name, the pixels must show walkers. */
function readBlocks(
  image: Image,
  across: number,
  down: number,
  signs: string,
  facings = FACINGS,
): KnownLayout | undefined {
  const size = { width: image.width / (3 * across), height: image.height / (4 * down) };
  if (!Object.values(size).every((side) => Number.isInteger(side) && side >= SMALLEST_CELL)) return undefined;
  const cells = new Cells(image, size);
  const blocks = upTo(across * down)
    .map((index): Place => [3 * (index % across), 4 * Math.floor(index / across)])
    .filter((block) => placesIn(block).some((place) => cells.ink(place)));
  if (blocks.length === 0) return undefined;
  const walkers = blocks.filter((block) => isWalker(cells, block, facings));
  const isShown = 2 * walkers.length >= blocks.length && !isOneLongWalk(cells, walkers);
  if (!isShown && !(signs.includes('$') || (signs && cutsAreClear(cells, blocks)))) return undefined;

  const actionsOf = (block: Place) =>
    signs.includes('!') && !walkers.includes(block)
      ? objectActions(cells, block)
      : walkerActions(cells, block, facings);
  return {
    name: 'RPG Maker',
    slicing: cells.slicing,
    characters: blocks.map((block) => ({ actions: actionsOf(block) })),
  };
}

const placesIn = ([left, top]: Place) => upTo(12).map((at): Place => [left + (at % 3), top + Math.floor(at / 3)]);

function isWalker(cells: Cells, block: Place, facings: Facing[]): boolean {
  const [left, top] = block;
  if (!placesIn(block).every((place) => holdsOneDrawing(cells, place))) return false;
  if (!cells.showsFourSides(left + 1, top, [facings.indexOf('left'), facings.indexOf('right')])) return false;
  // From the front and the back, the standing pose is its own mirror image, and each step is the other's.
  const rows = [facings.indexOf('down'), facings.indexOf('up')].map((row) => top + row);
  const mirrored = (a: number, b: number) =>
    mean(rows.map((row) => cells.likeness([left + a, row], [left + b, row], true)));
  const [first, middle, last] = upTo(3).map((at) => mirrored(at, at) + 2 * mirrored((at + 1) % 3, (at + 2) % 3));
  const isOneFigure = [0, 2].every((step) => cells.likeness([left + step, top], [left + 1, top]) >= SAME_FIGURE);
  return isOneFigure && middle >= Math.max(first, last) - NOISE;
}

/** A grid that is too coarse has several drawings side by side, so its cells are wide or have a gap. */
function holdsOneDrawing(cells: Cells, place: Place): boolean {
  const ink = cells.ink(place);
  if (!ink || cells.size.width > 1.5 * cells.size.height) return false;
  const middleHalf = upTo(ink.width >> 1).map((at) => ink.x + (ink.width >> 2) + at);
  return middleHalf.every((x) => inkBounds(cells.image, { ...ink, x, width: 1 }));
}

/** A walk of 6 or 12 frames changes no more from one block to the next than within a block. */
function isOneLongWalk(cells: Cells, walkers: Place[]): boolean {
  const followed = walkers.filter(([left, top]) => walkers.some(([x, y]) => x === left + 3 && y === top));
  const runOn = followed.filter(([left, top]) => {
    const change = (from: number, to: number) =>
      mean(upTo(4).map((row) => 1 - cells.likeness([left + from, top + row], [left + to, top + row])));
    return change(1, 4) > 0 && change(2, 3) <= 1.5 * Math.max(change(0, 1), change(1, 2));
  });
  return 2 * runOn.length > followed.length;
}

/** People also start a name with `!` to sort it first. In a true sheet of objects, each cell's drawing is in one piece. */
function cutsAreClear(cells: Cells, blocks: Place[]): boolean {
  const { width, height } = cells.size;
  const filled = blocks.flatMap(placesIn).filter((place) => cells.ink(place));
  const isCentred = (place: Place) => {
    const ink = cells.ink(place);
    return ink && Math.abs(ink.x + ink.width / 2 - cells.corner(place).x - width / 2) <= width / 8;
  };
  return height >= width && height <= 3 * width && filled.filter(isCentred).length >= 0.8 * filled.length;
}

function walkerActions(cells: Cells, [left, top]: Place, facings: Facing[]): LayoutAction[] {
  const lines = (columns: number[]) =>
    facings.map((facing, row) => ({
      facing,
      cells: columns.map((column) => cells.corner([left + column, top + row])),
    }));
  return [
    { name: 'idle', style: 'loop', repeat: 'forever', lines: lines([1]), isBorrowed: true },
    { name: 'walk', style: 'pingpong', repeat: 'forever', lines: lines([0, 1, 2]) },
  ];
}

/** A flame flickers along each row. A door or a chest opens down a column, beside copies of itself or other doors. */
function objectActions(cells: Cells, block: Place): LayoutAction[] {
  const places = placesIn(block);
  const [rows, columns] = [
    upTo(4).map((row) => places.slice(3 * row, 3 * row + 3)),
    upTo(3).map((column) => places.filter((_, at) => at % 3 === column)),
  ].map((lines) => lines.filter((line) => line.some((place) => cells.ink(place))));
  const [alongRows, downColumns] = [rows, columns].map((lines) =>
    mean(lines.flatMap((line) => line.slice(1).map((place, at) => cells.likeness(line[at], place)))),
  );
  const flickers = alongRows < 1 && alongRows >= downColumns;
  const [name, lines] = flickers ? ['loop', rows] : ['open', alongRows === 1 ? columns.slice(0, 1) : columns];
  return lines.map((line, index) => ({
    name: lines.length > 1 ? `${name} ${index + 1}` : name,
    style: flickers ? 'pingpong' : 'loop',
    repeat: flickers ? 'forever' : 1,
    lines: [{ cells: line.map((place) => cells.corner(place)) }],
  }));
}
