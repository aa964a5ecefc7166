/** Adding many skins, recolouring, and choosing layers, in the editor. */
import { beforeEach, expect, test } from 'vitest';
import {
  currentAnimation,
  currentSet,
  currentSkin,
  editor,
  select,
  undo,
} from '../../../renderer/core/document/editor.ts';
import { previewOf } from '../../../renderer/core/playback/preview.ts';
import { cancelCasting, chooseUse, correct, useCasting } from '../../../renderer/features/drop-roles/casting.ts';
import { addLayersSkin, showSkinLayer } from '../../../renderer/features/skins/layers.ts';
import { addRecolor, setColor } from '../../../renderer/features/skins/recoloring.ts';
import { colorsIn } from '../../../shared/image/recolor.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { asepriteFile } from '../../support/aseprite-file.ts';
import { draw } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { casting, confirmRoles, eventually, lookAtArt, open, startOnFolder } from './linked-art.ts';

const [RED, GREEN, BLUE, FLAT] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [128, 128, 255, 255],
];

/** Three cells a row, each with a body of this size. */
const sheet = (color, [width, height] = [10, 12], rows = 3) =>
  draw(
    48,
    16 * rows,
    ...Array.from({ length: 3 * rows }, (_, n) => [16 * (n % 3) + 2, 16 * Math.floor(n / 3) + 2, width, height, color]),
  );

let disk: Awaited<ReturnType<typeof startOnFolder>>;
beforeEach(async () => {
  disk = await startOnFolder();
});

const openTown = () => open(sheetProject(sheet(RED), bySize(16, 16), disk.write('town/1.png', sheet(RED))));
const skinNames = () => currentSet().skins.map(({ name }) => name);
const colorsOnStage = () =>
  colorsIn(
    previewOf(editor().project, currentAnimation(), currentSet()).pages.map((image) => ({
      image,
      area: { x: 0, y: 0, ...image },
    })),
  );

test('a folder of fifty is offered on one screen, and added in one step', async () => {
  await openTown();
  for (let n = 2; n <= 52; n++)
    disk.write(`town/${n}.png`, sheet([n, 90, 9, 255], [8 + (n % 6), 10 + (n % 5)], n === 4 ? 2 : 3));
  const dropping = disk.drop('town');
  correct((await casting()).entries[0], 'name', 'baker');
  const offered = await confirmRoles();
  await dropping;
  expect(offered.filter((line) => !line.endsWith(': skin'))).toEqual([
    '4.png: none: 4.png is 48 × 32, but stands in for 1.png, which is 48 × 48; export it at that size.',
  ]);
  expect([skinNames().length, ...skinNames().slice(0, 3)]).toEqual([50, 'baker', '3', '5']);
  expect([editor().project.sources.length, editor().past.map(({ label }) => label)]).toEqual([1, ['add 50 skins']]);
  undo();
  expect(skinNames()).toEqual([]);
});

test('each file is proposed for the role that it looks like, and cancelling changes nothing', async () => {
  await openTown();
  const files = {
    'town/bumps.png': sheet(FLAT),
    'town/guard.png': sheet(BLUE),
    'town/1_normal.png': sheet(GREEN),
    'fx/spark.png': draw(7, 7, [1, 1, 3, 3, RED]),
  };
  for (const [name, image] of Object.entries(files)) disk.write(name, image);
  const dropping = disk.drop(...Object.keys(files));
  const { entries } = await casting();
  expect(entries.map(({ use }) => use)).toEqual(['art', 'map', 'map', 'skin']);
  await chooseUse([entries[2].file], 'skin');
  expect(useCasting.getState().casting.entries[2]).toMatchObject({ use: 'skin', offer: { name: 'bumps' } });
  cancelCasting();
  await expect(dropping).rejects.toThrow();
  expect(editor().past).toEqual([]);
});

test('a recolour shows as it is changed, follows a repaint, and can be recoloured in turn', async () => {
  await openTown();
  select({ animationId: editor().project.animations[0].id });
  addRecolor();
  setColor('#ff0000', '#0000ff');
  await eventually(() => expect(colorsOnStage()).toEqual(['#0000ff']));
  const repaint = sheet(RED);
  repaint.data.set(GREEN, 4 * (48 * 5 + 5));
  disk.write('town/1.png', repaint);
  await lookAtArt();
  await eventually(() => expect(colorsOnStage()).toEqual(['#0000ff', '#00ff00']));

  addRecolor();
  setColor('#00ff00', '#ffffff');
  await eventually(() => expect(colorsOnStage()).toEqual(['#0000ff', '#ffffff']));
  expect(currentSet().skins.map(({ colors }) => colors.length)).toEqual([1, 2]);
  select({ skinId: undefined });
  expect(colorsOnStage()).toEqual(['#ff0000', '#00ff00']);
});

test("a skin chooses layers of the set's own file", async () => {
  const layers = [{ name: 'hat', visible: false, images: [draw(8, 8, [1, 1, 6, 2, BLUE])] }];
  const frames = [{ duration: 100, image: draw(8, 8, [1, 1, 6, 6, RED]) }];
  disk.write('hero.aseprite', asepriteFile({ width: 8, height: 8, layers, frames }));
  await disk.drop('hero.aseprite');
  await lookAtArt();
  addLayersSkin();
  await showSkinLayer('hat', true);
  await eventually(() => expect(colorsOnStage()).toEqual(['#ff0000', '#0000ff']));
  const path = `${disk.folder}/a.flipbake`;
  const saved = parseProject(Buffer.from(serializeProject(editor().project, path)), path);
  expect(saved.sets[0].skins[0].sheets).toMatchObject([{ layers: [{ path: 'hat', visible: true }] }]);
  select({ skinId: undefined });
  expect([currentSkin(), colorsOnStage()]).toEqual([undefined, ['#ff0000']]);
});
