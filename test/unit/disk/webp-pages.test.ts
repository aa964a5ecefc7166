import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runtimeCommand } from '../../../electron/cli/runtime-command.ts';
import { surveyArt } from '../../../electron/disk/art/art-files.ts';
import { decodePage } from '../../../shared/bake/atlas/page-pixels.ts';
import { unreadablePages } from '../../../shared/host/runtimes.ts';
import { addAtlas } from '../../../shared/project/edits/atlases.ts';
import { setMap } from '../../../shared/project/edits/maps.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { bakeOnDisk, outputIn, saveProject, staleIn } from '../../support/baked-folders.ts';
import { tempFolder } from '../../support/folders.ts';
import { fromPng, noise } from '../../support/images.ts';
import { toWebp } from '../../support/raster-files.ts';

const save = (folder, settings, change = (_) => {}) =>
  saveProject(`${folder}/game.flipbake`, ['hero gold'], (project) => {
    Object.assign(project.sets[0].bake, settings);
    change(project);
  });

test('WebP pages replace the PNG ones with the same pixels, and are removed in their turn', async () => {
  const folder = tempFolder();
  await bakeOnDisk(save(folder, {}));
  const png = fromPng(readFileSync(`${folder}/baked/hero.png`));
  const path = save(folder, { webp: true });
  await bakeOnDisk(path);
  expect(outputIn(`${folder}/baked`)).toBe('hero-gold.flipbin hero-gold.webp hero.flipbin hero.webp');
  expect(await decodePage(readFileSync(`${folder}/baked/hero.webp`), '')).toEqual(png);
  expect(await staleIn(path)).toEqual([]);
  await expect(surveyArt([`${folder}/baked`])).rejects.toThrow('There is no art');

  await bakeOnDisk(save(folder, { webp: true, embed: true }));
  expect(outputIn(`${folder}/baked`)).toBe('hero-gold.flipbin hero.flipbin');
});

test("an atlas's setting decides its pages and their maps, which can be baked over", async () => {
  const folder = tempFolder();
  for (const padding of [1, 3]) {
    const onAtlas = (project) => {
      setMap(project, { sourceId: 'src1' }, { name: 'mask', path: `${folder}/art.png`, sequence: [] });
      project.sets[0].atlas = addAtlas(project, 'town');
      Object.assign(project.atlases[0], { webp: true, padding });
    };
    await bakeOnDisk(save(folder, {}, onAtlas));
    expect(outputIn(`${folder}/baked`)).toBe('hero-gold.flipbin hero.flipbin town.mask.webp town.webp');
  }
});

test('an optimised WebP page is up to date, and one that was painted on is not replaced', async () => {
  const folder = tempFolder();
  const page = `${folder}/baked/hero.webp`;
  const path = save(folder, { webp: true });
  await bakeOnDisk(path);
  writeFileSync(page, await toWebp(await decodePage(readFileSync(page), '')));
  expect(await staleIn(path)).toEqual([]);
  writeFileSync(page, await toWebp(noise(8, 8)));
  await expect(bakeOnDisk(path)).rejects.toThrow('hero.webp, which no bake wrote');
});

test('a project with WebP pages is not put into a Unity game', async () => {
  const path = save(tempFolder(), { webp: true });
  await expect(runtimeCommand('unity', path, {})).rejects.toThrow(
    'Unity cannot read WebP; turn off WebP pages in the bake settings of "hero".',
  );
  expect(unreadablePages('godot', parseProject(readFileSync(path), path))).toBeUndefined();
});

test('a bake that writes C# names says that MonoGame and Unity cannot read its WebP pages', async () => {
  const noticesOf = async (webp) =>
    (await bakeOnDisk(save(tempFolder(), { webp }, (it) => Object.assign(it, { csharp: true })))).notices;
  expect(await noticesOf(true)).toEqual([expect.stringContaining('MonoGame and Unity cannot read')]);
  expect(await noticesOf(false)).toEqual([]);
});
