/** Evidence for a grid from outside the pixels. */
import type { Size } from '../../../base/geometry.ts';
import type { Measures } from '../score.ts';
import { cellOf, countOf, type Division } from './axis-layouts.ts';

export interface SlicingHints {
  fileName?: string;
  /** The cell sizes first proposed for the other sheets of the same folder. */
  siblingCells?: Size[];
}

export interface HintReader {
  /** Every width and height of a cell that the hints suggest. */
  sides: number[];
  measure(sheet: Size, across: Division, down: Division): Measures;
}

/**
 * In a file's name, "32x48" is a cell's size or, less often, the numbers of columns and rows. "16px" is a square cell, and
 * "strip8" is eight cells, which may wrap. The strips of one character often share only their pitch, so a sibling's cell
 * is compared along the axes that are divided. The sheet that is measured is `scale` times smaller than its file.
 */
export function readHints({ fileName = '', siblingCells = [] }: SlicingHints, scale: number): HintReader {
  const name = fileName.replace(/^.*[\\/]/, '');
  const numbersIn = (pattern: RegExp) => [...name.matchAll(pattern)].map((match) => match.slice(1).map(Number));
  const pairs = numbersIn(/(\d+)\s?[x×]\s?(\d+)/gi);
  const sizes = [...pairs, ...numbersIn(/(\d+)\s?px/gi).map(([side]) => [side, side])];
  const lengths = numbersIn(/strip[ _-]?(\d+)/gi).flat();
  const siblings = [...new Map(siblingCells.map((cell) => [`${cell.width}x${cell.height}`, cell])).values()];
  return {
    sides: [...sizes.flat(), ...siblings.flatMap(({ width, height }) => [width, height])].map((side) => side / scale),
    measure(sheet, across, down) {
      const [width, height] = [cellOf(across) * scale, cellOf(down) * scale];
      const isWhole = across.used * down.used === 1;
      const likeSiblings = siblings.some(
        (cell) =>
          (cell.width === width || (across.used === 1 && !isWhole)) &&
          (cell.height === height || (down.used === 1 && !isWhole)),
      );
      // A name often gives the size of the whole sheet, which says nothing of its cells.
      if (isWhole) return { likeSiblings: Number(likeSiblings) };
      const [columns = 0, rows = 0] = [countOf(sheet.width, across), countOf(sheet.height, down)];
      const isSized = sizes.some((size) => size[0] === width && size[1] === height);
      const isStrip = lengths.some((length) => columns <= length && rows > 0 && rows === Math.ceil(length / columns));
      const isCounted = pairs.some((pair) => pair[0] === columns && pair[1] === rows);
      return {
        named: isSized ? 1 : Number(isCounted) / 2,
        namedStrip: Number(isStrip),
        likeSiblings: Number(likeSiblings),
      };
    },
  };
}
