/** Known layouts on real art. The corpus has no RPG Maker sheet, so its walkers are laid out as some, and as look-alikes. */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import { join } from '../../../shared/base/path.ts';
import { cropInk } from '../../../shared/image/image.ts';
import { decodePng } from '../../../shared/image/png/decode.ts';
import { recogniseLayout } from '../../../shared/slice/layouts/recognise.ts';
import { tiled } from '../../support/images.ts';

const corpus = corpusNeed();
const read = (path: string) => decodePng(readFileSync(join(corpus.path ?? '', path)), path);
const pngsIn = (folder: string) =>
  corpus.missing
    ? []
    : readdirSync(join(corpus.path ?? '', folder), { recursive: true })
        .filter((name) => name.endsWith('.png'))
        .map((name) => `${folder}/${name}`);
const actionsOf = (image, fileName?: string) =>
  recogniseLayout(image, { fileName })?.characters.map(({ actions }) => actions.map(({ name }) => name).join());

/** A walker's drawings by facing, each as a step, the standing pose and the other step. */
function walkerIn(path: string) {
  const sheet = read(path);
  const cell = (side: number, column: number, row: number) =>
    cropInk(sheet, { x: side * column, y: side * row, width: side, height: side });
  const linesOf = (facings: string[], drawingsAt) =>
    Object.fromEntries(facings.map((name, at) => [name, drawingsAt(at)]));
  if (path.includes('lpc'))
    return linesOf(['up', 'left', 'down', 'right'], (at) => [3, 0, 7].map((column) => cell(64, column, 8 + at)));
  if (path.includes('ninja'))
    return linesOf(['down', 'up', 'left', 'right'], (at) => [1, 0, 3].map((row) => cell(16, at, row)));
  return linesOf(['down', 'left', 'up', 'right'], (at) => [1, 0, 3].map((row) => cell(48, at, row)));
}

const NINJAS = [1, 2, 3, 5, 9, 13, 20, 21].map((number) => `packs/ninja/characters/${number}.png`);
const WALKERS = [...NINJAS, 'packs/lpc/body.png', 'packs/lpc/body-orc.png', 'sheets/charwalk.png'];
const RPG_MAKER = ['down', 'left', 'right', 'up'];

describe.skipIf(corpus.missing)('known layouts on the corpus', () => {
  const WHOLE = 'idle,spellcast,thrust,walk,slash,shoot,hurt';
  const PARTIAL = {
    'weapon-dagger': 'idle,walk,slash',
    'weapon-spear': 'idle,thrust,walk',
    'weapon-longsword-oversize': 'slash',
  };

  test.each(pngsIn('packs/lpc'))('%s has the actions that it draws', (path) => {
    const name = path.replace(/^.*\/|\.png$/g, '');
    expect(actionsOf(read(path), `${name}.png`)).toEqual([PARTIAL[name] ?? WHOLE]);
  });

  test.each([
    ['body', 'hero.png', 8, 9, 'idle,walk'],
    ['body', 'slash.png', 12, 6, 'slash'],
    ['body', 'hero.png', 12, 6, undefined],
    ['body-orc', 'orc.png', 0, 7, 'spellcast'],
    ['hair-plain', 'walkcycle/hair.png', 8, 9, 'idle,walk'],
  ])('one action of %s, as %s from row %i', (sheet, fileName, row, columns, actions) => {
    const image = cropInk(read(`packs/lpc/${sheet}.png`), { x: 0, y: 64 * row, width: 64 * columns, height: 256 });
    expect(actionsOf(image, fileName)?.[0]).toBe(actions);
  });

  test('no other sheet has a layout', () => {
    const others = ['sheets', 'atlas', 'packs/ninja', 'packs/gothic'].flatMap(pngsIn);
    expect(others.filter((path) => recogniseLayout(read(path), { fileName: path }))).toEqual([]);
  });

  test.each(WALKERS)('%s is RPG Maker’s in that order, and in no other', (path) => {
    const walker = walkerIn(path);
    const sheet = (facings: string[], columns = [0, 1, 2]) =>
      tiled(facings.map((name) => columns.map((at) => walker[name][at])));
    expect(actionsOf(sheet(RPG_MAKER))).toEqual(['idle,walk']);
    const others = {
      'facings in turn': sheet(['up', 'right', 'down', 'left']),
      'sides last': sheet(['down', 'up', 'left', 'right']),
      'four frames': sheet(RPG_MAKER, [0, 1, 2, 1]),
      'six frames': sheet(RPG_MAKER, [0, 1, 2, 2, 1, 0]),
      'standing first': sheet(RPG_MAKER, [1, 0, 2]),
    };
    expect(Object.keys(others).filter((name) => actionsOf(others[name]))).toEqual([]);
  });

  test('eight walkers are eight characters', () => {
    const blocks = NINJAS.map(walkerIn).map((walker) => tiled(RPG_MAKER.map((name) => walker[name])));
    expect(actionsOf(tiled([blocks.slice(0, 4), blocks.slice(4)]))).toHaveLength(8);
  });
});
