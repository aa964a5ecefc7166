/** Every adapter's pixels against those of the editor's stage. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildCSharp } from '../../build/scripts/dotnet.ts';
import { monoGameNeed } from '../../build/scripts/test-needs.ts';
import { runMonoGame } from '../csharp/support/monogame.ts';
import { countDiffering as countUnlike, picturesInGodot } from '../godot/support/pictures.ts';
import { filesIn, godot } from '../godot/support/run-godot.ts';
import { bakeHero, openRigs } from './support/engines.ts';
import { expect, test } from './support/fixtures.ts';
import { serveGame } from './support/game.ts';
import { peers } from './support/peers.ts';
import type { Studio } from './support/studio.ts';

const SHOTS = [
  { animation: 'row 1', ms: 50 },
  { animation: 'row 1', ms: 150 },
  { animation: 'row 1', ms: 250 },
  { animation: 'row 1', ms: 350, isBlank: true },
  { animation: 'row 3', ms: 80, isBlank: true, isHidden: true },
  { animation: 'row 3', ms: 300 },
  { animation: 'row 2', ms: 50 },
  { animation: 'row 2', ms: 50, facing: 'left' },
  { animation: 'row 2', ms: 250, facing: 'left', skin: 'gold' },
];

/** Every pixel within 40 of the pivot, so that half a pixel of art shows. */
async function stagePicture(studio: Studio): Promise<string> {
  const view = await studio.viewOf('Stage');
  expect(view.zoom).toBe(2);
  const layer = studio.canvas('Stage').locator('[data-layer=sprite]');
  return layer.evaluate(async (stage, { x, y }) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const copy = Object.assign(document.createElement('canvas'), { width: 80, height: 80 });
    copy.getContext('2d').drawImage(stage, 40 - x, 40 - y);
    return copy.toDataURL();
  }, view);
}

test('canvas, PixiJS, Phaser, Godot and MonoGame draw what the stage shows', async ({ folder, launch }) => {
  test.slow();
  bakeHero(folder);
  const studio = await launch({ open: 'hero.flipbake' });
  await expect(studio.button(/^Slice the sheet/)).toBeEnabled();
  const shots = [];
  for (const shot of SHOTS) {
    if (shot.animation !== shots.at(-1)?.animation) {
      await studio.row(shot.animation).click();
      await studio.canvas('Stage').hover();
      await studio.press('2');
    }
    if (shot.facing) await studio.button(`Face ${shot.facing}`).click();
    await studio.scrubTo(shot.ms);
    if (shot.skin) {
      const unskinned = await stagePicture(studio);
      await studio.row('Skins').click();
      await studio.row(shot.skin).click();
      await expect.poll(() => stagePicture(studio)).not.toBe(unskinned);
    }
    // A paused stage shows a hidden frame faintly, so that it can be edited. A game shows nothing, as for an empty frame.
    const picture = shot.isHidden ? shots.find(({ isBlank }) => isBlank).picture : await stagePicture(studio);
    shots.push({ facing: 'right', ...shot, picture });
  }
  const blanks = SHOTS.filter(({ isBlank }) => isBlank).length;
  const pictures = new Set(shots.map(({ picture }) => picture));
  expect(pictures.size, 'only the blank shots are alike').toBe(SHOTS.length - blanks + 1);

  const game = await studio.host.openPage(await serveGame(folder, peers()));
  await openRigs(game, folder);
  const faults = await game.evaluate(async (shots) => {
    const pictures = await Promise.all(
      shots.map(async (it) => createImageBitmap(await (await fetch(it.picture)).blob())),
    );
    const faults = {};
    for (const [engine, start] of Object.entries(RIGS)) {
      const draw = await start();
      faults[engine] = [];
      for (const [at, { picture: _, ...shot }] of shots.entries()) {
        const flips = at % 2 ? { flipX: true } : { flipX: at % 4 > 0, flipY: true };
        for (const [set, flipped] of [['hero'], ['packaged'], ['hero', flips]]) {
          const drawn = draw(shot.skin ? `${set}-${shot.skin}` : set, { ...shot, ...flipped });
          const differing = countDiffering(drawn, pixelsOf(pictures[at], flipped));
          if (differing > 0) faults[engine].push(JSON.stringify({ set, ...shot, ...flipped, differing }));
        }
      }
    }
    return faults;
  }, shots);
  const isOldest = test.info().project.name === 'oldest-peers';
  const renderers = [
    'canvas',
    'standalone',
    'webgl',
    'pixi',
    'pixi crowd',
    'phaser webgl',
    'phaser canvas',
    ...(isOldest ? [] : ['pixi canvas']),
  ];
  expect(faults).toEqual(Object.fromEntries(renderers.map((name) => [name, []])));

  if (!isOldest) {
    const cases = shots.flatMap((shot, at) => [
      { ...shot, set: 'hero' },
      { ...shot, set: 'packaged' },
      { ...shot, set: 'hero', flipX: at % 4 > 0, flipY: at % 2 === 0 },
    ]);
    const staged = JSON.parse(
      await game.evaluate(async (cases) => {
        const load = async ({ picture }) => createImageBitmap(await (await fetch(picture)).blob());
        return JSON.stringify(await Promise.all(cases.map(async (it) => [...pixelsOf(await load(it), it)])));
      }, cases),
    );

    await test.step('in Godot', async (step) => {
      step.skip(!godot.path, godot.missing);
      const drawn = await picturesInGodot(filesIn(join(folder, 'baked')), cases);
      // Godot's importer recolours the faintest pixels, and so does the add-on in a premultiplied page.
      const differing = staged.map((it, at) => countUnlike(drawn[at], it, at % 3 === 1 ? 12 : 2));
      expect(differing).toEqual(cases.map(() => 0));
    });

    await test.step('in MonoGame', async (step) => {
      const { missing } = monoGameNeed();
      step.skip(Boolean(missing), missing);
      buildCSharp();
      cpSync(join(folder, 'baked'), join(folder, 'monogame/Content'), { recursive: true });
      const { pictures } = runMonoGame(join(folder, 'monogame'), { shots: cases });
      expect(staged.map((it, at) => countUnlike(pictures[at], it))).toEqual(cases.map(() => 0));
    });
  }

  await test.step('with no WebGL, a premultiplied page is off by no more than its faintest alpha', async () => {
    const worst = await game.evaluate(async (shot) => {
      const { getContext } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (kind, options) {
        return kind === 'webgl' ? null : getContext.call(this, kind, options);
      };
      const draw = await RIGS.canvas();
      const straight = draw('hero', shot);
      return Math.max(...draw('packaged', shot).map((value, at) => Math.abs(value - straight[at])));
    }, shots[0]);
    expect(worst).toBeLessThanOrEqual(12);
  });
});
