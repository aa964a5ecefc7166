import { expect, test } from 'vitest';
import { assemble, celChunk, layerChunk } from '../support/aseprite-file.ts';
import { expectRefusal, flipbake } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { draw, toPng } from '../support/images.ts';
import { sheet } from '../support/packs.ts';
import { BODY, hats, POSES, swords } from '../unit/bake/parts/fighter.ts';

const IMPORT = ['import', '-o', 'hero.flipbake'];
const withParts = (...parts) => parts.flatMap((part) => ['--part', part]);

function bakedSlots(folder) {
  expect(flipbake(folder, 'bake', 'hero.flipbake').status).toBe(0);
  return JSON.parse(flipbake(folder, 'inspect', 'baked/hero.flipbin', '--json').stdout).slots;
}

test('parts are named after their files, in slots of the order given', () => {
  const hat = toPng(hats(POSES));
  const folder = tempFolder({
    'hero.png': toPng(BODY),
    'cap.png': hat,
    'hood.png': hat,
    'sword.png': toPng(swords(3, 96)),
    'pack 1/wand.png': toPng(swords(4, 96)),
    'small.png': toPng(draw(30, 30)),
  });
  const args = [...IMPORT, 'hero.png', '--grid', '32'];
  expectRefusal(
    folder,
    [...args, ...withParts('head=cap.png', 'head=small.png')],
    'small.png has nothing drawn in it.',
  );
  expectRefusal(
    folder,
    [...args, ...withParts('hand=pack 1/wand.png')],
    'wand.png fits in several ways (96 × 96 cells, on "row 1"; 96 × 96 cells, on "row 3"); name it after its animation, or add it in the editor.',
  );
  expect(flipbake(folder, ...args, ...withParts('head=cap.png', 'hand=sword.png', 'head=hood.png'))).toMatchObject({
    status: 0,
    stderr: 'sword.png: It was taken as 96 × 96 cells, on "row 2"; if that is wrong, add it in the editor.\n',
  });
  expect(bakedSlots(folder)).toEqual([
    { name: 'head', parts: ['cap', 'hood'], initial: 'cap' },
    { name: 'hand', parts: ['sword'], initial: 'sword' },
  ]);
});

test("a folder with a file for each of the body's makes one part", () => {
  const [walk, run] = [POSES.slice(0, 4), POSES.slice(8)];
  const folder = tempFolder({
    'body/walk.png': toPng(sheet(walk)),
    'body/run.png': toPng(sheet(run)),
    'cap/walk.png': toPng(hats(walk)),
    'cap/run.png': toPng(hats(run)),
  });
  expect(flipbake(folder, ...IMPORT, 'body', '--set', 'hero', '--grid', '32', '--part', 'head=cap').status).toBe(0);
  expect(bakedSlots(folder)).toEqual([{ name: 'head', parts: ['cap'], initial: 'cap' }]);
});

test("the body's own file gives the layer of the slot's name", () => {
  const cels = (pose) => [celChunk(sheet([pose])), celChunk(swords(1, 32), { layer: 1 })];
  const layers = [layerChunk({ name: 'body' }), layerChunk({ name: 'sword' })];
  const folder = tempFolder({ 'hero.aseprite': assemble({ width: 32, height: 32 }, [...layers, ...cels(0)], cels(1)) });
  expect(flipbake(folder, ...IMPORT, 'hero.aseprite', '--part', 'sword=hero.aseprite').status).toBe(0);
  expect(bakedSlots(folder)).toEqual([{ name: 'sword', parts: ['sword'], initial: 'sword' }]);
});
