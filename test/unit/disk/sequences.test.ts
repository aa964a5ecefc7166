/** A linked sequence follows its folder. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { importCommand } from '../../../electron/cli/import-command.ts';
import { bakeInMemory, ProjectBaker } from '../../../electron/disk/bake/bake-project.ts';
import { WatchedProject } from '../../../electron/disk/bake/watched-project.ts';
import { WorkerArt } from '../../../renderer/worker/worker-art.ts';
import { basename, join } from '../../../shared/base/path.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { addSkin } from '../../../shared/project/edits/skins.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { filesOf } from '../../../shared/project/queries.ts';
import { tempFolder } from '../../support/folders.ts';
import { toPng } from '../../support/images.ts';
import { diskHost } from '../renderer/start-editor.ts';
import { figure, recolored } from '../revise/support.ts';

/** Draws b1.png and so on for `drawn`, and imports those in `chosen`. */
async function sequenceOf(drawn: number[], chosen = drawn) {
  const folder = tempFolder();
  const path = join(folder, 'fx.flipbake');
  const fileOf = (number: number, stem = 'b') => join(folder, `${stem}${number}.png`);
  const draw = (number: number) => writeFileSync(fileOf(number), toPng(figure(number)));
  drawn.forEach(draw);
  vi.spyOn(console, 'log').mockImplementation(() => {});
  await importCommand(
    chosen.map((number) => fileOf(number)),
    { output: path, fps: 10, by: 'row' },
  );
  const change = (edit) => {
    const project = parseProject(readFileSync(path), path);
    edit(project);
    writeFileSync(path, serializeProject(project, path));
  };
  /** The file of each frame, after accepting what is certain. */
  const frames = async () => {
    const { followed } = await bakeInMemory(path, undefined, { acceptMatches: true });
    const { sources, animations } = followed ?? parseProject(readFileSync(path), path);
    return animations[0].frames.map(({ origin }) => basename(filesOf(sources[0])[origin.index], '.png')).join(' ');
  };
  return { folder, path, fileOf, draw, change, frames };
}

test('an added file joins in the order of its number, after a review', async () => {
  const { folder, path, draw, frames } = await sequenceOf([2, 3, 9]);
  for (const name of ['b4@2x.png', 'b-4.png', 'c4.png', 'b4.png.bak']) writeFileSync(join(folder, name), 'other');
  expect(await frames()).toBe('b2 b3 b9');
  [1, 5, 10].forEach(draw);
  await expect(bakeInMemory(path)).rejects.toThrow('3 new');
  expect(await frames()).toBe('b1 b2 b3 b5 b9 b10');
});

test('a removed file, even the first, is a missing sprite, and a sequence with no files is missing', async () => {
  const { path, fileOf, frames } = await sequenceOf([1, 2, 3]);
  rmSync(fileOf(1));
  await expect(frames()).rejects.toThrow('1 missing), with 1 sprite in doubt');
  for (const number of [2, 3]) rmSync(fileOf(number));
  await expect(bakeInMemory(path)).rejects.toThrow(/b1\.png.* not exist/);
});

test('files that were not chosen, or that are linked by themselves, stay out', async () => {
  const { fileOf, draw, change, frames } = await sequenceOf([1, 2, 3, 4], [2, 3]);
  [5, 6].forEach(draw);
  change((project) => addSource(project, linkTo(fileOf(5)), [20, 24]));
  expect(await frames()).toBe('b2 b3 b6');
});

test('two sequences of a format 1 project that share their numbering stay apart', () => {
  const source = (id: string, path: string, next: string) => ({ id, path, sequence: [next], size: [1, 1] });
  const sources = [source('src1', 'b1.png', 'b2.png'), source('src2', 'b3.png', 'b4.png')];
  const project = parseProject(new TextEncoder().encode(JSON.stringify({ flipbake: 1, sources })), '/fx.flipbake');
  expect(project.sources.map(({ leftOut }) => leftOut)).toEqual([
    [3, 4],
    [1, 2],
  ]);
});

test("a skin's sequence must gain the frame too, and then does", async () => {
  const { fileOf, draw, change, frames } = await sequenceOf([1, 2]);
  const drawSkin = (number: number) => writeFileSync(fileOf(number, 'ice'), toPng(recolored(figure(number))));
  [1, 2].forEach(drawSkin);
  change(({ sets, sources }) =>
    addSkin(sets[0], 'ice', { source: sources[0].id, path: fileOf(1, 'ice'), sequence: [fileOf(2, 'ice')] }),
  );
  draw(3);
  await expect(frames()).rejects.toThrow('has 2 images');
  drawSkin(3);
  expect(await frames()).toBe('b1 b2 b3');
});

test('a watch sees an added file', async () => {
  const { path, draw } = await sequenceOf([1, 2]);
  const watched = new WatchedProject(path);
  await watched.bake({ bake: bakeInMemory });
  expect(await watched.poll()).toBe(false);
  draw(3);
  expect(await watched.poll()).toBe(true);
  await expect(watched.bake({ bake: bakeInMemory })).rejects.toThrow('1 new');
});

test('the desktop editor may read an added file, and no other', async () => {
  const { folder, fileOf, draw } = await sequenceOf([1, 2]);
  const { host, choose } = diskHost(folder);
  await host.readProject({ path: choose('fx.flipbake') });
  const art = new WorkerArt(
    { read: (path) => host.readArt({ path }), siblings: (path) => host.findSiblings({ path }) },
    () => {},
  );
  const link = linkTo(fileOf(1), [fileOf(2)]);
  expect((await art.refresh(link)).images).toHaveLength(2);
  draw(3);
  writeFileSync(fileOf(3, 'c'), toPng(figure(3)));
  expect((await art.refresh(link)).images).toHaveLength(3);
  await expect(host.findSiblings({ path: fileOf(3, 'c') })).rejects.toThrow();
  await expect(host.readArt({ path: fileOf(3, 'c') })).rejects.toThrow();
});

test('accepting matches never undoes a save that was made during the bake', async () => {
  const { path, draw, change } = await sequenceOf([1, 3]);
  draw(2);
  const baker = new ProjectBaker({ acceptMatches: true });
  const identify = async (file: string) => {
    change((project) => Object.assign(project.animations[0], { name: 'saved meanwhile' }));
    return file;
  };
  const baking = new WatchedProject(path).bake({ bake: (_, caches) => baker.bake(path, { ...caches, identify }) });
  await expect(baking).rejects.toThrow('was saved during the bake');
  expect(readFileSync(path, 'utf8')).toContain('saved meanwhile');
});
