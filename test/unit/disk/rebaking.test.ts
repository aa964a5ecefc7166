/** A bake that reuses earlier work, or leaves some sets out, gives what a fresh one does. */
import { readdirSync, readFileSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { importCommand } from '../../../electron/cli/import-command.ts';
import { ART_ON_DISK } from '../../../electron/disk/art/art-files.ts';
import { bakeInMemory } from '../../../electron/disk/bake/bake-project.ts';
import { BakeStore } from '../../../electron/disk/bake/bake-store.ts';
import { threadsFor } from '../../../electron/disk/bake/threads.ts';
import { WatchedProject } from '../../../electron/disk/bake/watched-project.ts';
import { filesOfSets } from '../../../electron/disk/output/bake-output.ts';
import { ServedProject } from '../../../electron/vite/served-project.ts';
import { bakeProject } from '../../../shared/bake/bake.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { followWhole } from '../../../shared/bake/jobs/follow-whole.ts';
import { messageOf } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { sentenceOf } from '../../../shared/check/problem.ts';
import { findWarnings } from '../../../shared/check/warnings/find-warnings.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { addEntry } from '../../../shared/project/edits/sets.ts';
import { addSoundMarker } from '../../../shared/project/edits/sounds.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { animationsOf, sourcesOf } from '../../../shared/project/queries.ts';
import { projectSchema } from '../../../shared/project/schema.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { asepriteFile } from '../../support/aseprite-file.ts';
import { bakeOnDisk, outputIn } from '../../support/baked-folders.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';
import { fiveSprites, recolored, toPng } from '../../support/images.ts';
import { sheetProject } from '../../support/projects.ts';
import { mp3File, wavFile } from '../../support/sounds.ts';
import { figure, touchedUp } from '../revise/support.ts';

const sheet = (n: number) => toPng(n % 2 ? recolored(fiveSprites()) : fiveSprites());

function bat(duration: number, tags: string[]) {
  const frames = [0, 1, 2].map((seed) => ({ duration, image: figure(seed) }));
  const { width, height } = frames[0].image;
  return asepriteFile({
    width,
    height,
    frames,
    tags: tags.flatMap((name, from) => (name ? { name, from, to: 2 } : [])),
  });
}

/** `hero` has a skin, a map, a part and a sound. `bat` is an Aseprite file. `fx` is a sequence, which `bat` lists too. */
async function game() {
  const home = tempFolder({
    ...Object.fromEntries(['hero', 'gold', 'normal', 'hat'].map((name) => [`game/${name}.png`, sheet(0)])),
    ...Object.fromEntries([1, 2, 4].map((n) => [`game/fx/fx${n}.png`, toPng(figure(n))])),
    'game/bat.aseprite': bat(100, ['fly']),
    'game/hit.wav': wavFile(50),
  });
  const [folder, path] = [`${home}/game`, `${home}/game/game.flipbake`];
  const project = sheetProject(undefined, undefined, `${folder}/hero.png`);
  vi.spyOn(console, 'log').mockImplementation(() => {});
  for (const art of ['bat.aseprite', 'fx']) {
    await importCommand([`${folder}/${art}`], { output: path, fps: 10, by: 'row', force: true });
    const imported = parseProject(readFileSync(path), path);
    imported.sets[0].name = art.split('.')[0];
    for (const list of ['sources', 'animations', 'sets']) project[list].push(...imported[list]);
  }
  const link = (name) => ({ source: project.sources[0].id, path: `${folder}/${name}.png` });
  Object.assign(project.sets[0], {
    skins: [{ id: 'k1', name: 'gold', sheets: [link('gold')] }],
    slots: [{ id: 'l1', name: 'head', parts: [{ id: 'p1', name: 'hat', sheets: [link('hat')] }] }],
  });
  project.sources[0].maps = [{ name: 'normal', path: `${folder}/normal.png` }];
  project.atlases = [{ id: 't1', name: 'town' }];
  addSoundMarker(project, project.animations[0].frames[0], `${folder}/hit.wav`);
  addEntry(project, project.sets[1].id, project.sets[2].entries[0].animation);

  /** Every file gets the same time. */
  function write(name: string, content: Uint8Array | string): void {
    writeFileSync(`${folder}/${name}`, content);
    utimesSync(`${folder}/${name}`, 1000, 1000);
  }
  const read = () => parseProject(readFileSync(path), path);
  function edit(change): void {
    const edited = read();
    change(edited);
    write('game.flipbake', serializeProject(edited, path));
  }
  write('game.flipbake', serializeProject(projectSchema.parse(project), path));
  const store = new BakeStore(`${home}/store`, 'one');
  /** The bake, with how many jobs it had to run. */
  async function bake(options = {}) {
    let jobs = 0;
    const baked = await bakeOnDisk(path, { store, warns: true, onProgress: () => jobs++, ...options });
    return { ...baked, jobs };
  }
  const remove = (name: string) => rmSync(`${folder}/${name}`, { force: true });
  return { home, folder, path, baked: `${folder}/baked`, write, remove, read, edit, bake };
}

const setAt = (project, n: number) => project.sets[n % project.sets.length];
const firstFrame = (project, n: number) => animationsOf(project, setAt(project, n))[0].frames[0];
const outputAt = ({ baked }, n: number, ending = '') => {
  const names = readdirSync(baked).filter((name) => name.endsWith(ending));
  return `baked/${names[n % names.length] ?? 'none'}`;
};

const CHANGES = {
  ...Object.fromEntries(
    ['hero', 'gold', 'normal', 'hat'].map((name) => [`paint ${name}`, (it, n) => it.write(`${name}.png`, sheet(n))]),
  ),
  'paint a frame': (it, n) => it.write('fx/fx2.png', toPng(touchedUp(figure(2), 9, 5 + (n % 2)))),
  'add or drop a frame': (it, n) => (n % 2 ? it.write('fx/fx3.png', toPng(figure(3))) : it.remove('fx/fx3.png')),
  'retime or tag a file': (it, n) => it.write('bat.aseprite', bat(50 + n, n % 2 ? ['fly', 'row 1'] : ['fly'])),
  'record a sound': (it, n) => it.write('hit.wav', n % 3 ? wavFile(50 + n) : mp3File(4)),
  'lose a file': (it, n) => it.remove(['gold.png', 'bat.aseprite', 'hit.wav'][n % 3]),
  retime: (it, n) => it.edit((project) => Object.assign(firstFrame(project, n), { duration: 5 + 9 * n })),
  pad: (it, n) => it.edit((project) => Object.assign(setAt(project, n).bake, { padding: n })),
  rename: (it, n) => it.edit((project) => Object.assign(setAt(project, n), { name: `${setAt(project, n).name}s` })),
  reorder: (it) => it.edit((project) => project.sets.reverse()),
  share: (it, n) =>
    it.edit((project) => Object.assign(setAt(project, n), { atlas: setAt(project, n).atlas ? undefined : 't1' })),
  'ask for names': (it, n) => it.edit((project) => Object.assign(project, { types: n % 2 > 0, csharp: n % 3 > 0 })),
  'delete output': (it, n) => it.remove(outputAt(it, n)),
  'damage a blob': (it, n) => it.write(outputAt(it, n, '.flipbin'), ''),
  'swap pages': (it, n) => {
    const [from, to] = [n, n + 1].map((at) => outputAt(it, at, '.png'));
    if (from !== to) it.write(to, readFileSync(`${it.folder}/${from}`));
  },
};

const asText = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');
const filesOf = (sets) => filesOfSets(sets).map(({ name, bytes }) => [name, asText(bytes)]);
const told = ({ sets, notices, failures, warnings }) => [filesOf(sets), notices, failures, warnings.map(sentenceOf)];

test('after any changes, a remembered or watched bake gives the files and the words of a fresh one', async () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.nat(11));
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 9 }), async (steps) => {
    const it = await game();
    const watched = new WatchedProject(it.path);
    await it.bake();
    for (const [change, n] of steps) {
      CHANGES[change](it, n);
      const fresh = await bakeInMemory(it.path, undefined, { warns: true }).then(told, messageOf);
      await watched.poll();
      const watch = watched.bake({ bake: (path, caches) => bakeInMemory(path, caches, { warns: true }) });
      expect(await watch.then(told, messageOf)).toEqual(fresh);
      const again = await it.bake().then(told, messageOf);
      // A set that left an atlas and then failed still needs the atlas's old pages.
      if (/bake them together/.test(String(again))) continue;
      expect(again).toEqual(fresh);
      for (const [name, text] of typeof fresh === 'string' ? [] : fresh[0])
        expect(asText(readFileSync(`${it.baked}/${name}`)), name).toBe(text);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 10, endOnFailure: true });
});

test('jobs give the files and the warnings of the project taken whole, also after a file gains a tag', async () => {
  const it = await game();
  it.write('bat.aseprite', bat(5, ['fly', 'row 1']));
  it.edit((project) => {
    project.sets[0].entries.pop();
    project.sounds = [];
    project.animations[0].frames[0].markers = [];
    firstFrame(project, 2).duration = 2;
    project.sets[0].atlas = 't1';
    project.sets[2].atlas = 't1';
  });
  const load = (source) => loadSource(ART_ON_DISK, source);
  const loadImages = async (source) => (await load(source)).images;
  const { project } = await followWhole(
    it.read(),
    it.read().sources.map(({ id }) => id),
    load,
    {},
  );
  const { sets, warnings } = await it.bake();
  expect(filesOf(sets)).toEqual(filesOf((await bakeProject(project, loadImages)).sets));
  expect(loadSet(sets[1].blob.bytes).animations).toHaveLength(3);
  expect(warnings.map(({ check }) => check)).toEqual(expect.arrayContaining(['short', 'unlisted']));
  expect(warnings.map(sentenceOf).sort()).toEqual(
    (await findWarnings(project, loadImages)).open.map(sentenceOf).sort(),
  );
  expect((await it.bake()).jobs).toBe(0);
});

test("a deleted tag is not taken for another job's, in a project of format 1, which records no tags", async () => {
  const it = await game();
  it.write('bat.aseprite', bat(100, ['fly', 'glide']));
  const { project } = await followWhole(
    it.read(),
    [it.read().sources[1].id],
    (art) => loadSource(ART_ON_DISK, art),
    {},
  );
  delete project.sources[1].clips;
  project.sets[1].entries.length = 1;
  it.write('game.flipbake', serializeProject(project, it.path));
  await it.bake();
  it.write('bat.aseprite', bat(100, ['', 'glide']));
  expect((await it.bake()).plan.writes).toEqual([]);
});

test('art that several jobs show is loaded once', async () => {
  const loaded = [];
  await bakeFromArt((await game()).read(), (source) => {
    loaded.push(basename(source.path));
    return loadSource(ART_ON_DISK, source);
  });
  expect(loaded.sort().join(' ')).toBe('bat.aseprite fx1.png gold.png hat.png hero.png normal.png');
});

test('a page whose name another job has taken gets a number, in its blob too', async () => {
  const it = await game();
  it.edit((project) => Object.assign(project.sets[2], { name: 'hero.normal' }));
  const [hero, , other] = (await it.bake()).sets;
  expect(hero.pages.map(({ name }) => name)).toEqual(['hero.png', 'hero.normal_2.png']);
  expect(loadSet(hero.blob.bytes).pages[0].maps.normal.file).toBe('hero.normal_2.png');
  expect(other.pages[0].name).toBe('hero.normal.png');
});

describe('remembered work', () => {
  test('leaves only the jobs whose inputs have changed', async () => {
    const it = await game();
    const jobsAfter = async (change: string, n: number) => {
      CHANGES[change](it, n);
      return (await it.bake()).jobs;
    };
    expect([(await it.bake()).jobs, (await it.bake({ check: true })).jobs]).toEqual([3, 0]);
    expect(await jobsAfter('paint hero', 0)).toBe(0);
    expect(await jobsAfter('paint gold', 1)).toBe(1);
    expect(await jobsAfter('paint a frame', 1)).toBe(2);
    expect(await jobsAfter('retime', 1)).toBe(1);
    expect(await jobsAfter('delete output', 5)).toBe(0);
  });

  test('is not used if it is damaged, or is that of another version', async () => {
    const it = await game();
    await it.bake();
    const file = `${it.home}/store/${readdirSync(`${it.home}/store`)[0]}`;
    const bytes = readFileSync(file);
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(file, bytes);
    expect((await it.bake()).jobs).toBe(3);
    expect((await it.bake({ store: new BakeStore(`${it.home}/store`, 'two') })).jobs).toBe(3);
  });

  test('does not stand in for art that may no longer be read, or for --accept-matches', async () => {
    const it = await game();
    renameSync(`${it.folder}/gold.png`, `${it.home}/gold.png`);
    symlinkSync(`${it.home}/gold.png`, `${it.folder}/gold.png`);
    expect((await it.bake({ trust: { allow: [it.home] } })).failures).toEqual([]);
    expect((await it.bake()).failures).toEqual([expect.stringMatching(/"hero" was not baked: .*leads outside/)]);

    const before = readFileSync(it.path);
    CHANGES['add or drop a frame'](it, 1);
    expect((await it.bake({ acceptMatches: true })).sets).toHaveLength(2);
    expect(sourcesOf(it.read(), it.read().sets[2])[0].sprites).toHaveLength(4);
    it.write('game.flipbake', before);
    await expect(it.bake()).rejects.toThrow('--accept-matches');
  });

  test('stays within its limits, and a folder that cannot be written is no error', async () => {
    const folder = tempFolder({ file: '' });
    const save = (name, limits, size = 0) =>
      new BakeStore(folder, '', limits).save(name, { results: new Map(), padding: new Uint8Array(size) });
    for (const name of 'abc') await save(name, { bytes: 9000, files: 2 });
    expect(readdirSync(folder)).toHaveLength(3);
    for (const name of 'def') await save(name, { bytes: 9000, files: 9 }, name === 'f' ? 10_000 : 5000);
    expect(readdirSync(folder).reduce((sum, name) => sum + readFileSync(`${folder}/${name}`).length, 0)).toBeLessThan(
      9000,
    );
    const it = await game();
    expect((await it.bake({ store: new BakeStore(`${folder}/file`, '') })).sets).toHaveLength(4);
  });
});

describe('a set that is left out', () => {
  const only = (contents, stem: string) => Object.entries(contents).filter(([name]) => name.includes(stem));

  test('because its art is missing keeps its files, even if it has been renamed, and the others are baked', async () => {
    const it = await game();
    await it.bake();
    const before = contentsOf(it.baked);
    it.remove('gold.png');
    CHANGES.rename(it, 0);
    CHANGES.retime(it, 1);
    const { failures, plan } = await it.bake();
    expect(failures).toEqual([expect.stringMatching(/^game.flipbake: "heros" was not baked: Cannot read .*gold.png/)]);
    expect(plan.writes.map(({ path }) => basename(path))).toEqual(['bat.flipbin']);
    expect(only(contentsOf(it.baked), 'hero')).toEqual(only(before, 'hero'));
  });

  test('by name keeps its files, and a set that shares pages is not left out', async () => {
    const it = await game();
    await it.bake({ sets: ['bat'] });
    expect(outputIn(it.baked)).toBe('bat.flipbin bat.png');
    for (const n of [1, 2]) CHANGES.share(it, n);
    await it.bake({ sets: ['fx'] });
    expect(outputIn(it.baked)).toBe('bat.flipbin fx.flipbin town.png');
    await it.bake({ sets: ['hero'] });
    expect((await it.bake({ check: true })).plan).toMatchObject({ writes: [], removals: [] });
    await expect(it.bake({ sets: ['cat'] })).rejects.toThrow(
      'There is no set "cat"; the project has "hero", "bat" and "fx".',
    );
  });

  test('never loses the shared page that its old blob needs', async () => {
    const it = await game();
    for (const n of [1, 2]) CHANGES.share(it, n);
    await it.bake();
    CHANGES.share(it, 1);
    await expect(it.bake({ sets: ['fx'] })).rejects.toThrow('from "bat"; bake them together.');
    it.remove('bat.aseprite');
    await expect(it.bake()).rejects.toThrow(/"bat" was not baked: .*bat.aseprite.*\n.*bake them together/);
  });

  test('shares a sound that is recorded again, but never gets another sound under its name', async () => {
    const it = await game();
    it.edit((project) => addSoundMarker(project, firstFrame(project, 1), `${it.folder}/hit.wav`));
    await it.bake();
    const shared = () => asText(readFileSync(`${it.baked}/hero.hit.wav`));
    it.write('hit.wav', wavFile(60));
    await it.bake({ sets: ['hero'] });
    expect(shared()).toBe(asText(wavFile(60)));

    it.write('fx/hit.wav', wavFile(70));
    it.edit((project) => {
      firstFrame(project, 0).markers = [];
      addSoundMarker(project, firstFrame(project, 0), `${it.folder}/fx/hit.wav`);
    });
    await expect(it.bake({ sets: ['hero'] })).rejects.toThrow('hero.hit.wav from "bat"; bake them together.');
    expect(shared()).toBe(asText(wavFile(60)));
    await it.bake({ sets: ['hero', 'bat'] });
    expect(shared()).toBe(asText(wavFile(70)));
  });

  test("is served by Vite as it last was, beside the others' news", async () => {
    const it = await game();
    const stop = new AbortController();
    const served = new ServedProject(it.path, {}, stop.signal, async () => {});
    await served.ready;
    const before = served.sets.map(({ folder }) => folder);
    it.remove('hero.png');
    CHANGES.retime(it, 1);
    const areSame = () => served.sets.map(({ folder }, index) => folder === before[index]);
    await vi.waitUntil(() => areSame().includes(false), { timeout: 60_000 }).finally(() => stop.abort());
    expect(areSame()).toEqual([true, false, true, true]);
    expect(messageOf(served.failure)).toContain('"hero" was not baked');
  });
});

test('threads are started only for work that repays them, and that fits in the memory', () => {
  const jobs = (count: number, pixels: number) => Array(count).fill({ pixels });
  const cases = [jobs(20, 50_000), jobs(1, 1e8), jobs(200, 250_000), jobs(9, 2e8)];
  expect(cases.map((each) => threadsFor(each, 4, 16e9))).toEqual([1, 1, 4, 2]);
  vi.spyOn(process, 'constrainedMemory').mockReturnValueOnce(7e8);
  expect(threadsFor(jobs(9, 1e7), 8)).toBe(2);
});
