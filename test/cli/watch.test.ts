import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import type { Project } from '../../shared/project/schema.ts';
import { CLI, expectRefusal, flipbake, heroFolder, heroText } from '../support/cli.ts';
import { contentsOf, tempFolder } from '../support/folders.ts';
import { draw, fiveSprites, noise, RED, toPng } from '../support/images.ts';

const READY = 'Watching for changes (Ctrl+C stops it).';

/** Runs `flipbake bake --watch`. `next` gives its next line, from either stream, without the time that a bake took. */
function watch(folder: string, ...args: string[]) {
  const child = spawn(process.execPath, [CLI, 'bake', '--watch', ...args], { cwd: folder });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = new PassThrough();
  for (const stream of [child.stdout, child.stderr]) stream.pipe(output);
  const lines = createInterface(output)[Symbol.asyncIterator]();
  const next = async () => `${(await lines.next()).value}`.replaceAll(folder, '.').replace(/ \(\d+ ms\)$/, '');
  /** Saves as editors do, by renaming, and gives the line that follows. */
  const save = (name: string, content: Uint8Array | string) => {
    writeFileSync(`${folder}.saving`, content);
    renameSync(`${folder}.saving`, join(folder, name));
    return next();
  };
  return { child, next, save };
}

function repainted(red: number): Uint8Array {
  const image = fiveSprites();
  image.data[(2 * 24 + 2) * 4] = red;
  return toPng(image);
}

test('a watch follows the project and its art, writes only what differs, and outlives failures', async () => {
  const folder = heroFolder();
  const baked = join(folder, 'baked');
  const { child, next, save } = watch(folder, 'hero.flipbake');
  expect([await next(), await next()]).toEqual([expect.stringMatching(/^baked\/hero\.flipbin /), READY]);

  const page = statSync(join(baked, 'hero.png'));
  const slower = heroText((project) => Object.assign(project.animations[0].frames[0], { duration: 250 }));
  expect(await save('hero.flipbake', slower)).toBe('hero.flipbake: wrote hero.flipbin');
  expect(statSync(join(baked, 'hero.png'))).toMatchObject({ ino: page.ino, mtimeMs: page.mtimeMs });
  expect(await save('hero.png', repainted(9))).toBe('hero.flipbake: wrote hero.png, hero.flipbin');

  const lastGood = contentsOf(baked);
  expect(await save('hero.flipbake', slower.slice(0, 99))).toMatch(/^hero\.flipbake is broken: /);
  expect(await save('hero.flipbake', slower)).toBe('hero.flipbake: up to date');
  rmSync(join(folder, 'hero.png'));
  expect(await next()).toMatch(/^hero\.flipbake: Cannot read \.\/hero\.png: it does not exist/);
  expect(contentsOf(baked)).toEqual(lastGood);
  expect(await save('hero.png', repainted(19))).toBe('hero.flipbake: wrote hero.png, hero.flipbin');

  const addSkin = (project: Project) =>
    project.sets[0].skins.push({
      id: 'k1',
      name: 'gold',
      sheets: [{ source: 'src1', path: '/game/skins/gold.png', sequence: [] }],
    });
  expect(await save('hero.flipbake', heroText(addSkin))).toMatch(/Cannot read \.\/skins\/gold\.png/);
  mkdirSync(join(folder, 'skins'));
  expect(await save('skins/gold.png', repainted(2))).toBe(
    'hero.flipbake: wrote hero.flipbin, hero-gold.png, hero-gold.flipbin',
  );
  expect(await save('skins/gold.png', repainted(1))).toBe('hero.flipbake: wrote hero-gold.png, hero-gold.flipbin');

  const embedded = heroText((project) => addSkin(project) && Object.assign(project.sets[0].bake, { embed: true }));
  expect(await save('hero.flipbake', embedded)).toBe(
    'hero.flipbake: wrote hero.flipbin, hero-gold.flipbin; removed hero.png, hero-gold.png',
  );

  // Windows has no signals: there this ends the process outright.
  child.kill('SIGINT');
  const [status] = await once(child, 'exit');
  expect(status).toBe(process.platform === 'win32' ? null : 0);
  expect(readdirSync(baked).filter((name) => !name.startsWith('.'))).toEqual(['hero-gold.flipbin', 'hero.flipbin']);
  expect(flipbake(folder, 'bake', '--check', 'hero.flipbake').status).toBe(0);
}, 30_000);

test("a watch follows a sequence's frames and an atlas's page, each for its own project", async () => {
  const frame = (shade: number) => toPng(draw(8, 8, [1, 1, 5, 5, RED], [2, 2, 1, 1, [shade, 0, 0, 255]]));
  const frames = { idle: { frame: { x: 0, y: 0, w: 8, h: 8 } } };
  const folder = tempFolder({
    'smoke 1.png': frame(0),
    'smoke 2.png': toPng(noise(8, 8)),
    'smoke 3.png': toPng(noise(8, 8, 2)),
    'page.png': frame(0),
    'foe.json': JSON.stringify({ frames, meta: { image: 'page.png' } }),
  });
  flipbake(folder, 'import', 'smoke 3.png', 'smoke 1.png', 'smoke 2.png', '-o', 'smoke.flipbake');
  flipbake(folder, 'import', 'foe.json', '-o', 'foe.flipbake');
  const page = readFileSync(join(folder, 'page.png'));
  rmSync(join(folder, 'page.png'));

  const { next, save } = watch(folder, 'smoke.flipbake', 'foe.flipbake');
  expect([await next(), await next(), await next()].sort()).toEqual([
    READY,
    expect.stringMatching(/^baked\/smoke\.flipbin /),
    expect.stringMatching(/^foe\.flipbake: .*page\.png/),
  ]);
  expect(await save('PAGE.png', page)).toBe('foe.flipbake: wrote foe.png, foe.flipbin');
  expect(await save('PAGE.png', frame(99))).toBe('foe.flipbake: wrote foe.png, foe.flipbin');
  const touchedUp = noise(8, 8, 2);
  touchedUp.data[0] ^= 1;
  expect(await save('smoke 3.png', toPng(touchedUp))).toBe('smoke.flipbake: wrote smoke.png, smoke.flipbin');
}, 30_000);

test('--watch does not go with --check, nor wait for a project that is not there', () => {
  const folder = heroFolder();
  expect(flipbake(folder, 'bake', '--watch', '--check', 'hero.flipbake')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("'--watch' cannot be used with option '--check'"),
  });
  expectRefusal(
    folder,
    ['bake', '--watch', 'her.flipbake'],
    'Cannot read ./her.flipbake: it does not exist; check the path, or put the file back.',
  );
});

test('a watch gives a warning when it is new, and not at every bake', async () => {
  const { next, save } = watch(heroFolder(), 'hero.flipbake');
  expect([await next(), await next()]).toContain(READY);
  const hurried = (rest: number) =>
    heroText(({ animations: [{ frames }] }) => {
      [frames[0].duration, frames[1].duration] = [5, rest];
    });
  expect([await save('hero.flipbake', hurried(100)), await next()].sort()).toEqual([
    expect.stringContaining('warning: Frame 1 of "row 1" lasts 5 ms'),
    'hero.flipbake: wrote hero.flipbin',
  ]);
  for (const rest of [200, 300])
    expect(await save('hero.flipbake', hurried(rest))).toBe('hero.flipbake: wrote hero.flipbin');
});

test('with --json, a watch prints a line for each bake', async () => {
  const { next, save } = watch(heroFolder(), 'hero.flipbake', '--json');
  expect(JSON.parse(await next())).toMatchObject({ project: 'hero.flipbake', status: 'baked' });
  expect(JSON.parse(await save('hero.png', 'broken'))).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('hero.png'),
  });
});
