/** Importing the folders of other engines' projects. */
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ART_ON_DISK, surveyArt } from '../../../electron/disk/art/art-files.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { basename } from '../../../shared/base/path.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { applyPlan } from '../../../shared/import/plan/apply-plan.ts';
import { DropReader } from '../../../shared/import/plan/drop-reader.ts';
import { planImport } from '../../../shared/import/plan/plan-import.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { bakedPivots } from '../../support/baked.ts';
import { tempFolder } from '../../support/folders.ts';
import { noise, toPng } from '../../support/images.ts';
import { unityMeta } from './formats/atlas/fixtures.ts';

async function drop(path: string, choices = {}, project = createProject()) {
  const plan = await planImport(await surveyArt([path]), new DropReader(ART_ON_DISK), { project }, choices);
  applyPlan(project, plan);
  return {
    project,
    animations: project.animations.map(({ name, frames }) => `${name} ${frames.length}`).sort(),
    sources: project.sources.map(({ path }) => basename(path)).sort(),
    notes: plan.notes.map(({ text }) => text),
  };
}

let seed = 1;

/** A picture of 8 px cells, and a `.meta` that slices it as Unity names its sprites. */
function sliced(name: string, columns: number, rows = 1, alignment = 7) {
  const sprites = Array.from({ length: columns * rows }, (_, at) => ({
    name: `${name}_${at}`,
    rect: [8 * (at % columns), 8 * (rows - 1 - Math.floor(at / columns)), 8, 8],
    alignment,
  }));
  return { [`${name}.png`]: toPng(noise(8 * columns, 8 * rows, seed++)), [`${name}.png.meta`]: unityMeta(sprites) };
}

const single = (name: string, alignment: number) => ({
  [`${name}.png`]: toPng(noise(8, 8, seed++)),
  [`${name}.png.meta`]: unityMeta([], { alignment }),
});

test('a Unity folder gives an animation for each strip and each sequence, without a note', async () => {
  const { animations, sources, notes, project } = await drop(
    tempFolder({
      ...sliced('Hero_Attack1', 3),
      ...sliced('Hero_Attack2', 2),
      ...sliced('Hero_Idle (8x8)', 2, 2),
      ...single('Hero_Jump_1', 0),
      ...single('Hero_Jump_2', 0),
      ...single('Hero_Run_1', 6),
      ...single('Hero_Run_2', 8),
      'Scripts.meta': 'fileFormatVersion: 2\nfolderAsset: yes',
    }),
  );
  expect([animations, notes]).toEqual([['Attack1 3', 'Attack2 2', 'Idle 4', 'Jump 2', 'Run 2'], []]);
  expect(sources.filter((name) => !name.endsWith('.meta'))).toEqual(['Hero_Jump_1.png']);
  const run = project.sources.find(({ path }) => path.includes('Run'));
  expect(run.sprites.map(({ pivot }) => pivot).join(' ')).toBe('0,8 8,8');
});

test("a Unity sheet of several rows gives each row, and follows its .meta's pivots", async () => {
  const folder = tempFolder(sliced('hero', 3, 2));
  const { animations, project } = await drop(`${folder}/hero.png`);
  expect(animations).toEqual(['row 1 3', 'row 2 3']);
  writeFileSync(`${folder}/hero.png.meta`, sliced('hero', 3, 2, 3)['hero.png.meta']);
  const baked = await bakeFromArt(project, (source) => loadSource(ART_ON_DISK, source));
  expect([bakedPivots(baked)[0], loadSet(baked.sets[0].blob.bytes).animations.length]).toEqual([[8, 0], 2]);
});

test("the artist's own grid wins over a .meta, and dropping that picture again adds nothing", async () => {
  const folder = tempFolder(sliced('run', 4));
  const slicing = { by: 'size', width: 16, height: 8, margin: [0, 0], spacing: [0, 0] };
  const { project } = await drop(folder, { everySource: { slicing } });
  expect(await drop(folder, {}, project)).toMatchObject({ animations: ['run 2'], sources: ['run.png'], notes: [] });
});

test('one picture of a Unity folder can be imported without its .meta', async () => {
  const folder = tempFolder({ ...sliced('idle', 2), ...sliced('run', 4) });
  const { sources } = await drop(folder, { sources: { [`${folder}/run.png`]: { ignoresMeta: true } } });
  expect(sources).toEqual(['idle.png.meta', 'run.png']);
});

test('a damaged .meta is named, and its picture is still imported', async () => {
  const files = sliced('run', 4);
  const { sources, notes } = await drop(
    tempFolder({ ...files, 'run.png.meta': `${files['run.png.meta']}<<<<<<< HEAD\n[` }),
  );
  expect([sources, notes]).toEqual([
    ['run.png'],
    [expect.stringMatching(/^run.png.meta is broken: line \d+ is not valid YAML/)],
  ]);
});

test("an atlas's page is not imported again, by itself or through its .meta", async () => {
  const regions = [2, 0, 1].map((index) => `idle\n  xy: ${8 * index}, 0\n  size: 8, 8\n  index: ${index}\n`);
  const atlas = `\ns.png\nsize: 24,8\nformat: RGBA8888\n${regions.join('')}`;
  const { project, sources, notes } = await drop(tempFolder({ ...sliced('s', 3), 'g.atlas.txt': atlas }));
  expect([sources, notes]).toEqual([['g.atlas.txt'], []]);
  expect(project.animations.map(({ name, origin }) => [name, origin.frames])).toEqual([['idle', [1, 2, 0]]]);
});
