import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { expectRefusal, flipbake, heroText } from '../support/cli.ts';
import { contentsOf, tempFolder } from '../support/folders.ts';
import { SHEET } from '../support/home.ts';

const ADD_ON = fileURLToPath(new URL('../../shared/ports/godot/addons/flipbake', import.meta.url));
const CORE = fileURLToPath(new URL('../../shared/ports/csharp/Flipbake', import.meta.url));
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

test('a project cannot choose a game beside it, or a folder there, unless the user names that game', () => {
  const stranger = heroText((it) => (it.output = '../b/scripts'));
  const folder = tempFolder({ ...ART, 'art/hero.flipbake': stranger, 'a/project.godot': '', 'b/project.godot': '' });
  const command = ['runtime', 'godot', 'art/hero.flipbake'];
  expectRefusal(folder, command, 'hero.flipbake asks to bake into ./b/scripts; to allow that, name ./b with -o.');
  expect(flipbake(folder, ...command, '-o', 'b').stdout).toContain('res://scripts/hero.flipbin');
  expect(flipbake(folder, ...command).status).toBe(0);
});

const UNITY = { 'game/ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 6000.0.32f1\n' };

test('runtime unity writes a package with the core, and a .meta file for all that Unity sees', () => {
  const folder = tempFolder(UNITY);
  expect(flipbake(folder, 'runtime', 'unity', '-o', 'game')).toMatchObject({ status: 0, stderr: '' });
  const root = `${folder}/game/Packages/com.flipbake.runtime`;
  const read = (name) => readFileSync(`${root}/${name}`, 'utf8');
  const list = (path) => readdirSync(path, { recursive: true, encoding: 'utf8' }).map((it) => it.replaceAll('\\', '/'));
  const [names, isMeta] = [list(root), (name) => name.endsWith('.meta')];
  const seen = names.filter((name) => !isMeta(name) && !/^\.|~$/.test(name));
  expect(names.filter(isMeta).sort()).toEqual(seen.map((name) => `${name}.meta`).sort());
  const guidOf = (name) => /^guid: ([0-9a-f]{32})$/m.exec(read(`${name}.meta`))[1];
  expect(new Set(seen.map(guidOf)).size).toBe(seen.length);
  // Games' scenes and import settings hold these.
  expect(['Runtime/FlipbakeSprite.cs', 'Runtime/FlipbakeSet.cs', 'Editor/FlipbakeImporter.cs'].map(guidOf)).toEqual([
    '7f4bd608237bcc0d5e50b33a6b6a3723',
    '842d0a8c59b4da58536749d98bcbde73',
    'f932f171390633eb6a25b5df3b336238',
  ]);

  const sources = (path) => list(path).filter((name) => !isMeta(name) && name.includes('.'));
  expect(sources(`${root}/Runtime/Core`)).toEqual(sources(CORE).filter((name) => name.endsWith('.cs')));
  const { name, version, samples } = JSON.parse(read('package.json'));
  expect([name, version, names.includes(samples[0].path)]).toEqual(['com.flipbake.runtime', manifest.version, true]);
  expect(JSON.parse(read('Editor/Flipbake.Editor.asmdef'))).toMatchObject({
    references: [JSON.parse(read('Runtime/Flipbake.asmdef')).name],
    includePlatforms: ['Editor'],
  });
});

test('a project bakes into Unity’s assets, and leaves the .meta files there alone', () => {
  const folder = tempFolder({ ...ART, ...UNITY });
  expect(flipbake(folder, 'runtime', 'unity', 'art/hero.flipbake').stdout).toContain('Drag Assets/Baked/hero.flipbin');
  const metas = ['hero.flipbin.meta', 'hero.png.meta'].map((name) => `${folder}/game/Assets/Baked/${name}`);
  for (const path of metas) writeFileSync(path, 'guid: 1');
  const project = JSON.parse(readFileSync(`${folder}/art/hero.flipbake`, 'utf8'));
  project.sets[0].bake = { scale: 2 };
  writeFileSync(`${folder}/art/hero.flipbake`, JSON.stringify(project));
  expect(flipbake(folder, 'bake', 'art')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Assets/Baked/hero.flipbin'),
    stderr: '',
  });
  expect(metas.map((path) => readFileSync(path, 'utf8'))).toEqual(['guid: 1', 'guid: 1']);
});
