/** Which game is offered for a project, and where that may then bake. */
import { cpSync, existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ProjectBaker } from '../../../electron/disk/bake/bake-project.ts';
import { accessByChoice, accessToFolder } from '../../../electron/disk/services/access.ts';
import { createGameService } from '../../../electron/disk/services/game-service.ts';
import { tempFolder } from '../../support/folders.ts';
import { homeWith, SHEET } from '../../support/home.ts';
import { heroText } from '../../support/projects.ts';

const godot = (version = '4.3') =>
  `config_version=5\r\n\r\n[application]\r\n\r\nconfig/name="My \\"Game\\""\r\nconfig/features=PackedStringArray("${version}", "Mobile")\r\n`;

/** The editor's service, with `work/art/hero.flipbake` open. `files` are in `work`. */
function editorWith(files, { output = 'baked', served = false } = {}) {
  const all = { 'art/hero.flipbake': heroText((it) => (it.output = output)), 'art/hero.png': SHEET, ...files };
  const home = homeWith(Object.fromEntries(Object.entries(all).map(([name, content]) => [`work/${name}`, content])));
  const [work, projectPath] = [`${home}/work`, `${home}/work/art/hero.flipbake`];
  const access = served ? accessToFolder(`${work}/art`) : accessByChoice();
  access.grant(projectPath, 'write');
  const service = createGameService(
    access,
    tempFolder({ version: '1.0.0', 'godot/sprite.gd': '', 'unity/package.json': '' }),
  );
  const search = { runtime: 'godot', projectPath, output, chosen: null };
  return { home, work, access, service, search, bake: () => new ProjectBaker({}).bake(projectPath) };
}

test.each([
  ['above', ['project.godot'], 'baked', { '.': 'baked' }],
  ['in its folder', ['art/project.godot', 'project.godot'], '.', { art: '.' }],
  ['above, which ignores the art', ['project.godot', 'art/.gdignore'], 'baked', { '.': '../baked' }],
  ['above, with a hidden bake', ['project.godot'], '.cache/baked', { '.': '../baked' }],
  ['below', ['art/game/project.godot', 'other/project.godot'], 'baked', { 'art/game': 'game/baked' }],
  ['that it bakes into', ['project.godot', 'art/a/b/c/project.godot'], 'a/b/c/hero', { 'art/a/b/c': 'a/b/c/hero' }],
  ['beside it', ['a/project.godot', 'b/project.godot'], 'baked', { a: '../a/baked', b: '../b/baked' }],
  ['beside it, that it names', ['a/project.godot', 'b/project.godot'], '../b/hero', { b: '../b/hero' }],
  ['in its repository', ['.git/HEAD', 'src/game/project.godot'], 'baked', { 'src/game': '../src/game/baked' }],
  ['far away, that it only names', ['x/y/z/project.godot'], '../x/y/z/baked', {}],
])('the game %s', async (_, files, output, expected) => {
  const { work, service, search } = editorWith(Object.fromEntries(files.map((name) => [name, ''])), { output });
  const games = await service.findGames(search);
  const outputs = games.map(({ folder, plan }) => [folder.slice(work.length + 1) || '.', plan.output]);
  expect(Object.fromEntries(outputs)).toEqual(expected);
});

test.each([
  ['config_version=4\n', 'is a Godot 3 project, and the add-on needs 4.3 or later'],
  [godot('4.2'), 'is a Godot 4.2 project, and the add-on needs 4.3 or later'],
])('an old Godot is refused', async (text, problem) => {
  const { work, service, search } = editorWith({ 'project.godot': text });
  expect(await service.findGames(search)).toMatchObject([{ problem: expect.stringContaining(problem) }]);
  await expect(service.setUpGame({ ...search, game: work })).rejects.toThrow(problem);
});

test.each(['4.3', '4.10', '5.0'])('Godot %s is offered, by its game’s name', async (version) => {
  const { service, search } = editorWith({ 'project.godot': godot(version) });
  expect(await service.findGames(search)).toMatchObject([
    { name: 'My "Game"', plan: { runtime: { action: 'install' } } },
  ]);
});

const unity = (version) => ({ 'ProjectSettings/ProjectVersion.txt': `m_EditorVersion: ${version}\r\n` });

test.each([
  ['2021.3.45f1', 'baked', '../Assets/Baked'],
  ['6000.0.32f1', '../Assets/Art/Hero', '../Assets/Art/Hero'],
  ['2022.1.0f1', '../Assets/Art~/Hero', '../Assets/Baked'],
  ['2022.1.0f1', '../Assets/StreamingAssets', '../Assets/Baked'],
])('in Unity %s, a bake in %s goes to %s', async (version, output, expected) => {
  const { service, search } = editorWith(unity(version), { output });
  expect(await service.findGames({ ...search, runtime: 'unity' })).toMatchObject([
    { name: 'work', plan: { output: expected } },
  ]);
});

test.each(['2021.2', '2019.4', '5.6'])('Unity %s is refused', async (version) => {
  const { service, search } = editorWith(unity(`${version}.7f1`));
  const [{ problem }] = await service.findGames({ ...search, runtime: 'unity' });
  expect(problem).toContain(`is a Unity ${version} project, and the package needs 2021.3 or later`);
});

test('the page can set up only a game that is near or was chosen, and in the served folder', async () => {
  const { work, access, service, search } = editorWith({ 'x/y/project.godot': '', 'x/y/art/a.png': '' });
  const [game, chosen] = [`${work}/x/y`, `${work}/x/y/art`];
  await expect(service.setUpGame({ ...search, game })).rejects.toThrow('choose it again');
  await expect(service.setUpGame({ ...search, game, chosen })).rejects.toThrow('was not chosen');
  access.grant(chosen, 'write');
  expect(await service.setUpGame({ ...search, game, chosen })).toEqual({ output: '../x/y/baked' });

  const served = editorWith({ 'project.godot': '' }, { served: true });
  await expect(served.service.setUpGame({ ...served.search, game: served.work })).rejects.toThrow(
    'run "flipbake edit" on a folder that holds it',
  );
});

test('a project bakes outside its folder once that is agreed to, and so does a clone that has the bake', async () => {
  const { home, work, service, search, bake } = editorWith({ 'game/project.godot': '' }, { output: '../game/baked' });
  await expect(bake()).rejects.toThrow('outside its own folder');
  await service.setUpGame({ ...search, game: `${work}/game` });
  await bake();
  expect(existsSync(`${work}/game/baked/hero.flipbin`)).toBe(true);

  cpSync(work, `${home}/clone`, { recursive: true });
  const bakeClone = (name = 'hero') => new ProjectBaker({}).bake(`${home}/clone/art/${name}.flipbake`);
  await expect(bakeClone()).rejects.toThrow('outside its own folder');
  cpSync(tempFolder({ HEAD: '' }), `${home}/clone/.git`, { recursive: true });
  expect((await bakeClone()).folder).toBe(`${home}/clone/game/baked`);
  cpSync(search.projectPath, `${home}/clone/art/gift.flipbake`);
  await expect(bakeClone('gift')).rejects.toThrow('outside its own folder');
  rmSync(`${home}/clone/game/baked`, { recursive: true });
  await expect(bakeClone()).rejects.toThrow('outside its own folder');
});
