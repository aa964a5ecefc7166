/** A sheet that is sliced in the editor's form gets its pivots, and the offer of its strip or known layout. */
import { beforeEach, expect, test } from 'vitest';
import { edit, editor, select, undo } from '../../../renderer/core/document/editor.ts';
import { sourceCut } from '../../../renderer/core/document/source-cut.ts';
import { offerRoles } from '../../../renderer/features/drop-roles/offer.ts';
import { animateLayout, offeredLayout, recogniseSheet } from '../../../renderer/features/sheet/known-layout.ts';
import {
  finishSlicing,
  slicingDraft,
  startSlicing,
  trySlicing,
} from '../../../renderer/features/sheet/slicing/slicing.ts';
import { animateStrip, offersStrip } from '../../../renderer/features/sheet/strip.ts';
import { SKIN_ROLE } from '../../../renderer/features/skins/role.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import { entryName, pivotOf } from '../../../shared/project/queries.ts';
import { BLUE, draw, RED, tiled } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { rpgMakerWalker, walker, walkerSheet } from '../../support/walkers.ts';
import { confirmRoles, open, startOnFolder } from './linked-art.ts';

let disk: Awaited<ReturnType<typeof startOnFolder>>;
beforeEach(async () => {
  disk = await startOnFolder();
});

/** Slices a new sheet, with the first proposal unless a slicing is given. */
async function slice(name: string, image, slicing?) {
  const link = linkTo(disk.write(name, image));
  edit('link', (project) => void addSource(project, link, [image.width, image.height]));
  select({ sourceId: editor().project.sources.at(-1).id });
  await startSlicing();
  await trySlicing(slicing ?? slicingDraft().slicing);
  await finishSlicing();
  await recogniseSheet(sourceCut());
  return [
    ...new Set(
      editor()
        .project.sources.at(-1)
        .sprites.map((sprite) => pivotOf(sprite).join()),
    ),
  ];
}

const sets = ({ project } = editor()) =>
  project.sets.map(({ name, entries }) => `${name}: ${entries.map((entry) => entryName(project, entry))}`);

test('the pivot is at the feet, or in register with the set if that has the same character', async () => {
  const hero = walkerSheet([[0, 'right']], 3);
  expect(await slice('hero.png', hero, bySize(48, 48))).toEqual(['24,42']);
  await open(sheetProject(hero, bySize(48, 48), disk.write('hero.png', hero)));
  const attack = draw(80, 60, ...walker(0, 'right', 4).map(([x, y, ...rest]) => [x + 3, y + 10, ...rest]));
  expect(await slice('attack.png', attack, bySize(80, 60))).toEqual(['27,58']);
});

test("an RPG Maker sheet's characters become sets in one step", async () => {
  await slice('Actor.png', tiled([[rpgMakerWalker(0), rpgMakerWalker(1), undefined, undefined], []]));
  animateLayout();
  expect([sets(), offeredLayout()]).toEqual([['Actor: idle,walk', 'Actor 2: idle,walk'], undefined]);
  undo();
  expect([sets(), offeredLayout()?.name]).toEqual([[], 'RPG Maker']);
});

test('a layout is not offered for other cells than its own', async () => {
  await slice('$hero.png', rpgMakerWalker(), bySize(48, 96));
  expect(offeredLayout()).toBeUndefined();
});

const blocks = (color, ...places) => places.map(([x, y]) => [16 * x + 4, 16 * y + 4, 8, 12, color]);

test.each([
  ['Run (16x16).png', draw(16, 48, ...blocks(RED, [0, 0], [0, 1], [0, 2])), 'Run', 'xxx', 'forever'],
  ['glow.png', draw(80, 16, ...blocks(RED, [0, 0], [2, 0], [4, 0])), 'glow', 'x-x-x', 'forever'],
  ['spr_attack_strip3.png', draw(32, 32, ...blocks(RED, [0, 0], [1, 0], [0, 1])), 'attack', 'xxx', 1],
])('the strip %s is offered as one animation', async (file, image, name, frames, repeat) => {
  await slice(file, image, bySize(16, 16));
  expect(offersStrip()).toBe(true);
  animateStrip();
  const { animations } = editor().project;
  expect(animations).toMatchObject([{ name, repeat }]);
  expect(animations[0].frames.map(({ poses }) => (poses[0].sprite ? 'x' : '-')).join('')).toBe(frames);
  expect(offersStrip()).toBe(false);
});

test('a sheet of several rows is not offered as a strip', async () => {
  await slice('hero.png', draw(32, 32, ...blocks(RED, [0, 0], [1, 0], [0, 1], [1, 1])), bySize(16, 16));
  expect(offersStrip()).toBe(false);
});

test('a strip of another action is not taken for a skin, though a recolour is', async () => {
  const strip = (color) => draw(32, 16, ...blocks(color, [0, 0], [1, 0]));
  await open(sheetProject(strip(RED), bySize(16, 16), disk.write('hero-idle.png', strip(RED))));
  const offer = (name) =>
    offerRoles([SKIN_ROLE], [{ link: linkTo(disk.write(name, strip(BLUE))), size: [32, 16], files: [name] }]);
  expect(await offer('hero-hit.png')).toEqual([]);
  const recolour = offer('hero-idle-blue.png');
  await confirmRoles();
  expect(await recolour).toHaveLength(1);
});
