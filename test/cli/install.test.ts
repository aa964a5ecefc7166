/** The package as a game's author gets it: installed by npm into an empty folder, far from this checkout. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { nodeNeeds } from '../../build/scripts/test-needs.ts';
import manifest from '../../package.json' with { type: 'json' };
import { tempFolder } from '../support/folders.ts';
import { fiveSprites, toPng } from '../support/images.ts';
import { typeErrors } from '../support/type-check.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Without what `npm test` and Vitest have put there, which would steer the npm that runs inside. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_ENV|GIT_|PATH$)/i.test(name),
  ),
);

type Run = (cwd: string, command: string, ...args: string[]) => Promise<string>;

/** Runs programs, looking for them first in `folders`. */
function runnerOf(...folders: string[]): Run {
  const PATH = [...folders, process.env.PATH].join(delimiter);
  return async (cwd, command, ...args) => {
    const shell = process.platform === 'win32' && command.startsWith('np');
    return (await promisify(execFile)(command, args, { cwd, env: { ...env, PATH }, shell })).stdout;
  };
}

/** A repository of the files as they are now, committed or not. Packing in the checkout would rebuild its `dist/`. */
const clone = mkdtempSync(join(tmpdir(), 'flipbake-clone-'));
afterAll(() => rmSync(clone, { recursive: true, force: true }), 600_000);
beforeAll(async () => {
  const git = (cwd: string, ...args: string[]) => runnerOf()(cwd, 'git', ...args);
  const listed = await git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(clone, file));
  }
  await git(clone, 'init', '--quiet');
  await git(clone, 'add', '.');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  await git(clone, ...author, 'commit', '--quiet', '--no-verify', '--message', 'Copy');
}, 600_000);

async function installAsReadmeSays(run: Run, game: string): Promise<void> {
  // Each Node builds anew, but with the packages that the first one installed, since installing is slow.
  for (const made of ['dist', 'node_modules/.flipbake-install'])
    rmSync(join(clone, made), { recursive: true, force: true });
  for (const line of readFileSync(join(ROOT, 'README.md'), 'utf8').match(/^npm (pack|install) .*/gm)) {
    const [npm, ...args] = line.split(' ').map((word) => word.replace('/path/to/flipbake', clone));
    await run(game, npm, ...args, '--prefer-offline', '--no-audit');
  }
}

const PROGRAM = `
  import { loadSet, Player } from 'flipbake/runtime';
  import type { Names } from './baked/hero.js';

  export function play(blob: Uint8Array): [string, number, number] {
    const hero = new Player(loadSet<Names>(blob));
    // @ts-expect-error: the set has no such animation
    const mistype = () => hero.play('row 3');
    hero.play('row 2');
    hero.update(150);
    return [hero.animation, hero.frame, hero.placement().width];
  }
`;

const gameFolder = () =>
  tempFolder({
    'package.json': '{ "type": "module" }',
    'hero.png': toPng(fiveSprites()),
    'game.ts': PROGRAM,
    'vite.config.js': "import flipbake from 'flipbake/vite'; export default { plugins: [flipbake()] };",
    'index.html': `<script type="module">import hero from './hero.flipbake'; console.log(hero);</script>`,
  });

/** The package is installed alone and whole, and its command imports, bakes and writes a runtime. */
async function expectToBake(run: Run, game: string): Promise<void> {
  expect(readdirSync(join(game, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['flipbake']);
  const installed = join(game, 'node_modules/flipbake');
  const targets = Object.values(manifest.exports).flatMap((to) => (typeof to === 'string' ? to : Object.values(to)));
  expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);

  const flipbake = (...args: string[]) => run(game, 'npx', '--no', '--', 'flipbake', ...args);
  await flipbake('import', 'hero.png', '--grid', '8x8', '--fps', '10', '-o', 'hero.flipbake');
  await flipbake('bake', 'hero.flipbake', '--types');
  await flipbake('runtime', 'godot', '-o', 'godot');
  expect(existsSync(join(game, 'godot/addons/flipbake/blob/loader.gd'))).toBe(true);
}

/** The installed package also edits, plays, and builds with Vite. */
async function expectToWork(run: Run, game: string): Promise<void> {
  await expectToBake(run, game);
  const installed = join(game, 'node_modules/flipbake');
  const node = (await run(game, 'node', '-p', 'process.execPath')).trim();
  const editor = spawn(node, [join(installed, manifest.bin.flipbake), 'edit', '--no-open'], {
    cwd: game,
    env: { ...env, FLIPBAKE_CONFIG: join(game, '.config') },
  });
  onTestFinished(() => void editor.kill());
  const [url] = /http:\S+/.exec(String((await once(editor.stdout, 'data'))[0]));
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toMatch(/^text\/javascript/);

  expect(typeErrors(game, ['game.ts'], { module: 'nodenext', moduleResolution: 'nodenext', noEmit: false })).toEqual(
    [],
  );
  const blob = [...readFileSync(join(game, 'baked/hero.flipbin'))];
  writeFileSync(
    join(game, 'main.js'),
    `import { play } from './game.js'; console.log(play(Uint8Array.of(${blob})).join());`,
  );
  expect(await run(game, 'node', 'main.js')).toBe('row 2,1,4\n');

  symlinkSync(join(ROOT, 'node_modules/vite'), join(game, 'node_modules/vite'), 'junction');
  await run(game, 'node', 'node_modules/vite/bin/vite.js', 'build');
  const built = readdirSync(join(game, 'dist'), { recursive: true }).find((file) => file.endsWith('.flipbin'));
  expect([...readFileSync(join(game, 'dist', built))]).toEqual(blob);
}

async function withNpm12(nodeFolder: string): Promise<Run> {
  const tools = tempFolder({ 'package.json': '{}' });
  await runnerOf(nodeFolder)(tools, 'npm', 'install', '--prefer-offline', '--no-audit', 'npm@12');
  const run = runnerOf(join(tools, 'node_modules/.bin'), nodeFolder);
  expect(await run(tools, 'npm', '--version')).toMatch(/^12\./);
  return run;
}

// Node 20 and 22 both come with npm 10, and 24 with npm 11. So three installs cover each Node and each npm.
for (const [major, { path, missing }] of nodeNeeds()) {
  const npm = major === 22 ? 'npm 12, which refuses git URLs' : 'its own npm';
  test.skipIf(missing)(`the README's install works on Node ${major}, with ${npm}`, async () => {
    const [run, game] = [major === 22 ? await withNpm12(dirname(path)) : runnerOf(dirname(path)), gameFolder()];
    await installAsReadmeSays(run, game);
    await expectToWork(run, game);
  });
}

test('a git URL installs where npm allows it', async () => {
  const [run, game] = [runnerOf(), gameFolder()];
  await run(game, 'npm', 'install', '--allow-git=all', '--prefer-offline', '--no-audit', `git+${pathToFileURL(clone)}`);
  await expectToBake(run, game);
});
