/** Art as it lies in the projects of Unity, Godot and Spine. */
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ART_ON_DISK, surveyArt } from '../../../electron/disk/art/art-files.ts';
import { ArtScope } from '../../../electron/disk/art/art-scope.ts';
import { readArt } from '../../../electron/disk/art/check-art.ts';
import { scopedFiles } from '../../../electron/disk/art/scoped-files.ts';
import { accessByChoice, grantChosen } from '../../../electron/disk/services/access.ts';
import { createArtService } from '../../../electron/disk/services/art-service.ts';
import { relative } from '../../../shared/base/path.ts';
import { linkTo, loadSource } from '../../../shared/import/load-source.ts';
import { tempFolder } from '../../support/folders.ts';
import { GIFT, homeWith } from '../../support/home.ts';
import { toPng } from '../../support/images.ts';
import { picture, pivotsOf, SAMPLES, UNITY_SAMPLE, unityMeta } from '../import/formats/atlas/fixtures.ts';

const PAGE = toPng(picture('abcda', 'defeb', '...fc'));
const FOLDER_META = 'fileFormatVersion: 2\nfolderAsset: yes\n';

async function survey(folder: string, ...names: string[]) {
  const found = await surveyArt(names.map((name) => `${folder}/${name}`));
  return found.map(({ path, kind, gives }) => `${relative(folder, path)} ${gives ?? kind}`);
}

test('only a .meta that says something is listed, however its picture was chosen', async () => {
  const folder = tempFolder({
    'art.meta': FOLDER_META,
    'art/empty.meta': FOLDER_META,
    'art/feet.png': PAGE,
    'art/feet.png.meta': unityMeta([], { alignment: 7 }),
    'art/plain.png': PAGE,
    'art/plain.png.meta': unityMeta(),
    'art/run.png': PAGE,
    'art/run.png.meta': UNITY_SAMPLE,
    'art/trimmed.png': PAGE,
    'art/trimmed.png.meta': unityMeta([{ name: 'trimmed_0', rect: [0, 0, 2, 2] }]),
  });
  const sliced = ['art/run.png picture', 'art/run.png.meta slicing'];
  expect(await survey(folder, 'art', 'art.meta')).toEqual([
    'art/feet.png picture',
    'art/feet.png.meta pivot',
    'art/plain.png picture',
    ...sliced,
    'art/trimmed.png picture',
  ]);
  expect(await survey(folder, 'art/run.png')).toEqual(sliced);
  expect(await survey(folder, 'art/run.png.meta')).toEqual(sliced);
  expect(await survey(folder, 'art/plain.png.meta')).toEqual(['art/plain.png picture']);
});

test('a picture that is linked by itself takes no notice of its .meta', async () => {
  const folder = tempFolder({ 'run.png': PAGE, 'run.png.meta': UNITY_SAMPLE });
  const { animated, files } = await loadSource(ART_ON_DISK, linkTo(`${folder}/run.png`));
  expect([animated, files]).toEqual([undefined, [`${folder}/run.png`]]);
});

test('a sequence of .meta files has the pivot of each, and gains a new one', async () => {
  const frames = [7, 1, 0].flatMap((alignment, at) => [
    [`run${at}.png`, PAGE],
    [`run${at}.png.meta`, unityMeta([], { alignment })],
  ]);
  const folder = tempFolder(Object.fromEntries(frames));
  const art = await loadSource(ART_ON_DISK, linkTo(`${folder}/run0.png.meta`, [`${folder}/run1.png.meta`]));
  expect([pivotsOf(art).join(' '), art.files.length, art.notices]).toEqual(['2.5,3 0,0 2.5,1.5', 6, []]);
});

test('a .meta that is a link is not picked up', async () => {
  const folder = tempFolder({ 'art/run.png': PAGE, 'private.meta': UNITY_SAMPLE });
  symlinkSync('../private.meta', `${folder}/art/run.png.meta`);
  expect(await survey(folder, 'art')).toEqual(['art/run.png picture']);
});

test('in a folder, text of another kind is not taken for an atlas, but a damaged atlas is', async () => {
  const folder = tempFolder({
    'cut.tres': SAMPLES.godot.slice(0, -9),
    'hero.atlas.txt': SAMPLES.libgdx,
    'hero.json': '{"skeleton": {}}',
    'page.png.import': '[remap]',
    'theme.tres': '[gd_resource type="Theme" format=3]',
  });
  expect(await survey(folder, '.')).toEqual([
    'cut.tres description',
    'hero.atlas.txt description',
    'hero.json other',
    'theme.tres other',
  ]);
});

test.each([
  ['a.yml\nformat: hunter2'],
  ['[gd_resource type="Resource" format=3]\n[resource]\npassword = "hunter2"'],
  ['<plist><dict><key>password</key><string>hunter2</string></dict></plist>'],
  ['fileFormatVersion: 2\npassword: hunter2'],
])('the editor is given no part of %j', async (text) => {
  const error = await readArt(`${tempFolder({ secret: text })}/secret`).catch((error) => error);
  expect(error.message).toContain('secret is not an atlas');
  expect(error.message).not.toContain('hunter2');
});

async function pageOfFrames(files: Record<string, unknown>) {
  const home = homeWith({ 'game/scenes/hero.tres': SAMPLES.godot, ...files });
  const scope = await ArtScope.ofProject(`${home}/${GIFT}`, {});
  await scope.admit([`${home}/game/scenes/hero.tres`]);
  const art = await loadSource(scopedFiles(scope), linkTo(`${home}/game/scenes/hero.tres`));
  return [relative(home, art.files[1]), art.notices.length];
}

test.each([
  ['its project', { 'game/project.godot': '', 'game/scenes/art/page.png': PAGE }, 'game/art/page.png', 0],
  ['a folder above, in its repository', { 'game/.git/HEAD': '' }, 'game/art/page.png', 0],
  ['its own folder', { 'game/scenes/page.png': PAGE }, 'game/scenes/page.png', 1],
])('res:// is found in %s', async (_, files, page, notices) => {
  expect(await pageOfFrames({ 'game/art/page.png': PAGE, ...files })).toEqual([page, notices]);
});

test.each([
  ['a folder above that is in no project', { 'game/art/page.png': PAGE }, 'needs the image "res://art/page.png"'],
  ['a project that is the home folder', { 'project.godot': '', 'art/page.png': PAGE }, 'leads outside'],
])('res:// does not reach %s', async (_, files, message) => {
  await expect(pageOfFrames(files)).rejects.toThrow(message);
});

test.each([
  ['game/art/page.png', 'game/art/page.png.meta'],
  ['game/art/page.png.meta', 'game/art/page.png.meta'],
  ['game/scenes/hero.tres', 'game/scenes/hero.tres'],
])('choosing %s lets the app read and watch both of its files, and no others', async (chosen, source) => {
  const home = homeWith({
    'game/project.godot': '',
    'game/art/page.png': PAGE,
    'game/art/page.png.meta': UNITY_SAMPLE,
    'game/art/other.png': PAGE,
    'game/scenes/hero.tres': SAMPLES.godot,
  });
  const access = accessByChoice();
  const service = createArtService(access);
  grantChosen(access, `${home}/${chosen}`);
  await service.surveyArt({ paths: [`${home}/${chosen}`] });
  const read = (path) => service.readArt({ path });
  const find = (description, named, kind) => service.findArt({ description, named, kind });
  const { files } = await loadSource({ read, find }, linkTo(`${home}/${source}`));
  expect(files).toEqual([`${home}/${source}`, `${home}/game/art/page.png`]);
  expect(await service.stampArt({ paths: files })).not.toContain('');
  await expect(read(`${home}/game/art/other.png`)).rejects.toThrow('was not chosen');
});

test('an image that has moved within a Godot project is found by its uid, and not by its name', async () => {
  const record = (uid: string) => `[remap]\n\nimporter="texture"\nuid="uid://${uid}"\n`;
  const folder = tempFolder({
    'project.godot': '',
    'hero/hero.tres': SAMPLES.godot.replace(/(uid="[^"]*" )?path="res:/g, 'uid="uid://b1" path="res:'),
    'hero/page.png': PAGE,
    'hero/page.png.import': record('b12'),
    'moved/renamed.png': PAGE,
    'moved/renamed.png.import': record('b1'),
  });
  const { files } = await loadSource(ART_ON_DISK, linkTo(`${folder}/hero/hero.tres`));
  expect(files.map((path) => relative(folder, path))).toEqual(['hero/hero.tres', 'moved/renamed.png']);
});
