/** Packs as they are laid out for sale, and what they become. */
import { describe, expect, test } from 'vitest';
import { draw, RED, toPng } from '../../../support/images.ts';
import { count, drop, figure, frames, moved, outline, sheet, strip, tagged } from '../../../support/packs.ts';
import { toGif } from '../../../support/raster-files.ts';
import { linesOf, walkerSheet } from '../../../support/walkers.ts';

/** A different strip of three frames at each path. */
const strips = (...paths) => Object.fromEntries(paths.map((path, at) => [`${path}.png`, strip(3, 3 * at)]));
const gif = (from) =>
  toGif(
    { width: 64, height: 64 },
    count(3, from).map((pose) => ({ image: sheet([pose], { cell: [64, 64] }) })),
  );
const walkers = (shade) => toPng(walkerSheet(linesOf(2, ['right']), 5, { shade }));
const outlineOf = async (files) => outline((await drop(files, { setName: 'game' })).project);

describe('sets', () => {
  test.each([
    [
      'a folder of characters',
      strips(
        'P/Main Characters/Mask Dude/Idle (32x32)',
        'P/Main Characters/Mask Dude/Double Jump (32x32)',
        'P/Enemies/Fly/Idle',
        'P/Enemies/Fly/Hit',
        'P/Falling Platform/On',
        'P/Falling Platform/Off',
      ),
      { 'Mask Dude': 'Double Jump 3, Idle 3', Fly: 'Hit 3, Idle 3', 'Falling Platform': 'Off 3, On 3' },
    ],
    [
      'levels that say nothing',
      strips('P/Knight/Sprites/PNG/Idle', 'P/Knight/Sprites/PNG/Run', 'P/Mage/Spritesheets/32x32/Idle'),
      { Knight: 'Idle 3, Run 3', Mage: 'Idle 3' },
    ],
    ['a dropped folder that says nothing', strips('sprites/idle', 'sprites/run'), { game: 'idle 3, run 3' }],
    [
      'two finishes',
      strips('Knight/With Outline/PNG/Idle', 'Knight/No Outline/PNG/Idle'),
      { 'Knight With': 'Idle 3', 'Knight No': 'Idle 3' },
    ],
    [
      'characters in one folder',
      strips('P/hero_idle', 'P/hero_wall_slide', 'P/hero_sword_attack', 'P/slime_idle', 'P/coin'),
      { hero: 'idle 3, sword_attack 3, wall_slide 3', slime: 'idle 3', P: 'coin 3' },
    ],
    [
      'one character with a weapon',
      strips('hero/idle', 'hero/bow_idle', 'hero/bow_run', 'hero/axe_idle'),
      { hero: 'axe_idle 3, bow_idle 3, bow_run 3, idle 3' },
    ],
    [
      'folders of one name',
      strips('P/Red/Knight/Idle', 'P/Blue/knight/Idle'),
      { 'Red Knight': 'Idle 3', 'Blue knight': 'Idle 3' },
    ],
    [
      'a folder for each sequence',
      {
        ...frames('hero/run/000#.png', 3),
        ...frames('hero/moonwalk/frame#.png', 2, 3),
        ...frames('hero/Wave/Hero_#.png', 2, 5),
        ...frames('hero/jump/000#.png', 1, 7),
      },
      { hero: 'jump 1, moonwalk 2, run 3, Wave 2' },
    ],
    [
      'a folder for each action',
      strips(
        'hero/Attack/Attack1',
        'hero/Attack/Attack2',
        'hero/Idle/Hero-Idle-Sheet',
        'hero/Walk/down',
        'hero/Walk/up',
      ),
      { hero: 'Attack1 3, Attack2 3, Idle 3, Walk down 3, Walk up 3' },
    ],
    [
      'folders of frames dropped by themselves',
      { ...frames('run/#.png', 2), ...frames('idle/#.png', 2, 2) },
      { game: 'run 2, idle 2' },
    ],
    [
      'numbered walkers',
      { 'folk/1.png': walkers(0), 'folk/2.png': walkers(60) },
      { 'folk 1': 'row 1 5, row 2 5', 'folk 2': 'row 1 5, row 2 5' },
    ],
    [
      'a tagged file for each character',
      { 'P/bat.ase': tagged(['fly', 'bite']), 'P/rat.ase': tagged(['idle', 'run'], 4) },
      { bat: 'fly 2, bite 2', rat: 'idle 2, run 2' },
    ],
    [
      'a tagged file for each action',
      { 'rat/Idle.ase': tagged(['Loop']), 'rat/Run.ase': tagged(['Loop'], 2) },
      { rat: 'Idle 2, Run 2' },
    ],
    [
      'loose files of two characters',
      strips('hero_idle', 'hero_run', 'slime_idle'),
      { game: 'hero_idle 3, hero_run 3, slime_idle 3' },
    ],
  ])('%s', async (_, files, made) => expect(await outlineOf(files)).toEqual(made));
});

describe('what is passed over', () => {
  test('previews, paperwork, and the same animations in other forms', async () => {
    const { project, plan } = await drop({
      'Knight/Preview.png': strip(2, 20),
      'Knight/License.txt': 'Use it.',
      'Knight/__MACOSX/._Idle.png': 'x',
      'Knight/Knight.png': strip(6, 0, { columns: 3 }),
      ...strips('Knight/Sheets/Knight_Idle', 'Knight/Sheets/Knight_Run'),
      'Knight/GIFs/idle.gif': gif(0),
      'Knight/GIFs/taunt.gif': gif(9),
    });
    expect(outline(project)).toEqual({ Knight: 'taunt 3, Idle 3, Run 3' });
    expect(plan.notes).toEqual([
      { file: 'Preview.png', text: 'Previews were left out.', isProblem: false },
      {
        file: 'idle.gif and Knight.png',
        text: 'Copies of animations that other files hold were left out.',
        isProblem: false,
      },
    ]);
  });

  test('strips give way to the file that they were exported from, but not to other drawings of their names', async () => {
    const files = { 'rat/rat.aseprite': tagged(['idle', 'run']), 'rat/idle.png': strip(2), 'rat/run.png': strip(3, 9) };
    expect(await outlineOf(files)).toEqual({ rat: 'idle 2, run 2, run 2 3' });
  });

  test('a file that was chosen by itself never is', async () => {
    expect(await outlineOf({ 'preview.png': strip(2), 'idle.png': strip(3), 'idle.gif': gif(0) })).toEqual({
      game: 'idle 3, preview 2, idle 2 3',
    });
  });
});

describe('frames, strips and sheets', () => {
  const numbered = (drawFrame) => Object.fromEntries(count(3).map((at) => [`fx_${at}.png`, toPng(drawFrame(at))]));
  const ring = (at) =>
    count(8).map((spark) => [
      ...[Math.cos, Math.sin].map((wave) => Math.round(30 + (14 + 6 * at) * wave((spark * Math.PI) / 4))),
      3,
      3,
      RED,
    ]);
  const inPieces = (at) =>
    draw(32, 32, ...moved(figure(at), 12, 24), [22, 8 + at, 2, 10, RED], [7, 28, 10, 2, [0, 0, 0, 255]]);
  const dust = (at) =>
    draw(
      64,
      32,
      [16 - 4 * at, 22, 8, 8, RED],
      [12 - 4 * at, 26, 4, 4, RED],
      [40 + 4 * at, 22, 8, 8, RED],
      [48 + 4 * at, 26, 4, 4, RED],
    );

  test.each([
    ['sparks', numbered((at) => draw(64, 64, ...ring(at))), 'fx 3'],
    ['a figure in pieces', numbered(inPieces), 'fx 3'],
    ['two puffs of dust', numbered(dust), 'fx 3'],
    ['a single drawing in pieces', { 'guard.png': toPng(inPieces(0)) }, 'guard 1'],
    ['numbered strips of two frames', { 'hit1.png': strip(2), 'hit2.png': strip(2, 2) }, 'hit1 2, hit2 2'],
    ['a strip with trailing blanks', { 'run.png': toPng(sheet([0, 1, 2, 3, null, null])) }, 'run 4'],
    ['a wrapped action', { 'idle.png': strip(3, 20), 'run.png': strip(10, 0, { columns: 4 }) }, 'idle 3, run 10'],
    [
      'an action with a row for each side',
      { 'idle.png': strip(3), 'walk.png': toPng(walkerSheet(linesOf(1, ['down', 'up']), 5)) },
      'idle 3, walk row 1 5, walk row 2 5',
    ],
    ['a strip whose name says nothing', { 'spritesheet.png': strip(3) }, 'spritesheet 3'],
    ['a lone sheet of several rows', { 'run.png': strip(10, 0, { columns: 4 }) }, 'row 1 4, row 2 4, row 3 2'],
  ])('%s', async (_, files, game) => expect(await outlineOf(files)).toEqual({ game }));

  test('a damaged strip among numbered ones stops no other, and is reported once', async () => {
    const { project, plan } = await drop({ ...strips('a/hit1', 'a/hit3'), 'a/hit2.png': strip(3).subarray(0, 60) });
    expect(outline(project)).toEqual({ a: 'hit1 3, hit3 3' });
    expect(plan.notes).toEqual([
      { file: 'hit2.png', text: 'hit2.png is cut off; export or copy it again.', isProblem: true },
    ]);
  });

  test('nor does an animation that would last too long', async () => {
    const { project, plan } = await drop(
      { 'a/long.png': strip(8), 'a/short.png': strip(2) },
      { choices: { frameMs: 1e6 } },
    );
    expect(outline(project)).toEqual({ a: 'short 2' });
    expect(plan.notes).toMatchObject([{ file: 'long.png', isProblem: true }]);
  });
});

test('frames whose names differ in letter case are one animation', async () => {
  const { project } = await drop({ ...frames('cat/RUN_#.PNG', 2), 'cat/run_3.png': strip(1, 2) });
  expect(outline(project)).toEqual({ cat: 'RUN 3' });
});

test('art in two sizes gives a set for each', async () => {
  const large = { cell: [64, 64] };
  const { project } = await drop({
    ...frames('cat/run_#.png', 2),
    'cat/run_1@2x.png': strip(1, 0, large),
    'cat/run_2@2x.png': strip(1, 1, large),
    'cat/idle.png': strip(3, 4),
    'cat/idle@2x.png': strip(3, 4, large),
  });
  expect(outline(project)).toEqual({ cat: 'idle 3, run 2', 'cat @2x': 'idle 3, run 2' });
});

test('an atlas in two sizes gives a set for each', async () => {
  const atlas = (image: string) =>
    JSON.stringify({ frames: { run_1: { frame: { x: 0, y: 0, w: 32, h: 32 } } }, meta: { image } });
  const { project } = await drop({
    'cat/cat.json': atlas('cat.png'),
    'cat/cat.png': strip(1),
    'cat/cat@2x.json': atlas('cat@2x.png'),
    'cat/cat@2x.png': strip(1, 1),
  });
  expect(Object.keys(outline(project)).sort()).toEqual(['cat', 'cat @2x']);
});

test('a folder of shadows joins its character, in register', async () => {
  const shadows = toPng(draw(96, 32, ...[0, 1, 2].map((at) => [32 * at + 10, 24, 12, 3 + at, [0, 0, 0, 90]])));
  const { project } = await drop({
    'cat/idle.png': strip(3, 0, { lift: 6 }),
    'cat/run.png': strip(3, 3, { lift: 6 }),
    'cat/Shadows/idle.png': shadows,
  });
  expect(outline(project)).toEqual({ cat: 'idle 3, run 3, idle shadow 3' });
  expect(project.sources.map(({ sprites }) => sprites[0].pivot)).toEqual(Array(3).fill([16, 26]));
});
