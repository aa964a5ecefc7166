import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { corpusNeed } from '../../build/scripts/test-needs.ts';
import { flipbake } from './support/command.ts';
import { expect, test } from './support/fixtures.ts';
import { Playtest } from './support/playtest.ts';
import { boundsOf, middleOf } from './support/studio.ts';

const COPIES = {
  'pack/hero': 'gothic/hero',
  'pack/hound': 'gothic/hound',
  'pack/fx/spark.png': 'ninja/fx/1.png',
  'blow.ogg': 'ninja/sounds/1.ogg',
};

test('walkthrough F: a lunge that lands, on the corpus’s packs', async ({ folder, launch }) => {
  const { path = '', missing } = corpusNeed();
  const hasPacks = Object.values(COPIES).every((name) => existsSync(join(path, 'packs', name)));
  test.skip(missing !== undefined || !hasPacks, missing ?? 'the corpus lacks packs/gothic or packs/ninja');
  test.slow();
  for (const [to, from] of Object.entries(COPIES))
    cpSync(join(path, 'packs', from), join(folder, to), { recursive: true });
  const studio = await launch({ size: { width: 1280, height: 720 } });
  const { page } = studio;
  const choose = (name: string, label: string) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label });

  await test.step('drop the packs, and give the hound a hurt box', async () => {
    await studio.drop('pack');
    await expect(studio.card('attack')).toBeVisible();
    await studio.press('Enter');
    const cards = studio.panel('Overview').getByRole('group', { name: 'hound' });
    await cards.getByRole('option', { name: /^idle/ }).dblclick();
    await studio.press('b');
    await studio.dragOnStage([-16, -22], [12, -2]);
    await studio.typeHere('hurt');
    await studio.button('Put on all animations').click();
    await studio.row('hero').click();
  });

  await test.step('1. drag a lunge of 34 px, after which he idles', async () => {
    const figure = () => studio.stagePixels({ x: -20, y: -44, width: 40, height: 44 });
    await studio.row('idle', 'hero').click();
    await studio.clickFrame(1);
    const idling = await figure();
    await studio.row('attack').click();
    await choose('Then', 'idle');
    await studio.clickFrame(1);
    await studio.radio('Motion').click();
    await studio.dragOnStage([0, 0], [34, 0]);
    await studio.expectFields({ 'Distance X': 34, 'Distance Y': 0 });
    const last = await boundsOf(studio.frame(6));
    const ruler = { x: last.x + 5, y: last.y - 12 };
    await studio.drag(ruler, { ...ruler, x: last.x + last.width + 12 }, async () => {
      await expect.poll(async () => idling.equals(await figure())).toBe(true);
    });
  });

  await test.step('2. pin a foot of the run', async () => {
    await studio.row('run', 'hero').click();
    await studio.button('Pin a foot').click();
    await expect(studio.field('Speed in pixels a second')).toHaveValue(/^[1-9][\d.]+ px\/s$/);
  });

  await test.step('3. two hurt boxes, a hit box and a cancel window', async () => {
    await studio.row('attack').click();
    await studio.clickFrame(3);
    await studio.press('b');
    await studio.dragOnStage([-6, -36], [12, -2]);
    await studio.typeHere('hurt');
    await studio.holding('Shift', () => studio.dragOnStage([12, -32], [26, -24]));
    await expect(studio.radio('#2')).toBeChecked();
    await studio.press('Escape', 'b');
    await studio.dragOnStage([44, -12], [28, -29]);
    await studio.typeHere('hit');
    await studio.button('Add a value').click();
    await studio.typeHere('damage', '12');
    await studio.clickFrame(5);
    await studio.clickFrame(6, 'Shift');
    await studio.press('Shift+M');
    await studio.expectFields({ 'Window name': 'cancel' });
    await studio.press('Enter');
  });

  await test.step('4. drop a sound on the blow, and hear it on a step and in playback', async () => {
    await page.evaluate(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.heard = 0;
      AudioBufferSourceNode.prototype.start = function (...times) {
        window.heard++;
        start.apply(this, times);
      };
    });
    const expectHeard = (times) => expect.poll(() => page.evaluate(() => window.heard)).toBe(times);
    await studio.dropAt(middleOf(await boundsOf(studio.frame(3))), 'blow.ogg');
    await expect(page.getByRole('application', { name: /^Waveform of/ })).toBeVisible();
    await expectHeard(1);
    await studio.clickFrame(1);
    await studio.press('ArrowRight', 'ArrowRight');
    await expectHeard(2);
    await studio.press('Home', 'Space');
    await expectHeard(3);
    await expect(page.locator('.transport .lucide-pause')).toBeHidden();
  });

  await test.step('5. spawn a spark at the tip', async () => {
    await studio.clickFrame(3);
    await studio.press('Escape', 'g');
    await studio.clickAt(await studio.placeOn('Stage', 42, -26));
    await studio.typeHere('tip');
    await studio.press('v');
    await studio.button('Spawn an effect from blow').click();
    await page.getByRole('menuitem', { name: /^(fx|spark)$/ }).click();
    await page.getByRole('menuitemcheckbox', { name: 'spark' }).click();
    // Two frames on, he has carried the tip 11 px further, and the spark's ring is still round where it was.
    const paintedAhead = async () => (await studio.stagePixels({ x: 38, y: -26, width: 10, height: 1 })).includes(255);
    await studio.clickFrame(5);
    await expect.poll(paintedAhead).toBe(true);
    await studio.clickFrame(2);
    await expect.poll(paintedAhead).toBe(false);
  });

  await test.step('6. face the hound, at the distance at which the attack just connects', async () => {
    const bout = page.getByTestId('bout');
    await studio.clickFrame(3);
    await studio.button('Opponent').click();
    await expect(bout).toContainText(/reach \d+ px/);
    await studio.button('Put the opponent where the move just connects').click();
    await expect(bout).toContainText('Connects on frame 3');
    for (const name of ['Markers', 'cancel'])
      await expect(studio.panel('Timeline').getByText(name, { exact: true })).toBeInViewport({ ratio: 0.9 });
    await studio.button('Choose the opponent, its reaction and the boxes').click();
    await choose('Reaction', 'jump');
    const reach = Number(await studio.field('Opponent X').inputValue());
    await studio.type('Opponent X', `${reach + 1}`);
    await expect(bout).toContainText('Misses');
    await studio.type('Opponent X', `${reach - 12}`);
    await expect(bout).toContainText(/Connects on frame 3.* f on hit.* f cancelled/);
    await studio.button('Choose the opponent, its reaction and the boxes').click();
  });

  await test.step('save, bake and inspect', async () => {
    await studio.save('game.flipbake');
    expect(studio.saved('game.flipbake').sets.find(({ name }) => name === 'hound').playtest.looksLeft).toBe(true);
    await studio.bake();
    const [hero, markers] = [studio.baked('hero.flipbin'), []];
    hero.on('marker', ({ sound, effect }) => markers.push({ sound, effect }));
    hero.play('attack');
    hero.update(1000);
    expect([hero.animation, hero.motion()]).toEqual(['idle', { x: 34, y: 0 }]);
    expect(markers).toMatchObject([{ sound: 'hero.blow.ogg', effect: { animation: 'spark', x: 42, y: -26 } }]);
    expect(existsSync(join(folder, 'baked/hero.blow.ogg'))).toBe(true);
    hero.play('attack');
    const frames = Array.from({ length: 6 }, (_, frame) => {
      hero.seekFrame(frame);
      return `${hero.boxCount('hurt')}${hero.inWindow('cancel') ? ' cancel' : ''}`;
    });
    expect(frames).toEqual(['0', '0', '2', '0', '0 cancel', '0 cancel']);
    const { stdout } = flipbake(folder, 'inspect', 'baked/hero.flipbin');
    expect(stdout).toContain('motion (34, 0), sound hero.blow.ogg, effect spark, window cancel, then idle');
  });

  await test.step('7. jump, land and strike the hound in Play-test', async () => {
    const scene = await Playtest.open(studio);
    await studio.press('Space');
    await scene.run(256);
    await expect(scene.nowPlaying).toContainText('jump');
    await scene.run(800);
    await expect(scene.nowPlaying).toContainText('idle');
    await studio.press('1');
    await scene.run(304);
    await scene.run(608);
    await expect(scene.nowPlaying).toContainText('idle');
    await studio.press('1');
    await scene.run(912);
    const hits = (await scene.events()).filter((line) => line.startsWith('hit'));
    expect(hits).toEqual(Array(2).fill('hit: damage 12, attack · frame 3'));
  });
});
