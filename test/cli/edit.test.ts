import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { decode, encode } from '@msgpack/msgpack';
import { expect, onTestFinished, test } from 'vitest';
import { BROWSER_REQUESTS, connect } from '../../shared/host/messages.ts';
import { bakeWith } from '../support/baked.ts';
import { CLI, expectRefusal, flipbake, heroFolder, heroText } from '../support/cli.ts';
import { contentsOf, tempFolder } from '../support/folders.ts';
import { fiveSprites, noise, toPng } from '../support/images.ts';
import { sheetProject } from '../support/projects.ts';

const OUTSIDE = 'is outside the served folder';

/** Serves game/, which has a link `out` to its sibling outside/, until the test ends. */
async function serve(target = '.') {
  const top = tempFolder({
    'game/hero.flipbake': heroText(),
    'game/hero.png': toPng(fiveSprites()),
    'game/art/foe.png': 'foe',
    'game/.hidden': '',
    'outside/private.png': 'private',
  });
  const root = `${top}/game`;
  symlinkSync(`${top}/outside`, `${root}/out`, 'junction');
  const child = spawn(process.execPath, [CLI, 'edit', target, '--no-open'], {
    cwd: root,
    env: { ...process.env, FLIPBAKE_CONFIG: tempFolder() },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  let address = '';
  for await (address of createInterface(child.stdout)) if (address.startsWith('http')) break;
  const url = new URL(address);

  /** Unlike `fetch`, it sends the path and headers as they are given. */
  async function send(path: string, headers: OutgoingHttpHeaders = {}, body?: Uint8Array) {
    const outgoing = request({ host: url.hostname, port: url.port, path, headers, method: body ? 'POST' : 'GET' });
    const [response] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }
  const disk = connect(BROWSER_REQUESTS, async (name, input) =>
    decode((await send(`${url.pathname}api/${name}`, {}, encode(input))).body),
  );
  return { top, root, url, send, disk };
}

test('the page is served on loopback, under a new token each time and a strict policy', async () => {
  const [{ url, send }, other] = await Promise.all([serve(), serve()]);
  expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect(url.pathname).not.toBe(other.url.pathname);
  expect(await send(url.pathname)).toMatchObject({
    status: 200,
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': expect.stringContaining("default-src 'none'"),
    },
  });
});

test('a request needs the token, our own Host, and no foreign Origin', async () => {
  const { url, send } = await serve();
  const startup = `${url.pathname}api/startup`;
  const statusOf = async (path: string, headers = {}) => (await send(path, headers, encode({}))).status;
  expect(await statusOf(startup, { origin: url.origin })).toBe(200);
  expect(await statusOf(startup, { host: `localhost:${url.port}` })).toBe(200);
  expect((await send('/')).status).toBe(403);
  expect(await statusOf('/api/startup')).toBe(403);
  expect(await statusOf(`/${'A'.repeat(32)}/api/startup`)).toBe(403);
  expect(await statusOf(startup, { host: `other.test:${url.port}` })).toBe(403);
  expect(await statusOf(startup, { origin: 'http://other.test' })).toBe(403);
  expect(await statusOf(startup, { origin: 'null' })).toBe(403);
});

test("only the editor's own files are served, and a malformed request does no harm", async () => {
  const { url, send } = await serve();
  for (const route of ['../cli/flipbake.js', 'assets/../../cli/flipbake.js', '%2e%2e/cli/flipbake.js', 'hero.png']) {
    expect((await send(url.pathname + route)).status, route).toBe(404);
  }
  expect((await send(`${url.pathname}api/startup`, {}, Uint8Array.of(0xc1))).status).toBe(400);
  expect((await send(url.pathname, {}, encode({}))).status).toBe(405);
  expect((await send(url.pathname)).status).toBe(200);
});

test('a project is opened, saved and baked', async () => {
  const { root, disk } = await serve('hero.flipbake');
  const path = `${root}/hero.flipbake`;
  expect(await disk.startup({})).toEqual({ open: [path], preferences: null });
  expect(new TextDecoder().decode(await disk.readProject({ path }))).toBe(heroText());
  await disk.saveProject({ path: `${root}/copy.flipbake`, text: heroText() });
  await disk.writeBake({ projectPath: path, output: 'baked', linked: [], sets: await bakeWith(sheetProject()) });
  expect(contentsOf(root)['copy.flipbake']).toBe(contentsOf(root)['hero.flipbake']);
  expect(flipbake(root, 'bake', 'hero.flipbake', '--check').status).toBe(0);
});

test('nothing outside the folder is read, listed or written, by ".." or by a link', async () => {
  const { top, root, disk } = await serve();
  const before = contentsOf(top);
  const sets = await bakeWith(sheetProject());
  for (const outside of [`${top}/outside`, `${root}/../outside`, `${root}/out`, `${root}/missing/../out`]) {
    await expect(disk.readArt({ path: `${outside}/private.png` })).rejects.toThrow(OUTSIDE);
    await expect(disk.listFolder({ path: outside })).rejects.toThrow(OUTSIDE);
    const path = `${outside}/private.png`;
    await expect(disk.readProject({ path })).rejects.toThrow(OUTSIDE);
    await expect(disk.projectVersion({ path })).rejects.toThrow(OUTSIDE);
    const journal = { page: randomUUID(), path, version: null, editedAt: 0, rest: '{}', sourceCount: 0, items: [] };
    await expect(disk.writeJournal(journal)).rejects.toThrow(OUTSIDE);
    await expect(disk.readBlob({ path })).rejects.toThrow(OUTSIDE);
    await expect(disk.surveyArt({ paths: [outside] })).rejects.toThrow(OUTSIDE);
    await expect(disk.findArt({ description: path, kind: 'image' })).rejects.toThrow(OUTSIDE);
    expect(await disk.stampArt({ paths: [path] })).toEqual(['']);
    const files = [{ name: 'private.png', bytes: new Uint8Array(1), group: 'a' }];
    for (const to of [
      { folder: outside, projectPath: null },
      { folder: null, projectPath: `${outside}/a.flipbake` },
    ]) {
      const request = { ...to, kind: 'gif', files, groups: [], baked: [], linked: [], keep: [], replace: [] };
      await expect(disk.writeExport(request)).rejects.toThrow(OUTSIDE);
    }
    await expect(disk.saveProject({ path: `${outside}/a.flipbake`, text: heroText() })).rejects.toThrow(OUTSIDE);
    const bake = { projectPath: `${root}/hero.flipbake`, output: outside, linked: [], sets };
    await expect(disk.writeBake(bake)).rejects.toThrow('outside its own folder');
  }
  await expect(disk.saveProject({ path: `${root}/hero.png`, text: heroText() })).rejects.toThrow('.flipbake');
  expect(contentsOf(top)).toEqual(before);
});

test('a project that links art outside the folder does not open the way to it', async () => {
  const { top, root, disk } = await serve();
  const path = `${root}/a.flipbake`;
  await disk.saveProject({ path, text: heroText().replace('hero.png', '../outside/private.png') });
  await disk.readProject({ path });
  await expect(disk.readArt({ path: `${top}/outside/private.png` })).rejects.toThrow(OUTSIDE);
});

test('neither a hidden file, nor an atlas, nor a folder with a link in it gives more than art of the folder', async () => {
  const { top, root, disk } = await serve();
  writeFileSync(`${top}/outside/page.png`, toPng(noise(2, 2)));
  writeFileSync(`${root}/.env`, 'KEY=1');
  writeFileSync(`${root}/atlas.xml`, '<TextureAtlas imagePath="../outside/page.png"></TextureAtlas>');
  await expect(disk.readArt({ path: `${root}/.env` })).rejects.toThrow('is not an image');
  const page = { description: `${root}/atlas.xml`, named: '../outside/page.png', kind: 'image' };
  await expect(disk.findArt(page)).rejects.toThrow(OUTSIDE);
  const found = (await disk.surveyArt({ paths: [root] })).map(({ path }) => path);
  expect(found).toEqual([`${root}/art/foe.png`, `${root}/atlas.xml`, `${root}/hero.png`]);
});

test('a listing leaves out hidden files and links that lead outside', async () => {
  const { disk } = await serve();
  expect((await disk.listFolder({})).entries).toEqual([
    { name: 'art', isFolder: true },
    { name: 'hero.flipbake', isFolder: false },
    { name: 'hero.png', isFolder: false },
  ]);
});

const dropOf = (files: Record<string, Uint8Array | string>) =>
  Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));

test('a dropped file is found in the folder, or copied there, and one that is not art is refused', async () => {
  const { root, disk } = await serve();
  const another = toPng(noise(2, 2));
  const files = dropOf({ 'foe.png': 'foe', 'new.png': another, '.npmrc': 'x=1', 'far.flipbake': heroText() });
  expect(await disk.storeDropped({ files })).toEqual({
    paths: [`${root}/art/foe.png`, `${root}/new.png`],
    problems: [expect.stringContaining('is not an image'), expect.stringContaining(OUTSIDE)],
    passedOver: [],
  });
  expect(readFileSync(`${root}/new.png`)).toEqual(another);
  const astray = disk.storeDropped({ files: dropOf({ '../up.png': another }) });
  await expect(astray).rejects.toThrow('is not one that Flipbake takes');
});

test('each drop keeps its files together, under their own names', async () => {
  const { root, disk } = await serve();
  const drop = async (files) =>
    (await disk.storeDropped({ files: dropOf(files) })).paths.map((path) => path.slice(root.length));
  const picture = (seed) => toPng(noise(2, 2, seed));
  const atlas = JSON.stringify({ frames: { a: { frame: { x: 0, y: 0, w: 2, h: 2 } } }, meta: { image: 's.png' } });
  expect(await drop({ 's.json': atlas, 's.png': picture(1) })).toEqual(['/s.json', '/s.png']);
  expect(await drop({ 's.json': atlas, 's.png': picture(2) })).toEqual(['/dropped/s.json', '/dropped/s.png']);
  expect(await drop({ 's.json': atlas, 's.png': picture(2) })).toEqual(['/dropped/s.json', '/dropped/s.png']);
  expect(await drop({ 'f1.png': picture(1), 'f2.png': picture(2) })).toEqual(['/f1.png', '/f2.png']);
  expect(await drop({ 'f1.png': picture(1), 'f2.png': picture(3) })).toEqual(['/dropped/f1.png', '/dropped/f2.png']);
  expect(await drop({ 'f3.png': picture(4), 'f4.png': picture(5) })).toEqual([
    '/dropped 2/f3.png',
    '/dropped 2/f4.png',
  ]);
});

test('a dropped folder is found whole, or copied with its structure and never into another of its name', async () => {
  const { root, disk } = await serve();
  const drop = (files) => disk.storeDropped({ files: dropOf(files) });
  const [idle, run] = [1, 2].map((seed) => toPng(noise(2, 2, seed)));
  const pack = {
    'pack/hero/idle.png': idle,
    'pack/orc/idle.png': run,
    'pack/licence.txt': 'free',
    'pack/hero.meta': 'x',
  };
  expect(await drop(pack)).toEqual({ paths: [`${root}/pack`], problems: [], passedOver: ['licence.txt'] });
  expect(readdirSync(`${root}/pack`)).toEqual(['hero', 'orc']);
  expect((await drop({ 'hero/idle.png': idle, 'hero/run.png': run })).paths).toEqual([`${root}/pack/hero`]);
  expect(readFileSync(`${root}/pack/hero/run.png`)).toEqual(run);
  expect((await drop({ 'pack/hero/idle.png': run })).paths).toEqual([`${root}/dropped/pack`]);
  expect((await drop({ 'pack/bat.png': run })).paths).toEqual([`${root}/dropped 2/pack`]);
  expect((await drop({ [`${root.split('/').at(-1)}/pack/orc/idle.png`]: run })).paths).toEqual([root]);
});

test('a drop replaces files only in the served folder, and keeps what it replaced', async () => {
  const { root, disk } = await serve();
  const [old, files] = [readFileSync(`${root}/hero.png`), dropOf({ 'hero.png': toPng(noise(2, 2)) })];
  await disk.storeDropped({ files, replaceIn: root });
  expect([readFileSync(`${root}/hero.png`), readFileSync(`${root}/.hero.png.previous`)]).toEqual([files[0].bytes, old]);
  await expect(disk.storeDropped({ files, replaceIn: tempFolder() })).rejects.toThrow(OUTSIDE);
});

test('the sample is copied into the folder', async () => {
  const { root, disk } = await serve();
  expect(await disk.copySample({})).toBe(`${root}/flipbake-sample/knight.flipbake`);
  expect(readdirSync(`${root}/flipbake-sample`)).toEqual([
    'helm-crown.png',
    'helm-horns.png',
    'knight-gold.png',
    'knight.flipbake',
    'knight.png',
    'spark.png',
    'swish.wav',
    'wings-angel.png',
  ]);
});

test('a missing path, a broken project and a port in use are refused', async () => {
  const folder = heroFolder({ 'bad.flipbake': '' });
  const { port } = (await serve()).url;
  const edit = (...args: string[]) => ['edit', '--no-open', ...args];
  expectRefusal(folder, edit('gone'), 'Cannot open ./gone: it does not exist; check the path, or put the file back.');
  expectRefusal(folder, edit('bad.flipbake'), 'bad.flipbake is empty; restore an earlier copy.');
  expect(flipbake(folder, ...edit('--port', port))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Cannot serve on port \d+ .*; choose another with --port\.\n$/),
  });
});
