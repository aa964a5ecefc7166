/** Real sheets with stated grids, and more sheets made from their drawings. */
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { unionOf } from '../../shared/base/geometry.ts';
import { clearEverywhere } from '../../shared/image/color-key.ts';
import { createImage, cropInk, inkBounds } from '../../shared/image/image.ts';
import { decodePng } from '../../shared/image/png/decode.ts';
import type { GridSlicing } from '../../shared/project/schema.ts';
import { cutSheet } from '../../shared/slice/cut/cut-sheet.ts';
import { detectBackground } from '../../shared/slice/detect/background.ts';
import {
  generatedGridSheet,
  generatedLooseSheet,
  type KnownSheet,
  layOutOnGrid,
  paste,
} from '../support/generated-sheets.ts';
import { Dice } from '../support/generated-sheets-art.ts';

/** `list` is a JSON array of `{ path, grid }`. A path is from the list's folder, and a single picture is one cell. */
export function loadSheets(list: string): KnownSheet[] {
  const listed: { path: string; grid: GridSlicing }[] = JSON.parse(readFileSync(list, 'utf8'));
  return listed.map(({ path, grid }) => {
    const about = resolve(dirname(list), path);
    const image = decodePng(readFileSync(about), path);
    const key = detectBackground(image);
    return { image, key, grid, cells: cutSheet(clearEverywhere(image, key), grid).cells, about };
  });
}

const cellOf = ({ image, key, cells }: KnownSheet, index: number) =>
  clearEverywhere(cropInk(image, cells[index % cells.length]), key);

/** Half are cropped to their ink, so that they may touch. Some get a canvas with room to spare. */
function laidOutAnew(dice: Dice, sheet: KnownSheet): KnownSheet {
  const start = dice.whole(0, sheet.cells.length - 1);
  const drawings = Array.from({ length: dice.whole(3, 12) }, (_, at) => cellOf(sheet, start + at));
  const whole = { ...sheet.cells[0], x: 0, y: 0 };
  const area = (dice.chance(0.5) && unionOf(drawings.flatMap((it) => inkBounds(it, whole) ?? []))) || whole;
  let next = 0;
  const draw = () => cropInk(drawings[next++ % drawings.length], area);
  const made = layOutOnGrid(dice, { name: sheet.about, width: area.width, height: area.height, draw });
  if (made.key || made.grid?.by !== 'size' || dice.chance(0.7)) return made;
  const image = createImage(made.image.width + dice.whole(1, 64), made.image.height + dice.whole(0, 64));
  paste(image, made.image, 0, 0);
  return { ...made, image };
}

function oneCellOf(dice: Dice, sheet: KnownSheet): KnownSheet {
  const image = cellOf(sheet, dice.whole(0, sheet.cells.length - 1));
  return {
    image,
    cells: [{ x: 0, y: 0, width: image.width, height: image.height }],
    about: `a cell of ${sheet.about}`,
  };
}

/** Yields the real sheets, and many more made ones. The seeds are not those of the tests. */
export function* sheetsToFit(real: KnownSheet[]): Generator<KnownSheet> {
  const dice = new Dice(0);
  const small = real.filter(({ cells }) => cells.length > 2 && Math.max(cells[0].width, cells[0].height) <= 100);
  yield* real;
  for (let seed = 100_000; seed < 101_200; seed++) {
    yield generatedGridSheet(seed);
    if (seed % 4 === 0) yield generatedLooseSheet(seed);
    if (seed % 2 === 0) yield* [laidOutAnew(dice, dice.pick(small)), oneCellOf(dice, dice.pick(small))];
  }
}
