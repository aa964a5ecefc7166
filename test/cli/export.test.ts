import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { join } from '../../shared/base/path.ts';
import { expectRefusal, flipbake, heroFolder, heroText } from '../support/cli.ts';
import { fromPng, pixelAt } from '../support/images.ts';

const EXPORT = ['export', 'hero.flipbake', '--format'];

test('writes beside the project, and says what was not kept', () => {
  expect(flipbake(heroFolder(), ...EXPORT, 'gif')).toEqual({
    status: 0,
    stdout: 'exports/gif: hero_row 1.gif and hero_row 2.gif\n',
    stderr:
      'hero.flipbake: This format has no pivot, so every frame has it in the same place: 4,8 of 8 × 8 in "hero".\n',
  });
});

test('exporting a shorter animation again removes its stale frames', () => {
  const folder = heroFolder();
  const args = [...EXPORT, 'frames', '--animation', 'row 2', '--scale', '2', '--background', '#0000ff', '-o', 'out'];
  expect(flipbake(folder, ...args).status).toBe(0);
  const frame = fromPng(readFileSync(join(folder, 'out/hero_row 2_002.png')));
  expect([frame.width, pixelAt(frame, 0, 0)]).toEqual([16, [0, 0, 255, 255]]);

  const shorter = heroText((project) => project.animations[1].frames.pop());
  writeFileSync(join(folder, 'hero.flipbake'), shorter);
  expect(JSON.parse(flipbake(folder, ...args, '--json').stdout)).toMatchObject({
    folder: 'out',
    files: [{ file: 'out/hero_row 2_001.png' }, { file: 'out/hero_row 2.json' }],
    removals: ['out/hero_row 2_002.png'],
    notices: [],
  });
  expect(readdirSync(join(folder, 'out'))).toEqual(['.flipbake-export.json', 'hero_row 2.json', 'hero_row 2_001.png']);
});

test('replaces another file only with --force, and the art not even then', () => {
  const folder = heroFolder({ 'exports/pixi/hero.json': 'mine' });
  expectRefusal(
    folder,
    [...EXPORT, 'pixi'],
    'The export would write over ./exports/pixi/hero.json, which was not written by an export; ' +
      'move it, export into another folder, or force the export with --force.',
  );
  expect(flipbake(folder, ...EXPORT, 'pixi', '--force').status).toBe(0);
  expectRefusal(
    folder,
    [...EXPORT, 'pixi', '-o', '.', '--force'],
    "The export would write over ./hero.png, which is the project's source art; export into another folder.",
  );
});

test("a renamed animation's files go, and those of one that is merely left out stay", () => {
  const folder = heroFolder();
  flipbake(folder, ...EXPORT, 'gif');
  writeFileSync(join(folder, 'hero.flipbake'), heroText().replace('"row 1"', '"run"'));
  expect(flipbake(folder, ...EXPORT, 'gif', '--animation', 'run').stdout).toContain('removed 1 stale file');
  expect(readdirSync(join(folder, 'exports/gif'))).toEqual(['.flipbake-export.json', 'hero_row 2.gif', 'hero_run.gif']);
});
