/** What the host decides for itself when the page asks for an export. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { ART_ON_DISK } from '../../../electron/disk/art/art-files.ts';
import { accessToFolder } from '../../../electron/disk/services/access.ts';
import { createOutputService } from '../../../electron/disk/services/output-service.ts';
import { exportRuntime } from '../../../renderer/worker/export-runtime.ts';
import { BakeCache } from '../../../shared/bake/art/cache.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { outputIn, saveProject } from '../../support/baked-folders.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';

function host(confirm?) {
  const folder = tempFolder({ a: 'mine', b: 'mine' });
  const projectPath = saveProject(`${folder}/hero.flipbake`, ['hero', 'bat']);
  const service = createOutputService(accessToFolder(folder), confirm);
  const request = { projectPath, folder, kind: 'gif', groups: [], baked: [], linked: [], keep: [], replace: [] };
  const write = (names, choices = {}) =>
    service.writeExport({
      ...request,
      files: names.map((name) => ({ name, bytes: Buffer.from('new'), group: 'g' })),
      ...choices,
    });
  return { folder, projectPath, service, write, read: (name) => readFileSync(`${folder}/${name}`, 'utf8') };
}

const inTheWay = (...names) => ({ inTheWay: names.map((name) => expect.objectContaining({ name })) });

test('every file in the way is named, and can be kept while the rest is exported', async () => {
  const { write, read } = host();
  expect(await write(['a', 'b', 'c'])).toEqual(inTheWay('a', 'b'));
  expect(await write(['a', 'b', 'c'], { keep: ['a', 'b'] })).toMatchObject({ names: ['c'] });
  expect(['a', 'b', 'c'].map(read)).toEqual(['mine', 'mine', 'new']);
});

test("the page's word alone replaces nothing", async () => {
  const confirm = vi.fn(async () => false);
  const { folder, write } = host(confirm);
  const before = contentsOf(folder);
  expect(await write(['a', 'c'], { replace: ['a', 'b'] })).toEqual(inTheWay('a'));
  expect(confirm.mock.calls).toEqual([[folder, inTheWay('a').inTheWay]]);
  expect(contentsOf(folder)).toEqual(before);
});

test('consent covers the files that it was asked for, and none that appears meanwhile', async () => {
  const { folder, write, read } = host(async () => {
    writeFileSync(`${folder}/c`, 'mine');
    return true;
  });
  expect(await write(['a', 'b'], { replace: ['a'] })).toEqual(inTheWay('a', 'b'));
  expect(await write(['a', 'c'], { replace: ['a', 'c'] })).toEqual(inTheWay('a', 'c'));
  await write(['a'], { replace: ['a'] });
  expect(['a', 'b', 'c'].map(read)).toEqual(['new', 'mine', 'mine']);
});

test('a host that cannot ask keeps a copy of each file that it replaces', async () => {
  const { folder, write, read } = host();
  await write(['a'], { replace: ['a'] });
  writeFileSync(`${folder}/a`, 'edited');
  expect((await write(['a'], { replace: ['a'] })).notices).toEqual(['What was replaced is kept as a.2.bak.']);
  expect(['a', 'a.bak', 'a.2.bak'].map(read)).toEqual(['new', 'mine', 'edited']);
});

test("the project's art is protected though the page does not list it", async () => {
  const { write } = host(async () => true);
  await expect(write(['art.png'], { replace: ['art.png'] })).rejects.toThrow('source art');
});

test('the page cannot claim a file by exporting its own bytes', async () => {
  const { folder, write } = host();
  await write([], { files: [{ name: 'a', bytes: readFileSync(`${folder}/a`), group: 'g' }] });
  expect(await write(['a'])).toEqual(inTheWay('a'));
  await expect(write(['a.flipbin'])).rejects.toThrow('Only a bake');
  const baked = [{ blob: { name: 'a.flipbin' }, pages: [{ name: 'a.png', bytes: readFileSync(`${folder}/art.png`) }] }];
  await expect(write([], { kind: 'runtime', baked })).rejects.toThrow('not a baked page');
});

describe('the runtime', () => {
  function runtimeHost() {
    const { folder, projectPath, service, write, read } = host();
    function prepare(set) {
      const project = parseProject(readFileSync(projectPath), projectPath);
      const runtime = { module: Buffer.from('module'), types: Buffer.from('types') };
      const load = (source) => loadSource(ART_ON_DISK, source);
      return exportRuntime(project, load, { set }, runtime, { cache: new BakeCache() });
    }
    async function pageNameOf(set) {
      const { groups, baked } = await prepare(set);
      return service.starterPageName({ projectPath, folder: `${folder}/web`, groups, blob: baked[0].blob });
    }
    async function exportSet(set, choices = {}) {
      const { files, groups, baked } = await prepare(set);
      return write([], { folder: `${folder}/web`, kind: 'runtime', files, groups, baked, ...choices });
    }
    const offlineFiles = () => [...read('web/offline.js').matchAll(/^ +\["(.+?)"/gm)].map(([, name]) => name).join(' ');
    return { web: `${folder}/web`, projectPath, exportSet, pageNameOf, offlineFiles, read };
  }

  test("of a second set leaves the first one's game working from a disk", async () => {
    const { exportSet, offlineFiles, read } = runtimeHost();
    await exportSet('hero');
    expect((await exportSet('bat')).notices).toEqual([expect.stringContaining('bat.html')]);
    expect(read('web/index.html')).toContain('fetchSet("hero.flipbin")');
    expect(read('web/bat.html')).toContain('fetchSet("bat.flipbin")');
    expect(offlineFiles()).toBe('bat.flipbin bat.png hero.flipbin hero.png');
  });

  test("is previewed with its page's real name", async () => {
    const { exportSet, pageNameOf } = runtimeHost();
    expect(await pageNameOf('bat')).toBe('index.html');
    await exportSet('hero');
    expect([await pageNameOf('hero'), await pageNameOf('bat')]).toEqual(['index.html', 'bat.html']);
  });

  test('of a renamed set leaves nothing of the old name', async () => {
    const { web, projectPath, exportSet, offlineFiles } = runtimeHost();
    for (const set of ['hero', 'bat']) await exportSet(set);
    saveProject(projectPath, ['hero', 'rat']);
    await exportSet('rat');
    expect(readdirSync(web).join()).not.toContain('bat');
    expect(outputIn(web)).toContain('rat.html');
    expect(offlineFiles()).toBe('hero.flipbin hero.png rat.flipbin rat.png');
  });

  test('can update its set and keep an edited page', async () => {
    const { web, projectPath, exportSet, read } = runtimeHost();
    await exportSet('hero');
    writeFileSync(`${web}/index.html`, 'my game');
    const before = contentsOf(web);
    saveProject(projectPath, ['hero'], (project) => project.animations[0].frames.pop());
    expect(await exportSet('hero')).toEqual(inTheWay('index.html'));
    expect(contentsOf(web)).toEqual(before);
    await exportSet('hero', { keep: ['index.html'] });
    expect(read('web/index.html')).toBe('my game');
    for (const name of ['hero.flipbin', 'offline.js']) expect(contentsOf(web)[name]).not.toBe(before[name]);
  });
});
