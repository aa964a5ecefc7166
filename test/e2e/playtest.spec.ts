import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusNeed } from '../../build/scripts/test-needs.ts';
import { withCountedIds } from '../../examples/knight/draw/counted-ids.ts';
import { addAnimations } from '../../shared/project/edits/animations.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { draw, toPng } from '../support/images.ts';
import { bySize, sheetProject } from '../support/projects.ts';
import { linesOf, walkerSheet } from '../support/walkers.ts';
import { expect, test } from './support/fixtures.ts';
import { Playtest } from './support/playtest.ts';
import { rendersDuring, watchRenders } from './support/renders.ts';

const BODY = [200, 30, 30, 255] as const;
const REPAINTED = [30, 200, 200, 255] as const;
const GOLD = [250, 200, 0, 255] as const;
const SWORD = [250, 0, 250, 255] as const;

/** Three cells of 16 px: a body, a wider one, and a sword that starts at its pivot and points right. */
const sheet = (body: readonly [number, number, number, number]) =>
  draw(48, 16, [6, 4, 4, 12, body], [22, 4, 6, 12, body], [40, 14, 6, 2, SWORD]);

/** "idle", "run" with a step on each frame, and a "slash" of 300 ms. It is baked in every way that a canvas finds awkward. */
function writeFencer(folder: string): void {
  writeFileSync(join(folder, 'hero.png'), toPng(sheet(BODY)));
  writeFileSync(join(folder, 'gold.png'), toPng(sheet(GOLD)));
  const project = sheetProject(sheet(BODY), bySize(16, 16), join(folder, 'hero.png'));
  const [set] = project.sets;
  project.animations = [];
  set.entries = [];
  addAnimations(project, set.id, [
    { name: 'idle', sprites: ['s1'], frameMs: 60_000 },
    { name: 'run', sprites: ['s1', 's2'], frameMs: 40 },
    { name: 'slash', sprites: ['s1', 's2', 's1'], frameMs: 100 },
  ]);
  const [idle, run, slash] = withCountedIds(project).animations;
  idle.frames[0].poses[0].points.push({ name: 'hand', x: 12, y: 6, angle: 90 });
  for (const [index, { markers }] of run.frames.entries()) markers.push({ name: 'step', payload: index });
  slash.repeat = 1;
  slash.frames[1].markers.push({ name: 'sound', payload: 'swish' });
  set.skins.push({
    id: 'k1',
    name: 'gold',
    sheets: [{ source: 'src1', path: join(folder, 'gold.png'), sequence: [] }],
  });
  Object.assign(set.bake, { scale: 2, embed: true, premultiply: true });
  const path = join(folder, 'hero.flipbake');
  writeFileSync(path, serializeProject(project, path));
}

test('a sheet becomes a four-way walker that is steered, in five actions', async ({ folder, launch }) => {
  const corpus = corpusNeed().path;
  const file = join(folder, 'charwalk.png');
  if (corpus) cpSync(join(corpus, 'sheets/charwalk.png'), file);
  else writeFileSync(file, toPng(walkerSheet(linesOf(1, ['down', 'left', 'right', 'up']), 4)));
  const studio = await launch();
  await studio.drop('charwalk.png');
  await studio.finishSlicing();
  await studio.button('Facings…').click();
  await studio.press('Enter');
  const scene = await Playtest.open(studio);

  for (const way of ['Left', 'Up', 'Right', 'Down']) {
    await studio.holding(`Arrow${way}`, async () => {
      await scene.run(160);
      await expect(scene.nowPlaying).toContainText(`frame 2 of 4 · cycle 1 · ${way.toLowerCase()}`);
      await expect(studio.button(`Steer ${way.toLowerCase()}`)).toHaveAttribute('aria-pressed', 'true');
    });
    await scene.run(320);
    await expect(scene.nowPlaying).toContainText(`frame 1 of 4 · cycle 1 · ${way.toLowerCase()}`);
  }
});

test('no event is lost under lag, and keys are bound, held and saved', async ({ folder, launch }) => {
  writeFencer(folder);
  const studio = await launch({ open: 'hero.flipbake' });
  const { page } = studio;
  const scene = await Playtest.open(studio);
  const clear = () => studio.button('Clear the log of events').click();

  await test.step('every rate brings the same events in the same order', async () => {
    const lap = (cycle: number) => ['step 0, run · frame 1', 'step 1, run · frame 2', `cycle ${cycle}, run`];
    await studio.button('Lag').click();
    for (const lag of ['60 Hz', '30 Hz', '10 Hz', 'Stalls']) {
      await studio.radio(lag).click();
      await scene.hold('ArrowRight', 640);
      await scene.run(lag === 'Stalls' ? 750 : 120);
      await expect(scene.nowPlaying).toContainText('idle');
      await expect.poll(async () => (await scene.events()).slice(0, 15)).toEqual([1, 2, 3, 4, 5].flatMap(lap));
      const lateStep = page
        .getByRole('log')
        .getByText(/events in one step of/)
        .first();
      if (lag !== 'Stalls') await expect(lateStep).toHaveCount(lag === '10 Hz' ? 1 : 0);
      await clear();
    }
    await studio.radio('60 Hz').click();
    await scene.run(750);
  });

  await test.step('a key is rebound by pressing another, and types as usual in a field', async () => {
    await studio.button('Change the key 1').click();
    await studio.press('Space');
    await studio.type('Pixels a second', '11');
    await studio.press('1');
    await scene.run(400);
    await scene.expectEvents();
    await studio.press('Space');
    await scene.run(400);
    await scene.expectEvents('sound "swish", slash · frame 2', 'cycle 1, slash', 'complete, slash');
    await expect(scene.nowPlaying).toContainText('idle');
    await studio.button(/^cycle/).click();
    await scene.expectEvents('sound "swish", slash · frame 2', 'complete, slash');
  });

  await test.step('a cap is held by the pointer, and losing the focus lets go of a key', async () => {
    await studio.button('Steer left').hover();
    await page.mouse.down();
    await scene.run(48);
    await expect(scene.nowPlaying).toHaveText(/^run .* flipped$/);
    await page.mouse.up();
    await studio.holding('ArrowRight', async () => {
      await scene.run(48);
      await expect(scene.nowPlaying).toHaveText(/^run .* cycle \d$/);
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      await scene.run(48);
      await expect(scene.nowPlaying).toContainText('idle');
    });
  });

  await test.step('only what was chosen is saved, and the loop stops with the view', async () => {
    await studio.save();
    expect(studio.saved('hero.flipbake').sets[0].playtest).toEqual({
      speed: 11,
      keys: [{ key: 'Space', entry: 'e3' }],
    });
    await studio.press('Space');
    await scene.run(160);
    await studio.button('Edit slash').click();
    await expect(studio.frame(2)).toHaveAttribute('aria-selected', 'true');
    await scene.run(1000);
    await studio.press('Mod+2');
    await expect(scene.nowPlaying).toContainText('slash · frame 2');
  });
});

test('the scene draws the bake, and follows edits, skins and repainted art', async ({ folder, launch }) => {
  writeFencer(folder);
  const studio = await launch({ open: 'hero.flipbake' });
  const { page } = studio;
  await watchRenders(page);
  await studio.radio('Play-test').click();
  const scene = new Playtest(studio);
  const expectDrawn = (color, bounds) => expect.poll(() => scene.boundsOfColor(color)).toEqual(bounds);
  const choose = (name: string, label: string) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  await expectDrawn(BODY, [-2, -12, 4, 12]);

  await test.step('a sprite hangs on a point, turned by its angle and mirrored with its carrier', async () => {
    await studio.button('Points').click();
    await studio.button('Hang on a point…').click();
    await studio.button('Sprite 3').click();
    await studio.button('Hang').click();
    await expectDrawn(SWORD, [4, -10, 2, 6]);
    await studio.press('ArrowLeft');
    await expectDrawn(SWORD, [-6, -10, 2, 6]);
  });

  await test.step('a change of timing, its undoing and a skin all keep the place', async () => {
    await choose('Animation to time', 'slash');
    await studio.type('Duration of frame 2', '600s');
    await studio.press('1');
    await expectDrawn(BODY, [-4, -12, 6, 12]);
    await studio.press('Shift+S');
    await expectDrawn(GOLD, [-4, -12, 6, 12]);
    await choose('Skin', 'No skin');
    writeFileSync(join(folder, 'hero.png'), toPng(sheet(REPAINTED)));
    await expectDrawn(REPAINTED, [-4, -12, 6, 12]);
    await studio.press('Mod+z');
    await expect.poll(scene.events).toContain('complete, slash');
  });

  await test.step('a bake that fails leaves the last good one playing', async () => {
    writeFileSync(join(folder, 'gold.png'), toPng(draw(8, 8, [0, 0, 4, 4, GOLD])));
    await choose('Skin', 'Skin: gold');
    await expect(studio.panel('Scene').getByRole('alert')).toContainText(/last bake that worked.*gold\.png/);
    await expectDrawn(REPAINTED, [-2, -12, 4, 12]);
  });

  await test.step('another set is chosen without leaving the view', async () => {
    await studio.press('Mod+1');
    await studio.command('New set');
    await studio.typeHere('empty');
    await studio.press('Mod+2');
    await studio.panel('Controls').getByRole('button', { name: 'Set: empty' }).click();
    await page.getByRole('menuitemcheckbox', { name: 'hero' }).click();
    await expectDrawn(REPAINTED, [-2, -12, 4, 12]);
  });

  await test.step('the scene plays without React rendering it', async () => {
    // Checked at every display frame, so this ends only once the game has really shown each of these frames.
    async function playThrough(...frames: number[]) {
      for (const frame of frames) {
        await page.waitForFunction(
          (text) => document.querySelector('[data-testid="now-playing"]').textContent.includes(text),
          `run · frame ${frame}`,
        );
      }
    }
    await studio.panel('Scene').getByRole('application').focus();
    await studio.holding('ArrowRight', async () => {
      await playThrough(2);
      const { commits, components } = await rendersDuring(page, () => playThrough(1, 2, 1, 2, 1));
      expect(commits, 'the log of events is rendered, so renders are being counted').toBeGreaterThan(0);
      expect(components.scene).toBeUndefined();
    });
  });
});
