import { beforeEach, expect, test, vi } from 'vitest';
import { loadArt, reportProblem } from '../../../renderer/core/art/art.ts';
import { amend, edit, editor, openDocument } from '../../../renderer/core/document/editor.ts';
import { bake, isLastBakeFresh } from '../../../renderer/features/bake/bake.ts';
import { saveAs } from '../../../renderer/features/project/saving.ts';
import { useNotices } from '../../../renderer/ui/notices.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { otherArtOf } from '../../../shared/project/other-art.ts';
import { bakeWith } from '../../support/baked.ts';
import { sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

const sets = await bakeWith(sheetProject());
let skinChecksum = '';
const host = {
  pickSavePath: async () => '/elsewhere/hero.flipbake',
  saveProject: async () => ({ isSaved: true, version: '1' }),
  recentProjects: async () => [],
  stampArt: async () => [],
  writeBake: async () => ({ folder: '/art/baked', notices: [] }),
};
const worker = {
  async load({ path }) {
    if (path.includes('/lost/')) throw new UserError(`Cannot read ${path}.`);
    return path === '/art/gold.png' ? { images: [], files: [path], checksum: skinChecksum } : undefined;
  },
  bake: vi.fn(async () => ({ sets, notices: [], artFiles: [], failures: [], leftOut: [] })),
};
startEditor({ host, worker });

const skin = () => otherArtOf(editor().project)[0];
const errors = () => useNotices.getState().notices.filter(({ tone }) => tone === 'error');

function repaintSkin() {
  skinChecksum += 'x';
  return loadArt(skin());
}

beforeEach(() => {
  const project = sheetProject();
  const sheets = [{ source: project.sources[0].id, path: '/art/gold.png', sequence: [] }];
  project.sets[0].skins.push({ id: 'gold', name: 'gold', sheets });
  openDocument(project, '/art/hero.flipbake');
});

const changeRate = () => edit('change rate', (project) => void project.rate++);

test.each([
  ['a skin is repainted', repaintSkin],
  ["a skin's file goes missing", () => reportProblem(skin(), new UserError('Gone.'))],
  ['the project is saved into another folder', saveAs],
  ['the project is edited', changeRate],
])('the last bake is out of date once %s', async (_, change) => {
  await bake();
  expect(isLastBakeFresh()).toBe(true);
  await change();
  expect(isLastBakeFresh()).toBe(false);
});

test.each([
  ['the project is edited', changeRate],
  ['the art is repainted', repaintSkin],
  ['the same file is put back', () => loadArt(skin())],
])("a bake's error goes once %s", async (_, mend) => {
  worker.bake.mockRejectedValueOnce(new UserError('Cannot read gold.png.'));
  await bake();
  reportProblem(skin(), new UserError('Gone.'));
  expect(errors()).toMatchObject([{ message: 'Cannot read gold.png.' }]);
  await mend();
  expect(errors()).toEqual([]);
});

test('a bake lists every sheet that it cannot read, by its path from the project', async () => {
  const project = sheetProject();
  const [source] = project.sources;
  project.sources = source.sprites.map((sprite) => ({
    ...source,
    id: sprite.id,
    path: `/art/lost/${sprite.id}.png`,
    sprites: [sprite],
  }));
  openDocument(project, '/art/hero.flipbake');
  worker.bake.mockRejectedValueOnce(new UserError('Cannot read /art/lost/s1.png.'));
  await bake();
  const details = [1, 2, 3, 4, 5].map((number) => `Cannot read lost/s${number}.png.`);
  expect(errors()).toMatchObject([{ message: '5 sheets cannot be read.', details }]);
});

test('a set that cannot be baked is reported after the others are written, and keeps its files', async () => {
  const [failure, leftOut] = ['"foe" was not baked: Cannot read foe.png.', [{ name: 'foe', file: 'foe.flipbin' }]];
  worker.bake.mockResolvedValueOnce({ sets, notices: [], artFiles: [], failures: [failure], leftOut });
  const write = vi.spyOn(host, 'writeBake');
  expect(await bake()).toBe(false);
  expect(write.mock.calls).toMatchObject([[{ leftOut, sets: [{ blob: { name: 'hero.flipbin' } }] }]]);
  expect(errors()).toMatchObject([{ message: 'Baked only 1 of 2 sets.', details: [failure] }]);
});

test('a set that cannot be baked is reported even if the others cannot be written', async () => {
  const details = ['"foe" was not baked: Cannot read foe.png.', '"hero" would take town.png from "foe".'];
  worker.bake.mockResolvedValueOnce({ sets, notices: [], artFiles: [], failures: [details[0]], leftOut: [] });
  vi.spyOn(host, 'writeBake').mockRejectedValueOnce(new UserError(details[1]));
  await bake();
  expect(errors()).toMatchObject([{ message: 'No set was baked.', details }]);
});

test("the last bake stays fresh when a skin's drawings are only recorded", async () => {
  await bake();
  amend(({ sets }) => void Object.assign(sets[0].skins[0].sheets[0], { drawings: ['recorded'] }));
  expect(isLastBakeFresh()).toBe(true);
});
