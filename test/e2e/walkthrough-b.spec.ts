import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asepriteFile } from '../support/aseprite-file.ts';
import { draw } from '../support/images.ts';
import { expect, test } from './support/fixtures.ts';
import { Playtest } from './support/playtest.ts';

/** A body of its own shade in each frame, and a blade that reaches further from one to the next. */
const SWORDSMAN = asepriteFile({
  width: 32,
  height: 32,
  frames: Array.from({ length: 15 }, (_, n) => ({
    duration: 50 + 10 * n,
    image: draw(
      32,
      32,
      [10, 8, 8, 24, [60 + 12 * n, 120, 200, 255]],
      [18, 14, 4 + 2 * (n % 6), 2, [255, 255, 255, 255]],
    ),
  })),
  tags: [
    { name: 'attack', from: 0, to: 5, repeat: 1 },
    { name: 'charge', from: 6, to: 14, direction: 'pingpong_reverse', repeat: 3 },
  ],
});

const CELL = { x: -16, y: -32, width: 32, height: 32 };

function mirrored(pixels: Buffer): Buffer {
  const rows = Array.from(
    { length: 32 },
    (_, y) => new Uint32Array(Uint8Array.from(pixels.subarray(y * 128, y * 128 + 128)).buffer),
  );
  return Buffer.concat(rows.map((row) => Buffer.from(row.reverse().buffer)));
}

test('walkthrough B: tuning a sword attack at 60 Hz', async ({ folder, launch }) => {
  test.slow();
  writeFileSync(join(folder, 'sword.aseprite'), SWORDSMAN);
  const studio = await launch();
  const phases = studio.page.getByTestId('phases');
  const length = studio.page.getByTestId('cycle-length');

  await test.step('1. drop the file: tags, durations, directions and repeats arrive', async () => {
    await studio.drop('sword.aseprite');
    await studio.expectAnimations('attack', 'charge');
    await studio.row('charge').click();
    await studio.expectDurations(...[110, 120, 130, 140, 150, 160, 170, 180, 190].map((ms) => `${ms} ms`));
    for (const name of ['Ping-pong', 'Reverse', 'Count']) await expect(studio.radio(name)).toBeChecked();
    await studio.expectFields({ Cycles: 3 });
    await studio.row('attack').click();
    await studio.expectDurations(...[50, 60, 70, 80, 90, 100].map((ms) => `${ms} ms`));
    await expect(studio.radio('Once')).toBeChecked();
    await studio.canvas('Stage').hover();
    await studio.press('4');
  });

  await test.step('2. type the timing in frames', async () => {
    await studio.radio('frames').click();
    await expect(studio.field('Project rate')).toHaveValue('60 fps');
    await studio.field('Duration').click();
    await studio.typeHere('4', '3', '2', '2', '5', '6');
    await studio.expectDurations('4 f', '3 f', '2 f', '2 f', '5 f', '6 f');
    await expect(length).toHaveText('22 f 366.667 ms');
  });

  await test.step('3. draw a hurt box on all frames, and a hit box on two', async () => {
    await studio.clickFrame(1);
    await studio.press('Mod+a', 'b');
    await studio.dragOnStage([-6, -24], [2, -1]);
    await studio.typeHere('hurt');
    await studio.clickFrame(3);
    await studio.clickFrame(4, 'Shift');
    await studio.dragOnStage([4, -21], [14, -13]);
    await studio.typeHere('hit');
    await studio.button('Add a value').click();
    await studio.typeHere('damage', '12');
    await expect(phases).toHaveText('Startup 7 · active 4 · recovery 11 f');
  });

  await test.step('4. place a hand on each frame, and a marker on the third', async () => {
    await studio.clickFrame(1);
    await studio.press('g');
    for (let frame = 0; frame < 6; frame++) {
      await studio.clickAt(await studio.placeOn('Stage', 2 + frame, -17));
      if (frame === 0) await studio.typeHere('hand');
      await studio.press('ArrowRight');
    }
    await studio.clickFrame(3);
    await studio.press('m');
    await studio.typeHere('swing');
  });

  await test.step('5. insert a hold at the start', async () => {
    await studio.clickFrame(1);
    await studio.press('Mod+Shift+D', 'p');
    await studio.typeHere('2');
    await studio.expectDurations('2 f', '4 f', '3 f', '2 f', '2 f', '5 f', '6 f');
    await studio.button('hit lane').click();
    await expect(phases).toHaveText('Startup 9 · active 4 · recovery 11 f');
    await studio.clickFrame(4);
    await studio.expectFields({ 'Marker name': 'swing', 'hit x': 4, 'Value of damage': 12 });
  });

  await test.step('6. scale by 2, and undo', async () => {
    await studio.button('Retime…').click();
    await studio.typeHere('2');
    await studio.expectDurations('4 f', '8 f', '6 f', '4 f', '4 f', '10 f', '12 f');
    await expect(length).toHaveText('48 f 800 ms');
    await studio.press('Mod+z');
    await expect(length).toHaveText('24 f 400 ms');
  });

  await test.step('7. flip', async () => {
    const sprite = await studio.stagePixels(CELL);
    expect(mirrored(sprite).equals(sprite)).toBe(false);
    await studio.button('Preview flipped left to right').click();
    expect((await studio.stagePixels(CELL)).equals(mirrored(sprite))).toBe(true);

    await studio.radio('Select').click();
    const statusBar = studio.page.getByRole('contentinfo');
    for (const [x, y, hint] of [
      [-11, -16, 'move hit'],
      [4, -6, 'move hurt'],
      [-4, -17, 'move hand'],
      [11, -16, 'The stage plays'],
    ]) {
      const place = await studio.placeOn('Stage', x, y);
      await studio.page.mouse.move(place.x, place.y);
      await expect(statusBar).toContainText(hint);
    }
  });

  await test.step('8. split charge; in Play-test, hold a key and let go', async () => {
    await studio.row('charge').click();
    await studio.radio('Forward').click();
    await studio.radio('Loop').click();
    await studio.clickFrame(4);
    await studio.clickFrame(6, 'Shift');
    await studio.command('Split into intro, loop and outro');
    await studio.expectAnimations('attack', 'charge intro', 'charge loop', 'charge outro');

    // The intro lasts 360 ms, the loop 450 and the outro 540.
    const scene = await Playtest.open(studio);
    await scene.hold('2', 1000);
    await scene.run(200);
    await expect(scene.nowPlaying).toHaveText('charge loop · frame 3 of 3 · cycle 2');
    await scene.run(800);
    const [intro, outro] = ['intro', 'outro'].map((part) => [`cycle 1, charge ${part}`, `complete, charge ${part}`]);
    await scene.expectEvents(...intro, 'cycles 1–2, charge loop', ...outro);

    await studio.button('Clear the log of events').click();
    await scene.hold('2', 100);
    await scene.run(1000);
    await scene.expectEvents(...intro, ...outro);
    await scene.close();
  });

  await test.step('9. bake, and step 500 ms at once', async () => {
    await studio.save('sword.flipbake');
    await studio.bake();
    const hero = studio.baked('sword.flipbin');
    const events = [];
    hero.on('marker', ({ name, frame }) => events.push(`${name} on ${frame}`));
    hero.on('complete', ({ animation }) => events.push(`${animation} complete`));
    hero.update(500);
    expect(events).toEqual(['swing on 3', 'attack complete']);

    const read = (kind, name) => {
      const out = {};
      return hero[kind](name, out) && out;
    };
    const perFrame = (describe) => [0, 1, 2, 3, 4, 5, 6].map((frame) => hero.seekFrame(frame) ?? describe());
    expect(perFrame(() => read('point', 'hand').x)).toEqual([2, 2, 3, 4, 5, 6, 7]);
    expect(perFrame(() => hero.box('hit'))).toEqual([false, false, false, true, true, false, false]);
    expect(perFrame(() => read('box', 'hurt'))).toEqual(
      Array(7).fill({ x: -6, y: -24, width: 8, height: 23, values: {} }),
    );
    hero.seekFrame(4);
    hero.flipX = true;
    expect(read('box', 'hit')).toEqual({ x: -14, y: -21, width: 10, height: 8, values: { damage: 12 } });
    expect(read('point', 'hand')).toEqual({ x: -5, y: -17, angle: 180 });
  });
});
