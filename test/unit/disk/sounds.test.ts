/** Sounds, from the project's links to the output folder. */
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ART_ON_DISK } from '../../../electron/disk/art/art-files.ts';
import { ProjectBaker } from '../../../electron/disk/bake/bake-project.ts';
import { WatchedProject } from '../../../electron/disk/bake/watched-project.ts';
import { accessToFolder } from '../../../electron/disk/services/access.ts';
import { createOutputService } from '../../../electron/disk/services/output-service.ts';
import { flipbake } from '../../../electron/vite/plugin.ts';
import { ServedProject } from '../../../electron/vite/served-project.ts';
import { exportRuntime } from '../../../renderer/worker/export-runtime.ts';
import { BakeCache } from '../../../shared/bake/art/cache.ts';
import { soundsNamedBy } from '../../../shared/bake/blob/read-blob.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { addSoundMarker } from '../../../shared/project/edits/sounds.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { bakeOnDisk, outputIn, saveProject, staleIn } from '../../support/baked-folders.ts';
import { tempFolder } from '../../support/folders.ts';
import { mp3File, wavFile } from '../../support/sounds.ts';

const [HIT, OTHER] = [wavFile(100), wavFile(200)];

function game(files = {}) {
  const folder = tempFolder({ 'hit.wav': HIT, 'more/HIT.WAV': OTHER, ...files });
  const save = (sounds: string[], sets = ['hero'], settings = {}) =>
    saveProject(`${folder}/${sets[0].split(' ')[0]}.flipbake`, sets, (project) => {
      Object.assign(project, settings);
      for (const name of sounds) addSoundMarker(project, project.animations[0].frames[0], `${folder}/${name}`);
    });
  const read = (name: string) => readFileSync(`${folder}/${name}`);
  return { folder, save, read, baked: () => outputIn(`${folder}/baked`) };
}

test('each sound is copied once, under a name of its own, which the blobs give', async () => {
  const { save, read, baked } = game({ 'a#b.wav': mp3File(4) });
  const path = save(['hit.wav', 'more/HIT.WAV', 'a#b.wav'], ['hero gold', 'bat']);
  await bakeOnDisk(path);
  expect(baked().match(/\S+\.(wav|mp3)/g)).toEqual(['hero.HIT_2.wav', 'hero.a_b.mp3', 'hero.hit.wav']);
  expect([read('baked/hero.hit.wav'), read('baked/hero.HIT_2.wav')]).toEqual([HIT, OTHER]);
  for (const blob of ['hero', 'hero-gold', 'bat'])
    expect(soundsNamedBy(loadSet(read(`baked/${blob}.flipbin`)))).toEqual([
      'hero.hit.wav',
      'hero.HIT_2.wav',
      'hero.a_b.mp3',
    ]);
  expect(await staleIn(path)).toEqual([]);
});

test('a copy follows its sound, and goes with its last marker', async () => {
  const { folder, save, read, baked } = game();
  const path = save(['hit.wav']);
  await bakeOnDisk(path);
  writeFileSync(`${folder}/hit.wav`, OTHER);
  expect(await staleIn(path)).toEqual(['hero.hit.wav']);
  await bakeOnDisk(path);
  expect(read('baked/hero.hit.wav')).toEqual(OTHER);
  await bakeOnDisk(save([]));
  expect(baked()).toBe('hero.flipbin hero.png');
});

test('projects that share a folder keep their own sounds', async () => {
  const { save, read } = game({ 'bat/hit.wav': OTHER });
  await bakeOnDisk(save(['hit.wav']));
  await bakeOnDisk(save(['bat/hit.wav'], ['bat']));
  expect([read('baked/hero.hit.wav'), read('baked/bat.hit.wav')]).toEqual([HIT, OTHER]);
});

test('a bake neither replaces nor removes a linked sound, or a copy that was edited', async () => {
  const { folder, save, read } = game();
  await bakeOnDisk(save(['hit.wav'], ['hero'], { output: '.' }));
  await expect(bakeOnDisk(save(['hit.wav', 'hero.hit.wav'], ['hero'], { output: '.' }))).rejects.toThrow(
    "hero.hit.wav, which is the project's source sound",
  );
  await bakeOnDisk(save(['hero.hit.wav'], ['hero'], { output: '.' }));
  expect([read('hit.wav'), read('hero.hit.wav')]).toEqual([HIT, HIT]);

  await bakeOnDisk(save(['hit.wav']));
  writeFileSync(`${folder}/baked/hero.hit.wav`, OTHER);
  await expect(bakeOnDisk(save(['hit.wav']))).rejects.toThrow(
    'hero.hit.wav, which has been changed since it was baked',
  );
  await bakeOnDisk(save([]));
  expect(read('baked/hero.hit.wav')).toEqual(OTHER);
});

test('without its record, a copy that differs is kept, and the message says what to do', async () => {
  const { folder, save, read } = game({ 'baked/hero.hit.wav': OTHER });
  const path = save(['hit.wav']);
  await expect(bakeOnDisk(path)).rejects.toThrow('hero.hit.wav, which no bake wrote');
  rmSync(`${folder}/baked/hero.hit.wav`);
  await bakeOnDisk(path);
  rmSync(`${folder}/baked/.hero.flipbin.json`);
  writeFileSync(`${folder}/hit.wav`, OTHER);
  await expect(bakeOnDisk(path)).rejects.toThrow(
    "hero.hit.wav, which differs from the project's sound and has lost its bake record; delete that copy unless you edited it",
  );
  expect(read('baked/hero.hit.wav')).toEqual(HIT);
  rmSync(`${folder}/baked/hero.hit.wav`);
  await bakeOnDisk(path);
  expect(read('baked/hero.hit.wav')).toEqual(OTHER);
});

test('a file that is missing, no sound, or outside the project stops the bake by name', async () => {
  const { folder, save } = game({ '.env': 'TOKEN=secret' });
  const outside = tempFolder({ 'memo.wav': HIT });
  symlinkSync(`${folder}/.env`, `${folder}/env.wav`);
  symlinkSync(`${outside}/memo.wav`, `${folder}/memo.wav`);
  await expect(bakeOnDisk(save(['gone.wav']))).rejects.toThrow('gone.wav: it does not exist');
  await expect(bakeOnDisk(save(['.env']))).rejects.toThrow('.env is not a WAV');
  await expect(bakeOnDisk(save(['env.wav']))).rejects.toThrow('env.wav is not a WAV');
  await expect(bakeOnDisk(save(['memo.wav']))).rejects.toThrow('memo.wav leads outside');
  expect(outputIn(folder)).not.toContain('baked');
  await bakeOnDisk(save(['memo.wav']), { trust: { allow: [outside] } });
});

test('a watched project notices a sound that returns or changes', async () => {
  const { folder, save } = game();
  const [watched, baker] = [new WatchedProject(save(['hit.wav'])), new ProjectBaker({})];
  rmSync(`${folder}/hit.wav`);
  await expect(watched.bake(baker)).rejects.toThrow('hit.wav');
  for (const bytes of [HIT, OTHER]) {
    expect(await watched.poll()).toBe(false);
    writeFileSync(`${folder}/hit.wav`, bytes);
    expect(await watched.poll()).toBe(true);
    expect((await watched.bake(baker)).sets[0].sounds).toEqual([{ name: 'hero.hit.wav', bytes }]);
  }
});

test('Vite serves and emits a sound beside its blob, at an address that changes with it', async () => {
  const { folder, save } = game();
  const path = save(['hit.wav']);
  async function build() {
    const [plugin, emitted] = [flipbake({ types: false }), []];
    plugin.configResolved({ root: folder, logger: console, build: { assetsDir: 'assets' } });
    await plugin.transform.call({ emitFile: ({ fileName }) => emitted.push(fileName) }, '', path);
    return emitted;
  }
  const [, sound, blob] = await build();
  expect(sound).toBe(blob.replace('set.flipbin', 'hero.hit.wav'));
  writeFileSync(`${folder}/hit.wav`, OTHER);
  expect(await build()).not.toContain(sound);

  const stop = new AbortController();
  const served = new ServedProject(path, {}, stop.signal, async () => {});
  await served.ready;
  stop.abort();
  expect(served.file(served.sets[0].folder, 'hero.hit.wav').bytes).toEqual(OTHER);
  await served.stopped;
});

test('the runtime export brings the sounds, which a set and its skin may both update', async () => {
  const { folder, save, read } = game();
  const projectPath = save(['hit.wav'], ['hero gold']);
  const service = createOutputService(accessToFolder(folder));
  async function exportAs(skin?: string, change = (_baked) => {}) {
    const { files, groups, baked } = await exportRuntime(
      parseProject(readFileSync(projectPath), projectPath),
      (source) => loadSource(ART_ON_DISK, source),
      { set: 'hero', skin },
      { module: Buffer.from('module'), types: Buffer.from('types') },
      { cache: new BakeCache(), readSound: ART_ON_DISK.read },
    );
    change(baked[0]);
    const request = { projectPath, folder: `${folder}/web`, kind: 'runtime', linked: [], keep: [], replace: [] };
    return service.writeExport({ ...request, files, groups, baked });
  }
  expect((await exportAs()).names).toContain('hero.hit.wav');
  writeFileSync(`${folder}/hit.wav`, OTHER);
  await exportAs('gold');
  expect(read('web/hero.hit.wav')).toEqual(OTHER);
  expect(String(read('web/offline.js'))).toContain(OTHER.toString('base64'));

  const sending = (name, bytes) => exportAs(undefined, (set) => Object.assign(set, { sounds: [{ name, bytes }] }));
  await expect(sending('hero.hit.wav', Buffer.from('text'))).rejects.toThrow('is not a WAV');
  await expect(sending('other.wav', HIT)).rejects.toThrow('is not a sound that hero.flipbin names');
});
