import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { corpusNeed } from '../../build/scripts/test-needs.ts';
import { draw, fromPng, toPng } from '../support/images.ts';
import { threeCharacters } from '../support/packs.ts';
import { expect, test } from './support/fixtures.ts';

/** Where each frame of a baked animation is drawn from the pivot, and where its drawing is on the page. */
function placements(player, name) {
  player.play(name, { restart: true });
  return Array.from({ length: player.timeline.frameCount }, (_, frame) => {
    player.seekFrame(frame);
    return player.placement();
  });
}

/** The same drawings in taller cells, further from the bottom. */
function inTallerCells({ width, height, data }) {
  const taller = draw(width, height + 21);
  taller.data.set(data, 8 * width * 4);
  return taller;
}

/** `sets` gives the names that each character's animations must get. The pack is in `pack`, within the folder. */
async function walkThrough(studio, sets) {
  const { page, folder } = studio;
  let actions = 0;
  const act = (action) => {
    actions++;
    return action;
  };

  await test.step('1. drop the folder, and see three sets playing', async () => {
    await act(studio.drop('pack'));
    for (const [set, names] of Object.entries(sets)) await studio.expectCards(set, ...names);
    const canvas = studio.card('attack').locator('canvas');
    const seen = new Set();
    const picture = () => canvas.evaluate((it) => it.toDataURL());
    // The default interval of a second can meet the same frames of a loop every time.
    await expect.poll(async () => seen.add(await picture()).size, { intervals: [40] }).toBeGreaterThan(2);
  });

  await test.step('2. confirm, which is one undo step', async () => {
    await act(studio.press('Enter'));
    await expect(studio.panel('Overview')).toBeVisible();
    await studio.press('Mod+z');
    await expect(page.getByRole('heading', { name: 'Drop a folder of art here' })).toBeVisible();
    await studio.press('Mod+Shift+z');
  });

  await test.step('4. draw a hurt box, and put it on all of the hero’s animations', async () => {
    const cards = studio.panel('Overview').getByRole('group', { name: 'hero' });
    await act(cards.getByRole('option', { name: /^idle/ }).dblclick());
    await act(studio.press('b'));
    await act(studio.dragOnStage([-5, -24], [5, -2]).then(() => studio.typeHere('hurt')));
    await act(studio.button('Put on all animations').click());
  });

  await test.step('5. save and bake, in under ten actions', async () => {
    await act(studio.save('game.flipbake'));
    await act(studio.bake());
    expect(actions).toBeLessThan(10);
    const hero = studio.baked('hero.flipbin');
    for (const name of sets.hero) {
      const box = {};
      hero.play(name);
      hero.box('hurt', box);
      expect(box, name).toMatchObject({ x: -5, y: -24, width: 10, height: 22 });
    }
  });

  await test.step('3. each character stands on one ground line, and a shared drawing stays put', async () => {
    for (const set of ['hero', 'hound']) {
      for (const name of ['idle', 'run']) {
        const feet = placements(studio.baked(`${set}.flipbin`), name).map(({ y, height }) => y + height);
        expect(Math.max(...feet), `${set} ${name}`).toBe(0);
      }
    }
    const ghost = studio.baked('ghost.flipbin');
    const [idle, ...others] = ['idle', 'appears', 'vanish'].map((name) => placements(ghost, name));
    const isSameDrawing = (a, b) => a.pageX === b.pageX && a.pageY === b.pageY && a.width > 0;
    for (const frames of others) {
      const shared = frames.filter((frame) => idle.some((other) => isSameDrawing(frame, other)));
      expect(shared).not.toEqual([]);
      for (const frame of shared) expect(idle).toContainEqual(frame);
    }
  });

  await test.step('6. a new strip joins the hero, in register', async () => {
    const run = readdirSync(join(folder, 'pack/hero')).find((name) => name.endsWith('run.png'));
    const added = `pack/hero/${run.replace('run', 'sprint')}`;
    writeFileSync(join(folder, added), toPng(inTallerCells(fromPng(readFileSync(join(folder, 'pack/hero', run))))));
    await studio.drop(added);
    await studio.expectCards('hero', 'sprint');
    await studio.press('Enter');
    await expect(studio.row('sprint')).toBeVisible();
    await studio.bake();
    await expect.poll(() => studio.baked('hero.flipbin').set.has('sprint')).toBe(true);
    const hero = studio.baked('hero.flipbin');
    expect(placements(hero, 'sprint')).toEqual(placements(hero, 'run'));
  });
}

test('from a bought pack to three characters', async ({ folder, launch }) => {
  for (const [name, bytes] of Object.entries(threeCharacters())) {
    mkdirSync(dirname(join(folder, 'pack', name)), { recursive: true });
    writeFileSync(join(folder, 'pack', name), bytes);
  }
  await walkThrough(await launch(), {
    ghost: ['appears', 'idle', 'vanish'],
    hero: ['attack', 'idle', 'run'],
    hound: ['idle', 'run'],
  });
});

test('from the corpus’s gothic pack to three characters', async ({ folder, launch }) => {
  const { path = '', missing } = corpusNeed();
  const pack = join(path, 'packs/gothic');
  test.skip(missing !== undefined || !existsSync(pack), missing ?? 'the corpus has no packs/gothic');
  cpSync(pack, join(folder, 'pack'), { recursive: true });
  await walkThrough(await launch(), {
    ghost: ['appears', 'idle', 'shriek', 'vanish'],
    hero: ['attack', 'idle', 'jump', 'run'],
    hound: ['idle', 'jump', 'run', 'walk'],
  });
});
