import { existsSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { expectRefusal, flipbake, heroText } from '../support/cli.ts';
import { contentsOf, tempFolder } from '../support/folders.ts';
import { SHEET } from '../support/home.ts';

const ADD_ON = fileURLToPath(new URL('../../shared/ports/godot/addons/flipbake', import.meta.url));
const ART = { 'art/hero.flipbake': heroText(), 'art/hero.png': SHEET };

test('runtime godot writes the whole add-on, with the licence', () => {
  const folder = tempFolder({ 'game/project.godot': '' });
  expect(flipbake(folder, 'runtime', 'godot', '-o', 'game')).toEqual({
    status: 0,
    stdout: `game/addons/flipbake: installed version ${manifest.version} of the add-on\n`,
    stderr: '',
  });
  expect(contentsOf(`${folder}/game/addons/flipbake`)).toMatchObject(contentsOf(ADD_ON));
  expect(readFileSync(`${folder}/game/addons/flipbake/LICENSE`, 'utf8')).toContain('MIT');
  expect(flipbake(`${folder}/game`, 'runtime', 'godot').stdout).toBe('addons/flipbake: up to date\n');
});

test('with a project, it finds the game, moves the bake there, and later bakes follow', () => {
  const folder = tempFolder({ ...ART, 'game/project.godot': '' });
  flipbake(folder, 'bake', 'art');
  const { status, stdout } = flipbake(folder, 'runtime', 'godot', 'art/hero.flipbake');
  expect([status, stdout]).toEqual([0, expect.stringContaining('Drag res://baked/hero.flipbin onto')]);
  const saved = JSON.parse(readFileSync(`${folder}/art/hero.flipbake`, 'utf8'));
  expect(saved).toMatchObject({ output: '../game/baked', bakeOnSave: true });
  expect(existsSync(`${folder}/art/baked/hero.flipbin`)).toBe(false);
  rmSync(`${folder}/game/baked`, { recursive: true });
  expect(flipbake(folder, 'bake', 'art').stdout).toContain('game/baked/hero.flipbin');
});

test.each([
  [{}, "There is no project.godot near hero.flipbake; name your game's folder with -o."],
  [
    { 'a/project.godot': '', 'b/project.godot': '' },
    "There are games in ./a and ./b; name your game's folder with -o.",
  ],
  [
    { 'a/project.godot': 'config_version=4' },
    './a is a Godot 3 project, and the add-on needs 4.3 or later; open it in a newer Godot first.',
  ],
])('it changes nothing unless there is one game that it can serve', (games, message) => {
  expectRefusal(tempFolder({ ...ART, ...games }), ['runtime', 'godot', 'art/hero.flipbake'], message);
});
