import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asepriteFile } from '../support/aseprite-file.ts';
import { BLUE, draw, RED, recolored, toPng } from '../support/images.ts';
import { FIVE_FACINGS, linesOf, walker, walkerSheet } from '../support/walkers.ts';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/fixtures.ts';

const LINES = linesOf(2, FIVE_FACINGS);

/** 64 px cells, and a new column in the middle. */
function revised() {
  const patches = LINES.flatMap(([action, facing], row) =>
    [0, 1, 2, 'new', 3, 4, 5].flatMap((frame, column) =>
      (frame === 'new' ? [[10, 10 + row, 26, 20, [250, 20 * row, 20, 255]]] : walker(action, facing, frame)).map(
        ([x, y, ...rest]) => [64 * column + 8 + x, 64 * row + 8 + y, ...rest],
      ),
    ),
  );
  return draw(64 * 7, 64 * LINES.length, ...patches);
}

const addOffered = ({ page }) =>
  page
    .getByRole('dialog', { name: /^Add to/ })
    .getByRole('button', { name: 'Add', exact: true })
    .click();

const CELL = { x: -24, y: -48, width: 48, height: 48 };

test('walkthrough C: a skin, and then the art of both changes', async ({ folder, launch }) => {
  test.slow();
  const write = (name, image) => writeFileSync(join(folder, name), toPng(image));
  const first = walkerSheet(LINES, 6);
  write('hero.png', first);
  write('hero_ice.png', recolored(first));
  const studio = await launch();
  const problem = studio.page.getByRole('status', { name: 'The skin ice' });
  const review = studio.page.getByRole('dialog', { name: 'hero.png has been rearranged' });
  await studio.drop('hero.png');
  await studio.finishSlicing();
  await studio.button('Facings…').click();
  await studio.field('Action of row 1').fill('walk');
  await studio.button('Make 2 animations').click();
  await studio.row('walk').click();
  await studio.clickFrame(5);
  await studio.type('Duration', '170');
  await studio.button('Face left').click();
  await studio.canvas('Stage').hover();
  await studio.press('2');
  const plain = await studio.stagePixels(CELL);
  const iced = plain.map((byte, at) => (at % 4 < 3 && plain[at | 3] ? 255 - byte : byte));
  const expectStage = (pixels) => expect.poll(async () => (await studio.stagePixels(CELL)).equals(pixels)).toBe(true);

  await test.step('4. add a recoloured sheet as a skin; nothing is authored again', async () => {
    write('small.png', draw(48, 48, [4, 4, 8, 8, RED]));
    await studio.host.choose('open', 'small.png', () => studio.command('Add skins'));
    await expect(studio.page.getByRole('dialog')).toContainText('small.png is 48 × 48, but stands in for hero.png');
    await studio.press('Escape');

    await studio.drop('hero_ice.png');
    await addOffered(studio);
    await expectStage(iced);
    await studio.row('No skin').click();
    await expectStage(plain);
    await studio.press('Shift+S');
    await expectStage(iced);

    await studio.save('hero.flipbake');
    await studio.bake();
    const player = studio.baked('hero.flipbin');
    player.face('up-left');
    player.update(560);
    player.swap(studio.baked('hero-ice.flipbin').set);
    expect([player.animation, player.facing, player.frame, player.elapsed]).toEqual(['walk', 'up-left', 4, 560]);
  });

  const baked = (root) =>
    readdirSync(join(root, 'baked')).map((name) => [name, readFileSync(join(root, 'baked', name))]);
  async function expectNoBake(text) {
    const before = baked(folder);
    await expect(problem).toContainText(text);
    await studio.press('Mod+e');
    await expect(studio.page.getByRole('alert')).toContainText(text);
    expect(flipbake(folder, 'bake', 'hero.flipbake', '--accept-matches')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(text),
    });
    expect(baked(folder)).toEqual(before);
  }

  await test.step('5. overwrite the skin and then the sheet, with larger cells and a new column', async () => {
    const portrait = () =>
      studio
        .row('ice')
        .locator('canvas')
        .evaluate((canvas) => canvas.toDataURL());
    const before = await portrait();
    write('hero_ice.png', recolored(revised()));
    await expectNoBake('hero_ice.png is 448 × 640, but stands in for hero.png, which is 288 × 480');
    await expectStage(iced);
    write('hero.png', revised());
    await expect(review.getByRole('status')).toHaveText('60 moved, 10 new');
    await review.getByRole('button', { name: 'Accept' }).click();
    await expect(problem).toBeHidden();
    await studio.expectFields({ Duration: '170 ms' });
    await expectStage(iced);

    await studio.press('Mod+z');
    await expect(studio.button('Review…')).toBeVisible();
    await expect.poll(portrait, 'the old cut is drawn from the old pictures').toBe(before);
    await expectStage(iced);
    await studio.press('Mod+y');
    await expect(studio.button('Review…')).toBeHidden();
    await expectStage(iced);
    await studio.save();
  });

  await test.step('and back again, the sheet first', async () => {
    write('hero.png', first);
    await studio.button('Later').click();
    await studio.radio('Play-test').click();
    await studio.panel('Scene').getByRole('button', { name: 'Review…' }).click();
    await review.getByRole('button', { name: 'Accept' }).click();
    await studio.radio('Edit').click();
    await studio.save();
    await expectNoBake('hero_ice.png is 448 × 640');
    await expectStage(plain);
    write('hero_ice.png', recolored(first));
    await expectStage(iced);
  });

  await test.step('a skin whose file has gone is located, and one is renamed and removed', async () => {
    renameSync(join(folder, 'hero_ice.png'), join(folder, 'moved.png'));
    await expect(problem).toContainText('hero_ice.png');
    await studio.host.choose('open', 'moved.png', () => studio.button('Locate the skin ice').click());
    await expect(problem).toBeHidden();
    await studio.row('ice').dblclick();
    await studio.typeHere('frost');
    await expect(studio.page.getByText('A game that loads "hero-ice" must now use "hero-frost".')).toBeVisible();
    await studio.command('Remove skin');
    await expectStage(plain);
    await studio.press('Mod+z', 'Mod+z');
    await expectStage(iced);
    await studio.save();
  });

  await test.step('7. copy the folder elsewhere and bake from the command line: the same bytes', async () => {
    await studio.press('Mod+e');
    await expect(studio.page.getByText('Baked 2 sets')).toBeVisible();
    const copy = join(folder, 'else/where');
    mkdirSync(copy, { recursive: true });
    for (const name of ['hero.flipbake', 'hero.png', 'moved.png']) cpSync(join(folder, name), join(copy, name));
    expect(flipbake(copy, 'bake', 'hero.flipbake').status).toBe(0);
    expect(baked(copy)).toHaveLength(6);
    expect(baked(copy)).toEqual(baked(folder));
  });

  await test.step('a rearrangement that the command line accepts is one that the editor no longer asks about', async () => {
    write('moved.png', recolored(revised()));
    write('hero.png', revised());
    await expect(review).toBeVisible();
    expect(flipbake(folder, 'bake', 'hero.flipbake', '--accept-matches').status).toBe(0);
    await expect(review).toBeHidden();
    await expect(studio.page.getByTestId('save-state')).toHaveText('saved');
    await expectStage(iced);
  });
});

test('one skin gathers a sheet on another background, a sequence and an .aseprite file', async ({ folder, launch }) => {
  const body = (n, color) => draw(20, 20, [4, 4, 8, 12, color], [12, 5 + 2 * n, 4, 2, color]);
  const orb = (color) => draw(12, 12, [2, 2, 8, 8, color]);
  for (const [suffix, ground, color] of [
    ['', [255, 0, 255, 255], RED],
    ['-ice', [0, 255, 0, 255], BLUE],
  ]) {
    const figures = [0, 1, 2, 3].map((n) => [16 * n + 4, 3 + n, 8, 12 - n, color]);
    writeFileSync(join(folder, `hero${suffix}.png`), toPng(draw(64, 16, [0, 0, 64, 16, ground], ...figures)));
    mkdirSync(join(folder, `fx${suffix}`));
    for (const n of [1, 2]) writeFileSync(join(folder, `fx${suffix}/fx${n}.png`), toPng(body(n, color)));
    const frames = [{ duration: 100, image: orb(color) }];
    writeFileSync(join(folder, `orb${suffix}.aseprite`), asepriteFile({ width: 12, height: 12, frames }));
  }
  const studio = await launch();
  await studio.drop('hero.png');
  await studio.finishSlicing();
  await studio.button('Make the animation').click();
  await studio.drop('fx/fx1.png', 'fx/fx2.png', 'orb.aseprite');
  await studio.confirmImport();
  await studio.expectAnimations('hero', 'orb', 'fx');
  await studio.press('Escape');

  await studio.drop('hero-ice.png');
  await addOffered(studio);
  await studio.drop('fx-ice/fx1.png', 'fx-ice/fx2.png');
  await addOffered(studio);
  await studio.host.choose('open', 'orb-ice.aseprite', () => studio.command('Choose the skin’s files'));
  for (const name of ['hero', 'orb', 'fx']) {
    await studio.row(name).last().click();
    await studio.canvas('Stage').hover();
    await studio.press('2');
    await expect.poll(async () => [...(await studio.stagePixels({ x: 0, y: -6, width: 1, height: 1 }))]).toEqual(BLUE);
  }
  await studio.save('hero.flipbake');
  expect(studio.saved('hero.flipbake').sets[0].skins).toMatchObject([
    {
      name: 'ice',
      sheets: [
        { path: 'hero-ice.png', key: { color: '#00ff00' } },
        { path: 'fx-ice/fx1.png', sequence: ['fx-ice/fx2.png'] },
        { path: 'orb-ice.aseprite' },
      ],
    },
  ]);
  await studio.bake();
});

test('an animation is split and chained, and the overview plays the whole set', async ({ knight }) => {
  const { page } = knight;
  await knight.row('jump').click();
  await knight.clickFrame(3);
  await knight.clickFrame(5, 'Shift');
  await knight.host.menu('Frame', 'Split into intro, loop and outro');
  await knight.expectAnimations('idle', 'run', 'attack', 'jump intro', 'jump loop', 'jump outro');
  await expect(knight.row('jump intro')).toContainText('2 frames · then jump loop');
  await expect(knight.row('jump outro')).toContainText('2 frames · then idle');
  await expect(page.getByText('A game that plays "jump" from "knight" must now use')).toBeVisible();

  // An endless animation is made to end, and says so if it is made endless again.
  await knight.row('run').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Then play' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'attack' }).click();
  await expect(knight.radio('Once')).toBeChecked();
  const arrows = () => page.locator('.chains .current').getAttribute('d');
  expect((await arrows()).match(/M/g)).toHaveLength(1);
  await knight.radio('Forever').click();
  await expect(knight.row('run')).toContainText('never attack');
  await knight.button('Play once').click();
  await expect(knight.row('run')).toContainText('then attack');

  const stage = await knight.panel('Stage').boundingBox();
  await knight.allowMotion();
  await knight.press('Mod+c', 'Shift+O');
  const card = (name) =>
    knight
      .panel('Overview')
      .getByRole('option')
      .filter({ has: page.getByText(name, { exact: true }) });
  const picture = (name) =>
    card(name)
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  await expect(card('run')).toBeFocused();
  await expect(card('attack')).toContainText('Plays next');
  for (const name of ['idle', 'jump loop']) {
    const seen = new Set();
    await expect.poll(async () => seen.add(await picture(name)).size, { intervals: [40] }).toBeGreaterThan(2);
  }
  await knight.button('Pause all').click();
  for (const [name, label] of [
    ['Facing of all', 'Facing left'],
    ['Skin', 'Skin: gold'],
  ]) {
    const before = await picture('idle');
    await page.getByRole('combobox', { name, exact: true }).selectOption({ label });
    await expect.poll(() => picture('idle')).not.toBe(before);
  }
  await card('idle').click();
  await knight.press('ArrowRight', 'ArrowDown', 'e', 'Mod+v');
  await expect(knight.row('jump loop'), 'keys for frames are off').toContainText('3 frames');
  await expect(knight.row('jump loop')).toHaveAttribute('aria-selected', 'true');
  await card('attack').click();
  await knight.press('Enter');
  await expect(knight.canvas('Stage')).toBeFocused();
  await expect.poll(() => knight.panel('Stage').boundingBox()).toEqual(stage);
  await expect(knight.row('attack')).toHaveAttribute('aria-selected', 'true');
  await expect(knight.button('Face left')).toHaveAttribute('aria-pressed', 'true');
  await knight.press('Shift+O');
  await card('idle').dblclick();
  await expect(knight.canvas('Stage')).toBeFocused();
  await expect(page.getByRole('combobox', { name: 'Then' })).toBeInViewport();

  await knight.press('Mod+z', 'Mod+z', 'Mod+z', 'Mod+z');
  await knight.expectAnimations('idle', 'run', 'attack', 'jump');
});

test("a skin on a transparent ground may draw in the colour of its sheet's key", async ({ folder, launch }) => {
  const magenta = [255, 0, 255, 255];
  const figures = (color) => [0, 1, 2, 3].map((n) => [16 * n + 4, 3 + n, 8, 12 - n, color]);
  writeFileSync(join(folder, 'hero.png'), toPng(draw(64, 16, [0, 0, 64, 16, magenta], ...figures(RED))));
  writeFileSync(join(folder, 'hero-pink.png'), toPng(draw(64, 16, ...figures(BLUE), [6, 8, 2, 2, magenta])));
  const studio = await launch();
  await studio.drop('hero.png');
  await studio.finishSlicing();
  await studio.button('Make the animation').click();
  await studio.drop('hero-pink.png');
  await addOffered(studio);
  await studio.canvas('Stage').hover();
  await studio.press('2');
  await expect
    .poll(async () => [...(await studio.stagePixels({ x: -2, y: -7, width: 1, height: 1 }))])
    .toEqual(magenta);
});
