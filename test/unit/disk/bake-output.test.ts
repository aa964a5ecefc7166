import { linkSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planBake } from '../../../electron/disk/output/bake-output.ts';
import { outputFolder } from '../../../electron/disk/output/output-folder.ts';
import { applyPlan } from '../../../electron/disk/output/plan.ts';
import { pageMarks } from '../../../shared/bake/atlas/page-mark.ts';
import { compile } from '../../../shared/bake/blob/compile.ts';
import { bandsOf } from '../../../shared/image/image.ts';
import { encodeBands } from '../../../shared/image/png/encode.ts';
import { Palette } from '../../../shared/image/png/palette.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { bakeWith } from '../../support/baked.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';
import { fromPng, noise, toPng } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';

const ART = toPng(noise(4, 4));

async function bakeInto(folder: string, { pages = 1, name = 'hero', seed = 1, linked = [] as string[] } = {}) {
  const image = noise(14 * pages, 14, seed);
  const project = sheetProject(image, bySize(14, 14));
  project.sets[0].name = name;
  project.sets[0].bake.pageLimit = 16;
  const plan = await planBake(folder, { sets: await bakeWith(project, image), artFiles: linked });
  await applyPlan(plan);
  return plan;
}

test('pages are written before their blob, and an unchanged bake writes nothing', async () => {
  const folder = tempFolder();
  expect((await bakeInto(folder)).writes.map(({ path }) => path)).toEqual([
    `${folder}/hero.png`,
    `${folder}/hero.flipbin`,
  ]);
  expect(await bakeInto(folder)).toMatchObject({ writes: [], removals: [], records: { writes: [] } });
});

describe('a bake refuses to write over linked art', () => {
  test.each<[string, (folder: string) => void]>([
    ['a link to its folder', (at) => symlinkSync(`${at}/art`, `${at}/out/baked`, 'junction')],
    ['a link to the file', (at) => symlinkSync(`${at}/art/hero.png`, `${at}/baked/hero.png`)],
    ['a hard link', (at) => linkSync(`${at}/art/hero.png`, `${at}/baked/hero.png`)],
  ])('through %s', async (way, link) => {
    const folder = tempFolder({ 'art/hero.png': ART, 'baked/keep': '', 'out/keep': '' });
    link(folder);
    const before = contentsOf(folder);
    const output = way.endsWith('folder') ? `${folder}/out/baked` : `${folder}/baked`;
    await expect(bakeInto(output, { linked: [`${folder}/art/hero.png`] })).rejects.toThrow("the project's source art");
    expect(contentsOf(folder)).toEqual(before);
  });

  test('when the art is a page of an earlier bake, linked by way of a link', async () => {
    const folder = tempFolder();
    await bakeInto(folder);
    symlinkSync(`${folder}/hero.png`, `${folder}/art.png`);
    await expect(bakeInto(folder, { seed: 2, linked: [`${folder}/art.png`] })).rejects.toThrow('source art');
  });

  test('when the art is missing for now', async () => {
    const folder = tempFolder();
    await expect(bakeInto(folder, { linked: [`${folder}/hero.png`] })).rejects.toThrow('source art');
  });
});

test('a PNG that no bake wrote stops the whole bake', async () => {
  const folder = tempFolder({ 'hero-2.png': ART });
  await expect(bakeInto(folder, { pages: 2 })).rejects.toThrow(`${folder}/hero-2.png, which no bake wrote`);
  expect(readdirSync(folder)).toEqual(['hero-2.png']);
});

test('a damaged blob is replaced', async () => {
  const folder = tempFolder();
  await bakeInto(folder);
  const fresh = contentsOf(folder);
  writeFileSync(`${folder}/hero.flipbin`, readFileSync(`${folder}/hero.flipbin`).subarray(0, 30));
  await bakeInto(folder);
  expect(contentsOf(folder)).toEqual(fresh);
});

describe('a page that an optimiser has rewritten, without its marks,', () => {
  const optimize = (path: string, change = (_: Uint8Array) => {}) => {
    const image = fromPng(readFileSync(path));
    change(image.data);
    writeFileSync(path, toPng(image));
  };

  test('is up to date, and is replaced or removed when the art changes', async () => {
    const folder = tempFolder();
    await bakeInto(folder, { pages: 2 });
    for (const name of ['hero.png', 'hero-2.png']) optimize(`${folder}/${name}`);
    const optimized = contentsOf(folder);
    expect(await bakeInto(folder, { pages: 2 })).toMatchObject({ writes: [], removals: [] });
    expect(contentsOf(folder)).toEqual(optimized);

    const fresh = tempFolder();
    for (const each of [folder, fresh]) await bakeInto(each, { seed: 2 });
    expect(contentsOf(folder)).toEqual(contentsOf(fresh));
  });

  test('stays if it has also been painted on', async () => {
    const folder = tempFolder();
    await bakeInto(folder, { pages: 2 });
    optimize(`${folder}/hero-2.png`, (data) => data.set([1, 2, 3, 255], 200));
    expect((await bakeInto(folder)).removals).toEqual([]);
  });
});

describe('a page whose pixels were changed by a tool that keeps its marks', () => {
  async function rebakeOver({ wasIndexed, isIndexed }) {
    const folder = tempFolder();
    await bakeInto(folder);
    const [{ fingerprint }] = loadSet(readFileSync(`${folder}/hero.flipbin`)).pages;
    const page = bandsOf(noise(16, 16, 7));
    const palette = isIndexed ? Palette.of(page) : undefined;
    writeFileSync(`${folder}/hero.png`, encodeBands(page, pageMarks(fingerprint, wasIndexed), palette));
    return bakeInto(folder, { seed: 2 });
  }

  test.each([
    { wasIndexed: false, isIndexed: false },
    { wasIndexed: true, isIndexed: false },
    { wasIndexed: true, isIndexed: true },
  ])('is not replaced: %o', async (colors) => {
    await expect(rebakeOver(colors)).rejects.toThrow('hero.png, which has been painted on');
  });

  test('is replaced if a lossy optimiser has given it a palette', async () => {
    const { writes } = await rebakeOver({ wasIndexed: false, isIndexed: true });
    expect(writes.map(({ path }) => path.split('/').at(-1))).toContain('hero.png');
  });
});

test.each([
  ['a picture that a planted blob calls its page', (at) => writeFileSync(`${at}/hero.png`, ART)],
  ['a .flipbin that is no blob', (at) => writeFileSync(`${at}/hero.flipbin`, 'notes')],
  [
    'a link to a blob',
    (at) => {
      renameSync(`${at}/hero.flipbin`, `${at}/other.flipbin`);
      symlinkSync(`${at}/other.flipbin`, `${at}/hero.flipbin`);
    },
  ],
])('%s is not replaced', async (_, plant) => {
  const folder = tempFolder();
  await bakeInto(folder);
  plant(folder);
  const before = contentsOf(folder);
  await expect(bakeInto(folder, { seed: 2 })).rejects.toThrow('which no bake wrote');
  expect(contentsOf(folder)).toEqual(before);
});

describe('a page that is no longer needed', () => {
  test('is removed', async () => {
    const folder = tempFolder({ 'hero-9.png': ART });
    await bakeInto(folder, { pages: 3 });
    await bakeInto(folder);
    expect(readdirSync(folder)).toEqual(['.hero.flipbin.json', 'hero-9.png', 'hero.flipbin', 'hero.png']);
  });

  test('stays if it is linked, or has been replaced', async () => {
    const folder = tempFolder();
    await bakeInto(folder, { pages: 3 });
    writeFileSync(`${folder}/hero-3.png`, ART);
    expect((await bakeInto(folder, { linked: [`${folder}/hero-2.png`] })).removals).toEqual([]);
  });

  test('stays if another project has since baked a page of that name', async () => {
    const folder = tempFolder();
    await bakeInto(folder, { pages: 2 });
    await bakeInto(folder, { name: 'hero-2', seed: 2 });
    expect((await bakeInto(folder)).removals).toEqual([]);
  });

  test('stays if the old blob places it in another folder', async () => {
    const folder = tempFolder({ 'baked/keep': '' });
    await bakeInto(folder);
    const page = { file: '../hero.png', width: 1, height: 1, checksum: crc32(readFileSync(`${folder}/hero.png`)) };
    const project = sheetProject();
    const blob = compile(project, project.sets[0], { pages: [page], sprites: new Map() });
    writeFileSync(`${folder}/baked/hero.flipbin`, blob);
    expect((await bakeInto(`${folder}/baked`)).removals).toEqual([]);
  });
});

test("a project's own output must stay in its folder", async () => {
  const folder = tempFolder({ 'game/keep': '', 'outside/keep': '' });
  symlinkSync(`${folder}/outside`, `${folder}/game/out`, 'junction');
  const project = `${folder}/game/hero.flipbake`;
  expect(await outputFolder(project, 'public/sprites')).toBe(`${folder}/game/public/sprites`);
  for (const output of ['../outside', `${folder}/outside`, 'out/deep']) {
    await expect(outputFolder(project, output)).rejects.toThrow('outside its own folder');
  }
});

test("a project's own output must stay out of version control's folder", async () => {
  const folder = tempFolder({ '.git/refs/keep': '' });
  symlinkSync(`${folder}/.git/refs`, `${folder}/baked`, 'junction');
  const project = `${folder}/hero.flipbake`;
  expect(await outputFolder(project, '.github')).toBe(`${folder}/.github`);
  for (const output of ['.git', 'sub/.GIT/refs', '.git./hooks', 'GIT~1', '.hg', 'baked']) {
    await expect(outputFolder(project, output), output).rejects.toThrow('belongs to version control');
  }
});
