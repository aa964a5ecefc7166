/** Lists the ways in which art of another size could lie on a source's sprites. */
import { type Point, type Rect, type Size, unionOf } from '../../base/geometry.ts';
import { type Image, inkBounds, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import { gridPlace, type PartCells } from '../../project/parts.ts';
import type { Source, Sprite } from '../../project/schema.ts';
import { liveSprites } from '../art/part-drawings.ts';

export interface CellGuess {
  cells: PartCells;
  /** The sprites that have a cell in the art. */
  covered: Sprite[];
  /** For each of those that has a drawing, the gap in pixels between the bounds of that and of the body. */
  gaps: Map<Sprite, number>;
  /** Whether those are whole rows or whole columns of the source. */
  isInLines: boolean;
}

/** Art as a grid. `drawn` has each cell that is not blank, with its ink measured from the cell's corner. */
interface ArtGrid {
  cell: Size;
  columns: number;
  rows: number;
  drawn: (Point & { ink: Rect })[];
}

/** A cell is at most this many times as wide or as high as the body's. */
const LARGEST_CELL = 8;
/** A grid is wrong if its lines cut through more than this share of the drawings. */
const MOST_CUT = 0.25;

const upTo = (length: number) => [...Array(length).keys()];

function countCuts(image: Image, { width, height }: Size): number {
  const pixels = pixelsOf(image);
  const isCut = (start: number, step: number, length: number, across: number) => {
    for (let at = start; at < start + step * length; at += step) {
      if (pixels[at] > LAST_TRANSPARENT && pixels[at - across] > LAST_TRANSPARENT) return true;
    }
    return false;
  };
  let cuts = 0;
  for (let y = 0; y < image.height; y += height) {
    for (let x = 0; x < image.width; x += width) {
      const corner = y * image.width + x;
      if ((x > 0 && isCut(corner, image.width, height, 1)) || (y > 0 && isCut(corner, 1, width, image.width))) cuts++;
    }
  }
  return cuts;
}

function gridOfSheet(image: Image, cell: Size): ArtGrid[] {
  const [columns, rows] = [image.width / cell.width, image.height / cell.height];
  const cuts = countCuts(image, cell);
  if (cuts > MOST_CUT * columns * rows) return [];
  const drawn = upTo(columns * rows).flatMap((index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const area = { ...cell, x: x * cell.width, y: y * cell.height };
    const ink = inkBounds(image, area);
    return ink ? { x, y, ink: { ...ink, x: ink.x - area.x, y: ink.y - area.y } } : [];
  });
  return cuts > MOST_CUT * drawn.length ? [] : [{ cell, columns, rows, drawn }];
}

function gridsOfSheet(image: Image, least: Size): ArtGrid[] {
  const sides = (length: number, side: number) =>
    upTo(Math.min(length, LARGEST_CELL * side) + 1).filter((each) => each >= side && length % each === 0);
  return sides(image.width, least.width).flatMap((width) =>
    sides(image.height, least.height).flatMap((height) => gridOfSheet(image, { width, height })),
  );
}

function gridOfFrames(images: readonly Image[], least: Size): ArtGrid[] {
  const [{ width, height }] = images;
  const isEven = images.every((image) => image.width === width && image.height === height);
  if (!isEven || width < least.width || height < least.height) return [];
  const drawn = images.flatMap((image, x) => {
    const ink = inkBounds(image, { x: 0, y: 0, width, height });
    return ink ? { x, y: 0, ink } : [];
  });
  return [{ cell: { width, height }, columns: images.length, rows: 1, drawn }];
}

/** The body in the middle of the larger cell comes first. Then on its bottom edge, and in its top left corner. */
function offsetsOf(cell: Size, sprite: Size): [number, number][] {
  const [right, down] = [-Math.floor((sprite.width - cell.width) / 2), -Math.floor((sprite.height - cell.height) / 2)];
  const offsets: [number, number][] = [
    [0, 0],
    [0, down + sprite.height - cell.height],
    [right + 0, down + 0],
  ];
  return [...new Map(offsets.map((offset) => [offset.join(), offset])).values()];
}

function gapBetween(sprite: Sprite, ink: Rect, { width, height, offset }: PartCells): number {
  const [left, top, inkWidth, inkHeight] = sprite.ink;
  const x = ink.x + Math.floor((sprite.width - width) / 2) + offset[0];
  const y = ink.y + Math.floor((sprite.height - height) / 2) + offset[1];
  return Math.max(0, left - x - ink.width, x - left - inkWidth, top - y - ink.height, y - top - inkHeight);
}

/** Each guess puts every drawing on a sprite, unless the art is the source's grid with more rows or columns. */
export function* guessCells(source: Source, images: readonly Image[]): Generator<CellGuess> {
  const placed = liveSprites(source).map((sprite) => ({ ...gridPlace(source, sprite), sprite }));
  const used = unionOf(placed.map(({ x, y }) => ({ x, y, width: 1, height: 1 })));
  const least = unionOf(placed.map(({ sprite }) => ({ ...sprite, x: 0, y: 0 })));
  if (!used || !least) return;
  const [columns, rows] = [used.x + used.width, used.y + used.height];
  const byPlace = new Map(placed.map(({ x, y, sprite }) => [y * columns + x, sprite]));
  // Such a sheet was exported with a border, or cropped. It is not a block of other cells.
  const isNearlySameSize =
    source.slicing &&
    Math.abs(images[0].width - source.size[0]) < least.width &&
    Math.abs(images[0].height - source.size[1]) < least.height;

  for (const grid of source.slicing ? gridsOfSheet(images[0], least) : gridOfFrames(images, least)) {
    const coversAll = grid.columns >= columns && grid.rows >= rows;
    if (isNearlySameSize && (grid.columns !== columns || grid.rows !== rows)) continue;
    const starts = coversAll ? [0] : upTo(columns * rows);
    for (const start of starts) {
      const [left, top] = [start % columns, Math.floor(start / columns)];
      const spriteAt = ({ x, y }: Point) => (left + x < columns ? byPlace.get(start + y * columns + x) : undefined);
      if (!coversAll && !grid.drawn.every(spriteAt)) continue;
      const inRows = placed.filter(({ y }) => y >= top && y < top + grid.rows);
      const inColumns = placed.filter(({ x }) => x >= left && x < left + grid.columns);
      const inside = inRows.filter(({ x }) => x >= left && x < left + grid.columns);
      if (inside.length === 0) continue;
      const [{ sprite, x, y }] = inside;
      const anchor = coversAll ? undefined : { sprite: sprite.id, column: x - left, row: y - top };
      // Frames make one row, so any run of them would be whole columns.
      const isInLines = inside.length === inRows.length || (rows > 1 && inside.length === inColumns.length);
      for (const offset of offsetsOf(grid.cell, least)) {
        const cells = { ...grid.cell, offset, ...(anchor && { anchor }) };
        const gaps = new Map<Sprite, number>();
        for (const cell of grid.drawn) {
          const under = spriteAt(cell);
          if (under) gaps.set(under, gapBetween(under, cell.ink, cells));
        }
        yield { cells, covered: inside.map((each) => each.sprite), gaps, isInLines };
      }
    }
  }
}
