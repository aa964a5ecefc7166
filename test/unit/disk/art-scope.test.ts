import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ArtScope } from '../../../electron/disk/art/art-scope.ts';
import { scopedFiles } from '../../../electron/disk/art/scoped-files.ts';
import { bakeInMemory } from '../../../electron/disk/bake/bake-project.ts';
import { WatchedProject } from '../../../electron/disk/bake/watched-project.ts';
import { linkTo, loadSource } from '../../../shared/import/load-source.ts';
import { GIFT, homeWith, linking, SHEET } from '../../support/home.ts';

const OUTSIDE = 'leads outside the project’s folder and repository';
const atlas = (page) =>
  `<TextureAtlas imagePath="${page}"><SubTexture name="a" x="0" y="0" width="2" height="2"/></TextureAtlas>`;
const filesOf = async (project, trust = {}) => scopedFiles(await ArtScope.ofProject(project, trust));

test.each([
  ['its folder', 'game/p.flipbake', 'game/art/x.png', {}, true],
  ['a folder beside it', 'game/src/p.flipbake', 'game/art/x.png', {}, false],
  ['a folder whose name starts alike', 'game/p.flipbake', 'game2/x.png', {}, false],
  ['its repository', 'game/src/p.flipbake', 'game/art/x.png', { 'game/.git/HEAD': '' }, true],
  ['a repository that is the home folder', GIFT, 'Pictures/x.png', { '.git/HEAD': '' }, false],
  ['where a downloaded .git points', GIFT, 'Pictures/x.png', { 'Downloads/gift/.git': 'gitdir: ../../.git' }, false],
  ['beside it in the home folder', 'p.flipbake', 'x.png', {}, true],
  ['below it in the home folder', 'p.flipbake', 'Pictures/x.png', {}, false],
])('whether a project may read art in %s', async (_, project, art, more, isAllowed) => {
  const home = homeWith({ [project]: '', [art]: SHEET, ...more });
  expect(await (await ArtScope.ofProject(`${home}/${project}`, {})).allows(`${home}/${art}`)).toBe(isAllowed);
});

test('the working folder is trusted, unless it is the home folder or above it', async () => {
  const home = homeWith();
  const bake = (folder) => bakeInMemory(`${home}/${GIFT}`, undefined, { trust: { working: [folder] } });
  for (const folder of [home, `${home}/..`, '/']) await expect(bake(folder)).rejects.toThrow(OUTSIDE);
  expect((await bake(`${home}/Pictures`)).sets).toHaveLength(1);
});

test.each([
  ['a link', '../../Pictures/private.png'],
  ['a symbolic link', 'file.png'],
  ['a linked folder', 'pics/private.png'],
  ['a name in another case', 'pics/Private.png'],
  ['a symbolic link that climbs out of another', 'climb.png'],
  ['a page of an atlas', 'atlas.xml'],
  ['a frame of a sequence', 'f1.png', ['f2.png']],
])('%s that leads out is refused in the same words whether or not the file exists', async (_, link, rest = []) => {
  const home = homeWith({
    'Downloads/gift/atlas.xml': atlas('../../Pictures/private.png'),
    'Downloads/gift/f1.png': SHEET,
  });
  const gift = `${home}/Downloads/gift`;
  for (const name of ['file.png', 'f2.png']) symlinkSync('../../Pictures/private.png', `${gift}/${name}`);
  symlinkSync('../../Pictures', `${gift}/pics`);
  symlinkSync('pics/../Pictures/private.png', `${gift}/climb.png`);
  const source = linkTo(
    `${gift}/${link}`.replace('/Downloads/gift/../..', ''),
    rest.map((name) => `${gift}/${name}`),
  );
  const refusal = async () => loadSource(await filesOf(`${home}/${GIFT}`), source).catch((error) => error.message);
  const whileThere = await refusal();
  expect(whileThere).toContain(OUTSIDE);
  rmSync(`${home}/Pictures/private.png`);
  expect(await refusal()).toBe(whileThere);
});

test('a chosen frame brings its sequence and a chosen atlas its pages, but not the rest of their folder', async () => {
  const home = homeWith({ 'art/b1.png': SHEET, 'art/b2.png': SHEET, 'art/b3.png': SHEET, 'art/other.png': SHEET });
  writeFileSync(`${home}/art/a.xml`, atlas('page.png'));
  writeFileSync(`${home}/art/page.png`, SHEET);
  const [first, second, description] = ['b1.png', 'b2.png', 'a.xml'].map((name) => `${home}/art/${name}`);
  await (await ArtScope.ofProject(`${home}/${GIFT}`, {})).remember({ files: [first, second, description] });
  const files = await filesOf(`${home}/${GIFT}`);
  expect((await loadSource(files, linkTo(first, [second]))).images).toHaveLength(3);
  expect((await loadSource(files, linkTo(description))).files).toContain(`${home}/art/page.png`);
  await expect(files.read(`${home}/art/other.png`)).rejects.toThrow(OUTSIDE);
});

test('a share is not looked at unless the project lies on it or the user allowed it', async () => {
  const home = homeWith();
  // With two slashes this reads as a share, though POSIX would find the file.
  const share = `/${home}/Downloads/gift/x.png`;
  writeFileSync(share, SHEET);
  const scope = await ArtScope.ofProject(`${home}/${GIFT}`, {});
  expect([scope.mayLookAt(share), await scope.allows(share)]).toEqual([false, false]);
});

test('a watched project is baked again once its art is allowed', async () => {
  const home = homeWith();
  const watched = new WatchedProject(`${home}/${GIFT}`);
  await expect(watched.bake({ bake: bakeInMemory })).rejects.toThrow(OUTSIDE);
  await (await ArtScope.ofProject(watched.path, {})).remember({ folders: [`${home}/Pictures`] });
  expect(await watched.poll()).toBe(true);
  expect((await watched.bake({ bake: bakeInMemory })).sets).toHaveLength(1);
});

test('a link to Art/ finds art/, and follows its changes', async () => {
  const home = homeWith({ 'game/p.flipbake': linking('Art/Hero.png'), 'game/art/hero.png': SHEET });
  const watched = new WatchedProject(`${home}/game/p.flipbake`);
  expect((await watched.bake({ bake: bakeInMemory })).sets).toHaveLength(1);
  writeFileSync(`${home}/game/art/hero.png`, 'changed');
  expect(await watched.poll()).toBe(true);
});

test.runIf(process.platform === 'linux')('a link that two spellings fit is not guessed', async () => {
  const home = homeWith({ 'game/p.flipbake': linking('Art/hero.png'), 'game/art/hero.png': SHEET });
  mkdirSync(`${home}/game/ART`);
  expect((await bakeInMemory(`${home}/game/p.flipbake`)).sets).toHaveLength(1);
  writeFileSync(`${home}/game/ART/hero.png`, SHEET);
  await expect(bakeInMemory(`${home}/game/p.flipbake`)).rejects.toThrow('does not exist');
});
