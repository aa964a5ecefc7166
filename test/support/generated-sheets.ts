/** Seeded sheets whose right slicing is known, and the judge of a proposal. */

import type { Rect } from '../../shared/base/geometry.ts';
import { clearEverywhere } from '../../shared/image/color-key.ts';
import { createImage, cropInk, type Image, inkBounds, pixelsOf } from '../../shared/image/image.ts';
import type { AutoSlicing, ColorKey, GridSlicing } from '../../shared/project/schema.ts';
import { cutSheet } from '../../shared/slice/cut/cut-sheet.ts';
import { type Artist, Dice, STYLES } from './generated-sheets-art.ts';

export interface KnownSheet {
  image: Image;
  key?: ColorKey;
  /** Left out for a sheet that has none. */
  grid?: GridSlicing;
  /** The cells or boxes that hold a drawing. */
  cells: Rect[];
  about: string;
}

export interface Artwork {
  name: string;
  width: number;
  height: number;
  draw: Artist;
}

const KEYS = ['#ff00ff', '#00ff00', '#ffffff', '#00e0e0'];
const LAYOUTS = ['plain', 'plain', 'plain', 'plain', 'spacing', 'gutters', 'unused area', 'lines', 'fractional'];
const STYLE_NAMES = [...Object.keys(STYLES), 'figures', 'figures', 'wide cells'] as (keyof typeof STYLES)[];

export function generatedGridSheet(seed: number): KnownSheet {
  const dice = new Dice(seed);
  const name = dice.pick(STYLE_NAMES);
  const isTiles = name.startsWith('tiles');
  const side = () => (dice.chance(isTiles ? 0.9 : 0.55) ? dice.pick([16, 16, 24, 32, 32, 48, 64]) : dice.whole(13, 70));
  const height = side() * (name === 'smoke' || name === 'wide cells' ? 2 : 1);
  const usualWidth = dice.chance(isTiles ? 0.9 : 0.5) ? height : Math.round(height * dice.between(0.6, 1.4));
  const width = name === 'wide cells' ? Math.round(height * dice.pick([1, 1.5, 2, 2.43])) : usualWidth;
  return layOutOnGrid(dice, { name, width, height, draw: STYLES[name](dice, width, height) });
}

export function layOutOnGrid(dice: Dice, { name, width, height, draw }: Artwork): KnownSheet {
  const isTiles = name.startsWith('tiles');
  const drawn = dice.pick(LAYOUTS);
  const layout = drawn === 'fractional' && (isTiles || Math.min(width, height) < 24) ? 'plain' : drawn;
  const strip = dice.chance(0.25);
  const upright = strip && dice.chance(0.15);
  const [length, depth] = [dice.whole(3, 10), strip ? 1 : dice.whole(2, 7)];
  const [columns, rows] = upright ? [depth, length] : [length, depth];
  const spacing =
    { spacing: dice.pick([1, 1, 2, 4]), gutters: dice.whole(0, 6), lines: dice.pick([1, 1, 2]) }[layout] ?? 0;
  const margin =
    { gutters: dice.pick([spacing, dice.whole(1, 10)]), lines: dice.pick([spacing, spacing, 0]) }[layout] ?? 0;
  const [sheetWidth, sheetHeight] = [
    [columns, width],
    [rows, height],
  ].map(([count, cell]) => {
    const exact = 2 * margin + count * (cell + spacing) - spacing;
    if (layout === 'fractional') return exact + dice.whole(0, count - 1);
    return layout === 'unused area' && count > 1 ? 2 ** Math.ceil(Math.log2(exact)) : exact;
  });
  const gutters: Pick<GridSlicing, 'margin' | 'spacing'> = { margin: [margin, margin], spacing: [spacing, spacing] };
  const fractional = layout === 'fractional';
  const grid: GridSlicing = fractional
    ? { by: 'count', columns, rows, ...gutters }
    : { by: 'size', width, height, ...gutters };
  const [pitchX, pitchY] = fractional
    ? [sheetWidth / columns, sheetHeight / rows]
    : [width + spacing, height + spacing];

  const image = createImage(sheetWidth, sheetHeight);
  if (layout === 'lines') pixelsOf(image).fill(dice.pick([0xff000000, 0xff0000ff, 0xff808080]));
  const filling = strip ? 'full' : dice.pick(['full', 'full', 'part-filled', 'ragged', 'ragged', 'holes']);
  const fullRow = dice.whole(0, rows - 1);
  const oneAction = name === 'smoke' || upright || dice.chance(0.2);
  for (let row = 0; row < rows; row++) {
    const short = filling === 'ragged' ? row !== fullRow : filling === 'part-filled' && row === rows - 1;
    const frames = short ? dice.whole(1, columns) : columns;
    for (let column = 0; column < columns; column++) {
      const empty = column >= frames || (filling === 'holes' && row !== fullRow && dice.chance(0.25));
      const phase = oneAction ? (row * columns + column) / (rows * columns) : column / frames;
      const frame = empty ? createImage(width, height) : draw(oneAction ? 0 : row, phase);
      paste(image, frame, margin + Math.round(column * pitchX), margin + Math.round(row * pitchY));
    }
  }
  const { cells } = cutSheet(image, grid);
  const keyed = name !== 'smoke' && dice.chance(0.2);
  return { ...(keyed ? onBackground(dice, image) : { image }), grid, cells, about: `${name}, ${layout}, ${filling}` };
}

/** Trimmed drawings in rows at uneven distances, some with a small piece just clear of the body. */
export function generatedLooseSheet(seed: number): KnownSheet {
  const dice = new Dice(seed);
  const side = dice.whole(28, 64);
  const packed = dice.chance(0.35);
  const artist = STYLES[packed ? 'icons' : 'figures'](dice, side, side);
  const canvas = createImage(side * 16, side * 8);
  const cells: Rect[] = [];
  const gap = () => (packed ? 1 : dice.whole(6, 20));
  for (let row = dice.whole(2, 4), y = gap(); row > 0; row--) {
    for (let count = dice.whole(4, 8), x = gap(); count > 0; count--) {
      const frame = artist(row, dice.between(0, 1));
      const [body] = cutSheet(frame, { by: 'islands', merge: 0 }).cells.sort((a, b) => b.height - a.height);
      paste(canvas, cropInk(frame, body), x, y);
      const cell = { ...body, x, y };
      if (!packed && dice.chance(0.15)) {
        const pixels = pixelsOf(canvas);
        let level = y;
        while (pixels[level * canvas.width + x + cell.width - 1] === 0) level++;
        cell.width += dice.whole(1, 3) + 3;
        pixels.fill(0xff909090, level * canvas.width + x + cell.width - 3, level * canvas.width + x + cell.width);
      }
      cells.push(cell);
      x += cell.width + gap();
    }
    y = Math.max(...cells.map((cell) => cell.y + cell.height)) + gap();
  }
  const width = Math.max(...cells.map((cell) => cell.x + cell.width)) + gap();
  const height = Math.max(...cells.map((cell) => cell.y + cell.height)) + gap();
  const image = cropInk(canvas, { x: 0, y: 0, width, height });
  return { ...(dice.chance(0.4) ? onBackground(dice, image) : { image }), cells, about: packed ? 'packed' : 'uneven' };
}

export function paste(sheet: Image, frame: Image, x: number, y: number): void {
  const [to, from] = [pixelsOf(sheet), pixelsOf(frame)];
  for (let row = 0; row < frame.height; row++) {
    to.set(from.subarray(row * frame.width, (row + 1) * frame.width), (y + row) * sheet.width + x);
  }
}

function onBackground(dice: Dice, image: Image): Pick<KnownSheet, 'image' | 'key'> {
  const color = dice.pick(KEYS);
  const background = Buffer.from(`${color.slice(1)}ff`, 'hex').readUInt32LE();
  const pixels = pixelsOf(image);
  for (let at = 0; at < pixels.length; at++) pixels[at] = pixels[at] >>> 24 ? pixels[at] | 0xff000000 : background;
  return { image, key: { color, tolerance: 0 } };
}

/** Whether the slicing has the sheet's pitch, where it has a grid, and the same ink in each cell. */
export function slicesRightly(sheet: KnownSheet, slicing: AutoSlicing): boolean {
  if (!hasPitch(sheet, slicing)) return false;
  const image = clearEverywhere(sheet.image, sheet.key);
  const inkOf = (cells: Rect[]) =>
    cells.flatMap((cell) => (inkBounds(image, cell) ? JSON.stringify(inkBounds(image, cell)) : []));
  return inkOf(cutSheet(image, slicing).cells).sort().join() === inkOf(sheet.cells).sort().join();
}

function hasPitch({ image, grid, cells }: KnownSheet, slicing: AutoSlicing): boolean {
  if (!grid) return true;
  if (slicing.by === 'islands') return false;
  const [found, stated] = [pitchOf(image, slicing), pitchOf(image, grid)];
  // A lone row or column has no pitch to find.
  const repeats = (['x', 'y'] as const).map((axis) => cells.some((cell) => cell[axis] !== cells[0][axis]));
  return [0, 1].every((axis) => !repeats[axis] || Math.abs(found[axis] - stated[axis]) < 0.01);
}

function pitchOf({ width, height }: Image, slicing: GridSlicing): number[] {
  const { margin, spacing } = slicing;
  if (slicing.by === 'size') return [slicing.width + spacing[0], slicing.height + spacing[1]];
  return [(width - 2 * margin[0] + spacing[0]) / slicing.columns, (height - 2 * margin[1] + spacing[1]) / slicing.rows];
}
