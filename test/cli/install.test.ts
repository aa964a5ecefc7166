/** The package as a game's author gets it: installed by npm into an empty folder, far from this checkout. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { tempFolder } from '../support/folders.ts';
import { fiveSprites, toPng } from '../support/images.ts';
import { typeErrors } from '../support/type-check.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Without what `npm test` and Vitest have put there, which would steer the npm that runs inside. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_ENV|GIT_)/i.test(name),
  ),
);

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const shell = process.platform === 'win32' && command.startsWith('np');
  return (await promisify(execFile)(command, args, { cwd, env, shell })).stdout;
}

/** A repository of the files as they are now, committed or not. Packing in the checkout would rebuild its `dist/`. */
async function copyOfCheckout(): Promise<string> {
  const copy = tempFolder();
  const listed = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(copy, file));
  }
  await run(copy, 'git', 'init', '--quiet');
  await run(copy, 'git', 'add', '.');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  await run(copy, 'git', ...author, 'commit', '--quiet', '--no-verify', '--message', 'Copy');
  return copy;
}

const SOURCES = {
  async 'npm pack'(repository: string) {
    // The other route tests that the package builds itself, which is slow enough to do once.
    cpSync(join(ROOT, 'dist'), join(repository, 'dist'), { recursive: true });
    await run(repository, 'npm', 'pack', '--ignore-scripts');
    return join(repository, `flipbake-${manifest.version}.tgz`);
  },
  'a git URL': async (repository: string) => `git+${pathToFileURL(repository)}`,
};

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

test.each(Object.keys(SOURCES))('installed from %s, it imports, bakes, edits and plays', async (source) => {
  const game = tempFolder({
    'package.json': '{ "type": "module" }',
    'hero.png': toPng(fiveSprites()),
    'game.ts': PROGRAM,
  });
  const spec = await SOURCES[source](await copyOfCheckout());
  await run(game, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', spec);
  expect(readdirSync(join(game, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['flipbake']);
  const installed = join(game, 'node_modules/flipbake');
  const targets = Object.values(manifest.exports).flatMap((to) => (typeof to === 'string' ? to : Object.values(to)));
  expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);

  const flipbake = (...args: string[]) => run(game, 'npx', '--no', '--', 'flipbake', ...args);
  await flipbake('import', 'hero.png', '--grid', '8x8', '--fps', '10', '-o', 'hero.flipbake');
  await flipbake('bake', 'hero.flipbake', '--types');

  const editor = spawn(process.execPath, [join(installed, manifest.bin.flipbake), 'edit', '--no-open'], {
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
  expect(await run(game, process.execPath, 'main.js')).toBe('row 2,1,4\n');
});
