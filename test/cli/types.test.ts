/** Generated TypeScript, as the compiler and a game see it. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { build, createServer } from 'vite';
import { expect, test } from 'vitest';
import { flipbake as plugin } from '../../electron/vite/plugin.ts';
import { join, relative } from '../../shared/base/path.ts';
import { animationId } from '../../shared/runtime/index.ts';
import { expectRefusal, flipbake, heroFolder, heroText } from '../support/cli.ts';
import { installInto } from '../support/installed.ts';
import { NEWEST_PEERS, oldestPeers } from '../support/peers.ts';
import { typeErrors } from '../support/type-check.ts';

const ODD_NAMES = ['__proto__', 'say "hi" \\', `it's \`\${x}\` */ //`, 'Attack', '10', 'line\u2028break', '../CON'];

function gameFolder(types: boolean, files = {}, peers = NEWEST_PEERS) {
  const text = heroText((project) => {
    const [first, second] = project.animations;
    Object.assign(project, { types });
    Object.assign(first, { name: 'idle' });
    Object.assign(second, { name: 'attack' });
    second.frames[0].markers = ['swing', ...ODD_NAMES].map((name) => ({ name }));
    second.frames[0].poses[0].boxes = [{ name: 'hit', x: 0, y: 0, width: 1, height: 1, values: [] }];
    for (const { poses } of [...first.frames, ...second.frames]) poses[0].points = [{ name: 'x', x: 1, y: 1 }];
    project.sets[0].entries.push(...ODD_NAMES.map((name, at) => ({ id: `odd${at}`, animation: first.id, name })));
    const parts = ['long', ...ODD_NAMES].map((name, at) => ({
      id: `p${at}`,
      name,
      hung: { point: 'x', sprite: 's1' },
    }));
    project.sets[0].slots.push({
      id: 'l1',
      name: 'hair',
      behind: false,
      parts: parts.map((it) => ({ ...it, sheets: [] })),
    });
    project.sets[0].slots.push({ id: 'l2', name: '__proto__', behind: false, parts: [] });
    project.sets[0].skins.push({ id: 'k1', name: '"gold"', sheets: [] });
  });
  const folder = heroFolder({ 'hero.flipbake': text, 'package.json': '{ "type": "module" }', ...files });
  installInto(folder, peers);
  return folder;
}

/** Each line that ends in "wrong" must be refused, and no other. */
const USES = `
  import { drawPlayer } from 'flipbake/canvas';
  import { Crowd, Player } from 'flipbake/runtime';
  const hero = new Player(set);
  hero.play('attack');
  hero.play('__proto__');
  hero.play(${animationId('attack')});
  hero.play('atack'); // wrong
  hero.queue(12); // wrong
  hero.wear('hair', 'long');
  hero.wear('__proto__', null);
  hero.wear('hair', 'lung'); // wrong
  hero.wear('hare', null); // wrong
  hero.box('hit');
  hero.box('hurt'); // wrong
  hero.point('hand'); // wrong
  hero.on('marker', ({ name }) => name === 'swing');
  hero.on('marker', ({ name }) => name === 'swong'); // wrong
  new Crowd(set).add('idle');
  new Crowd(set).add('idel'); // wrong
  drawPlayer({} as CanvasRenderingContext2D, hero, []);
`;

function expectOnlyWrongLinesRefused(folder: string, program: string, options?: object) {
  writeFileSync(join(folder, 'game.ts'), program);
  const wrong = program.split('\n').flatMap((line, index) => (line.endsWith('// wrong') ? `game.ts(${index + 1}` : []));
  expect(typeErrors(folder, ['game.ts'], options).map((error) => error.split(',')[0])).toEqual(wrong);
}

test("with the bake's module, a mistyped name does not compile, and every name stays text", async () => {
  const folder = gameFolder(true);
  expect(flipbake(folder, 'bake', 'hero.flipbake').status).toBe(0);
  const start = `
    import { loadSet } from 'flipbake/runtime';
    import { animations, type Names } from './baked/hero.js';
    const set = loadSet<Names>(new Uint8Array());
    set.animation(animations.attack);`;
  expectOnlyWrongLinesRefused(folder, start + USES, { module: 'nodenext', moduleResolution: 'nodenext' });

  const { animations, markers, boxes, points } = await import(join(folder, 'baked/hero.ts'));
  const names = ['idle', 'attack', ...ODD_NAMES];
  expect(new Map(Object.entries(animations))).toEqual(new Map(names.map((name) => [name, animationId(name)])));
  expect([markers, boxes, points]).toEqual([['swing', ...ODD_NAMES].sort(), ['hit'], ['x']]);
});

test("--types writes the module for a project that does not ask, but never over a programmer's file", () => {
  const folder = gameFolder(false, { 'src/hero.ts': 'export const mine = 1;' });
  flipbake(folder, 'bake', 'hero.flipbake');
  expect(existsSync(join(folder, 'baked/hero.ts'))).toBe(false);
  expectRefusal(
    folder,
    ['bake', 'hero.flipbake', '--types', '--check'],
    'hero.flipbake has stale output (baked/hero.ts); run "flipbake bake".',
  );
  expectRefusal(
    folder,
    ['bake', 'hero.flipbake', '--types', '-o', 'src'],
    'The bake would write over ./src/hero.ts, which no bake wrote; move that file, bake into another folder or rename the set.',
  );
});

test('--csharp writes a class, which later bakes keep right, and remove with its set', () => {
  const folder = gameFolder(true);
  const { stdout } = flipbake(folder, 'bake', 'hero.flipbake', '--csharp', '--json');
  expect(JSON.parse(stdout).projects[0].sets.map(({ types, csharp }) => [types, csharp])).toEqual([
    ['baked/hero.ts', 'baked/hero.cs'],
    [undefined, undefined],
  ]);
  const [path, code] = [join(folder, 'hero.flipbake'), join(folder, 'baked/hero.cs')];
  const project = JSON.parse(readFileSync(path, 'utf8'));
  expect(project).not.toHaveProperty('csharp');

  project.animations[0].name = 'long jump';
  writeFileSync(path, JSON.stringify(project));
  flipbake(folder, 'bake', 'hero.flipbake');
  expect(readFileSync(code, 'utf8')).toContain('public const string LongJump = "long jump";');
  project.sets[0].name = 'squire';
  writeFileSync(path, JSON.stringify({ ...project, csharp: true }));
  flipbake(folder, 'bake', 'hero.flipbake');
  expect(readFileSync(join(folder, 'baked/squire.cs'), 'utf8')).toContain('public static class SquireNames');
  expect(existsSync(code)).toBe(false);
});

const buildGame = (root: string, options?) =>
  build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin(options)],
    build: { write: false, rolldownOptions: { input: join(root, 'hero.flipbake') } },
  });

test('under Vite, an imported project is typed by a file beside it', async () => {
  const folder = gameFolder(false);
  await buildGame(folder, { types: false });
  expect(existsSync(join(folder, 'hero.flipbake.d.ts'))).toBe(false);
  await buildGame(folder);
  const start = `
    import loaded, { load } from './hero.flipbake';
    const { set } = loaded;
    new Player(set).swap((await load('hero-_gold_')).set);
    load('hero-silver'); // wrong`;
  expectOnlyWrongLinesRefused(folder, start + USES);

  writeFileSync(join(folder, 'hero.flipbake.d.ts'), '// mine');
  await buildGame(folder);
  expect(readFileSync(join(folder, 'hero.flipbake.d.ts'), 'utf8')).toBe('// mine');
});

test("a failed bake fails Vite's build, with the bake's own words", async () => {
  await expect(buildGame(gameFolder(false, { 'hero.png': 'not a picture' }))).rejects.toThrow(
    /hero\.flipbake: .*hero\.png/,
  );
});

test("a project outside the game's folder is typed too", async () => {
  const [root, art] = [gameFolder(false), heroFolder()];
  const address = `${relative(root, art)}/hero.flipbake`;
  const program = `import hero from '${address}';\nhero.set.animation('row 1');\nhero.set.animation('row 9'); // wrong`;
  writeFileSync(join(root, 'main.js'), program);
  const installed = await import(join(root, 'node_modules/flipbake/dist/vite/plugin.js'));
  const rollupOptions = { input: join(root, 'main.js') };
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [installed.flipbake()],
    build: { rollupOptions },
  });
  expectOnlyWrongLinesRefused(root, program);
});

test('on a server or in a test runner, the import gives a set with no images', async () => {
  const root = gameFolder(false);
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin()],
    server: { middlewareMode: true, ws: false },
  });
  await server.restart(); // with the same plug-in, which must not close the new server along with the old
  const { default: loaded, load } = await server.ssrLoadModule('/hero.flipbake');
  await server.close();
  expect([loaded.set.initial.name, loaded.pages]).toEqual(['idle', []]);
  await expect(load('nobody')).rejects.toThrow('The project has no set "nobody". It has hero, hero-_gold_.');
});

test.each(['newest', 'oldest'])("the adapters carry a set's names, and fit the %s engines' types", (end) => {
  const folder = gameFolder(true, {}, end === 'oldest' ? oldestPeers() : NEWEST_PEERS);
  expect(flipbake(folder, 'bake', 'hero.flipbake').status).toBe(0);
  const program = `
    import { FlipbakePlugin } from 'flipbake/phaser';
    import { FlipbakeCrowd, FlipbakeSprite, type LoadedSet } from 'flipbake/pixi';
    import Phaser from 'phaser';
    import { Assets, Container, Ticker } from 'pixi.js';
    import type { Names } from './baked/hero.ts';
    const asset = await Assets.load<LoadedSet<Names>>('hero');
    const sprite = new Container().addChild(new FlipbakeSprite({ asset, animation: 'idle', x: 1 }));
    new FlipbakeSprite({ asset, animation: 'idel' }); // wrong
    sprite.on('pointerdown', ({ global }) => global.x).play('attack');
    sprite.on('pointerdown', ({ globl }) => globl); // wrong
    sprite.once('marker', ({ name }) => name === 'swing').on('mine', () => {});
    sprite.on('marker', ({ name }) => name === 'swong'); // wrong
    FlipbakeSprite.from(asset).play('atack'); // wrong
    FlipbakeSprite.from<Names>('hero').player.box('hurt'); // wrong
    const army = new FlipbakeCrowd(asset);
    Ticker.shared.add(army.update, army).add(sprite.update, sprite);
    army.add('idel'); // wrong

    class Yard extends Phaser.Scene {
      create() {
        this.load.flipbake('hero').flipbake([{ key: 'gold', url: 'gold.flipbin' }]).start();
        const hero = this.physics.add.existing(this.add.flipbake(0, 0, asset)).setFlipX(true).play('attack');
        this.physics.add.collider(hero, this.add.container(0, 0, [this.make.flipbake({ key: 'hero', x: 1 })]));
        hero.on('pointerdown', (pointer: Phaser.Input.Pointer) => pointer.x).on('marker', ({ name }) => name === 'swing');
        hero.on('marker', ({ name }) => name === 'swong'); // wrong
        hero.play('atack'); // wrong
        this.add.flipbake<Names>(0, 0, 'hero').play('atack'); // wrong
      }
    }
    new Phaser.Game({ scene: Yard, plugins: { global: [{ key: 'flipbake', plugin: FlipbakePlugin, start: true }] } });`;
  expectOnlyWrongLinesRefused(folder, program, { skipLibCheck: true, allowImportingTsExtensions: true });
});
