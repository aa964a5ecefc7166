import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withCountedIds } from '../../examples/knight/draw/counted-ids.ts';
import { addAnimations } from '../../shared/project/edits/animations.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { draw, toPng } from '../support/images.ts';
import { bySize, sheetProject } from '../support/projects.ts';
import { expect, test } from './support/fixtures.ts';
import { Playtest } from './support/playtest.ts';

const HERO = [200, 30, 30, 255] as const;
const HOUND = [30, 200, 200, 255] as const;
const SPARK = [250, 0, 250, 255] as const;

/** A hero whose attack lunges 10 px, strikes on two frames and sparks, and a hound in a set of its own. */
function writeFight(folder: string): void {
  const sheet = draw(48, 16, [6, 4, 4, 12, HERO], [20, 10, 8, 6, HOUND], [39, 14, 2, 2, SPARK]);
  writeFileSync(join(folder, 'fight.png'), toPng(sheet));
  const project = sheetProject(sheet, bySize(16, 16), join(folder, 'fight.png'));
  const [set] = project.sets;
  project.animations = [];
  set.entries = [];
  project.sets.push({ ...structuredClone(set), id: 'set2', name: 'hound' });
  const timed = (name: string, sprite: string, frames = 1) => ({
    name,
    sprites: Array(frames).fill(sprite),
    frameMs: 100,
  });
  const moves = ['idle', 'jump', 'fall', 'land'].map((name) => timed(name, 's1', 2));
  addAnimations(project, set.id, [...moves, timed('attack', 's1', 4), timed('spark', 's3', 5)]);
  addAnimations(project, 'set2', [timed('wait', 's2'), timed('flinch', 's2')]);
  const [attack, spark, wait, flinch] = withCountedIds(project).animations.slice(4);
  attack.repeat = 1;
  attack.frames[0].poses[0].motion = [10, 0];
  const blade = { name: 'hit', x: 8, y: 10, width: 8, height: 4, values: [{ name: 'damage', value: 12 }] };
  for (const { poses } of attack.frames.slice(1, 3)) poses[0].boxes.push(blade, { ...blade, y: 12 });
  attack.frames[1].poses[0].points.push({ name: 'tip', x: 15, y: 10, angle: 0 });
  attack.frames[1].markers.push({ name: 'blow', effect: { animation: spark.id, point: 'tip' } });
  attack.frames[3].windows = [{ name: 'cancel' }];
  wait.frames[0].poses[0].boxes.push({ name: 'hurt', x: 4, y: 10, width: 8, height: 6, values: [] });
  flinch.frames[0].poses[0].motion = [-6, 0];
  const path = join(folder, 'fight.flipbake');
  writeFileSync(path, serializeProject(project, path));
}

test('walkthrough F: jump, fall, land and strike the hound in Play-test', async ({ folder, launch }) => {
  writeFight(folder);
  const studio = await launch({ open: 'fight.flipbake' });
  const scene = await Playtest.open(studio);
  const choose = (name: string, label: string) =>
    studio.page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  /** The canvas is painted on the display frame after a change. */
  async function drawn(color) {
    await scene.run(16);
    return scene.boundsOfColor(color);
  }
  const hits = async () => (await scene.events()).filter((line) => line.startsWith('hit'));
  await studio.button('Boxes').click();
  await studio.button('Points').click();
  await choose('Dummy', 'hound');
  await expect.poll(() => drawn(HOUND)).toEqual([14, -6, 8, 6]);

  await test.step('he jumps as high as he is told', async () => {
    await studio.type('Jump height', '8');
    await studio.type('Gravity', '64');
    await studio.press('Space');
    await scene.run(464);
    await expect(scene.nowPlaying).toContainText('jump');
    expect(await drawn(HERO)).toEqual([-2, -20, 4, 12]);
    for (const [ms, name] of [
      [160, 'fall'],
      [480, 'land'],
      [160, 'idle'],
    ] as const) {
      await scene.run(ms);
      await expect(scene.nowPlaying).toContainText(name);
    }
  });

  await test.step('he lunges, hits once and sparks, and a second key waits for the window', async () => {
    await studio.press('1');
    await scene.run(64);
    await studio.press('Space');
    await scene.run(192);
    await expect(studio.button(/^Space jump/)).toContainText('waiting');
    await scene.run(160);
    await expect(scene.nowPlaying).toContainText('jump');
    expect(await drawn(SPARK)).toEqual([6, -8, 2, 2]);
    await scene.run(1200);
    expect([await drawn(SPARK), await drawn(HOUND)]).toEqual([undefined, [4, -6, 8, 6]]);
    expect(await hits()).toEqual(['hit: damage 12, attack · frame 2']);
  });

  await test.step('under lag he is hit once more, and his reaction pushes him back', async () => {
    await choose('The dummy’s reaction', 'flinch');
    await studio.page.clock.resume();
    await studio.save();
    await studio.button('Put everyone back at the start').click();
    await studio.button('Lag').click();
    await studio.radio('10 Hz').click();
    await studio.press('1');
    await expect.poll(() => scene.boundsOfColor(HOUND)).toEqual([10, -6, 8, 6]);
    expect(await hits()).toHaveLength(2);
    expect(studio.saved('fight.flipbake').sets[0]).toMatchObject({
      playtest: { jumpHeight: 8, gravity: 64 },
      opponent: { set: 'set2', position: [18, 0] },
    });
  });
});
