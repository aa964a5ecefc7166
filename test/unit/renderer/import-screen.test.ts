import { renameSync, writeFileSync } from 'node:fs';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { artOf } from '../../../renderer/core/art/art.ts';
import { edit, editor, openDocument, undo } from '../../../renderer/core/document/editor.ts';
import { view } from '../../../renderer/core/view/view.ts';
import {
  correctAnimations,
  correctFiles,
  moveToSet,
  renamePlannedAnimation,
  renamePlannedSet,
  setInitial,
} from '../../../renderer/features/import/corrections.ts';
import {
  cancelImport,
  changeDraft,
  confirmImport,
  importDraft,
  selectedAnimations,
  tieImportToItsProject,
  undoCorrection,
  useImport,
} from '../../../renderer/features/import/draft.ts';
import { foldSheet } from '../../../renderer/features/import/screen/fold-sheet.ts';
import { slicingDraft, tieSlicingToItsSheet } from '../../../renderer/features/sheet/slicing/slicing.ts';
import { useNotices } from '../../../renderer/ui/notices.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { addSet, createProject, namesInSet } from '../../../shared/project/edits/sets.ts';
import { strip, tagged, threeCharacters } from '../../support/packs.ts';
import { bySize } from '../../support/projects.ts';
import { eventually, open, startOnFolder } from './linked-art.ts';

let disk: Awaited<ReturnType<typeof startOnFolder>>;

beforeAll(() => {
  tieImportToItsProject();
  tieSlicingToItsSheet();
});
beforeEach(async () => {
  disk = await startOnFolder();
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  for (const [path, image] of Object.entries(threeCharacters())) disk.write(`pack/${path}`, image);
});

const planned = () => eventually(() => expect(useImport.getState().isReplanning).toBeFalsy());
const set = (name) => importDraft().plan.sets.find((each) => each.name === name);
const animation = (setName, name) => set(setName).animations.find((each) => each.name === name);
const made = ({ project } = editor()) =>
  Object.fromEntries(project.sets.map((it) => [it.name, namesInSet(project, it)]));

test('nothing changes until a pack is confirmed, and then it is one undo step', async () => {
  const empty = editor().project;
  await disk.drop('pack');
  cancelImport();
  await disk.drop('pack');
  expect(editor().project).toBe(empty);
  await confirmImport();
  expect(made()).toEqual({
    ghost: ['appears', 'idle', 'vanish'],
    hero: ['attack', 'idle', 'run'],
    hound: ['idle', 'run'],
  });
  expect(view().showsOverview).toBe(true);
  undo();
  expect(editor().project).toBe(empty);
});

test('a folder’s damaged files are still listed after the confirmation', async () => {
  for (const name of ['empty.png', 'text.png'])
    writeFileSync(disk.write(`pack/hero/${name}`, strip(2)), name === 'text.png' ? 'no pixels' : '');
  await disk.drop('pack');
  await confirmImport();
  expect(made().hero).toEqual(['attack', 'idle', 'run']);
  expect(useNotices.getState().notices).toMatchObject([
    { tone: 'error', details: [expect.stringContaining('empty.png'), expect.stringContaining('text.png')] },
  ]);
});

test('corrections are made, even those still being planned at the confirmation', async () => {
  await disk.drop('pack');
  expect(() => renamePlannedSet(importDraft().plan, set('hero'), 'hound')).toThrow('already a set named "hound"');
  expect(() => renamePlannedAnimation(set('hero'), animation('hero', 'run'), 'idle')).toThrow('already has');
  renamePlannedSet(importDraft().plan, set('hero'), 'knight');
  renamePlannedAnimation(set('hero'), animation('hero', 'run'), 'dash');
  setInitial(set('hero'), animation('hero', 'run'));
  correctAnimations([animation('hero', 'attack')], { playsOnce: false });
  correctAnimations(set('hound').animations, { isLeftOut: true });
  await confirmImport();
  const { sets, animations, sources } = editor().project;
  expect(made()).toEqual({ ghost: ['appears', 'idle', 'vanish'], knight: ['attack', 'idle', 'dash'] });
  expect(sets[1].initial).toBe(sets[1].entries[2].id);
  expect(animations.find(({ name }) => name === 'attack').repeat).toBe('forever');
  expect(sources).toHaveLength(6);
});

test('animations keep their names as they move, and one tag can leave its file’s set', async () => {
  disk.write('pack/door/door.ase', tagged(['open', 'shut'], 50));
  await disk.drop('pack');
  moveToSet([animation('ghost', 'vanish'), animation('door', 'shut')], set('hero').key);
  await confirmImport();
  expect(made()).toMatchObject({ door: ['open'], ghost: ['appears', 'idle'] });
  expect(made().hero.toSorted()).toEqual(['attack', 'idle', 'run', 'shut', 'vanish']);
});

test('the selection follows a sheet that is sliced anew, and a slicing that cannot work is taken back', async () => {
  await disk.drop('pack/hero');
  const { key, tracks } = animation('hero', 'idle');
  changeDraft({ selected: [key] });
  correctFiles([tracks[0].source], { arrangement: 'column' });
  await planned();
  expect(selectedAnimations(importDraft()).map(({ name }) => name)).toEqual(['idle column 1']);

  const { plan } = importDraft();
  correctFiles([tracks[0].source], { slicing: bySize(500, 500) });
  await confirmImport();
  expect(importDraft()).toMatchObject({ plan, refusal: expect.stringContaining('dark-hero-idle.png') });
  expect(made()).toEqual({});

  undoCorrection();
  await confirmImport();
  expect(made()).toEqual({ hero: ['attack', 'idle', 'run'] });
});

test('the plan follows an edit, and is given up when another project is opened', async () => {
  await disk.drop('pack/hero');
  edit('add set', (project) => void addSet(project, 'hero'));
  await planned();
  expect(importDraft().plan.sets.map(({ name }) => name)).not.toContain('hero');
  await confirmImport();
  const other = editor().project;
  await disk.drop('pack/hound');
  openDocument(createProject(), null);
  expect(importDraft()).toBeUndefined();

  const dropping = disk.drop('pack');
  const stop = useImport.subscribe(({ studying }) => studying && queueMicrotask(() => openDocument(other, null)));
  await expect(dropping).rejects.toThrow(Cancelled);
  stop();
  expect(useImport.getState()).toMatchObject({ studying: undefined, draft: undefined });
  await eventually(() => expect(other.sources.map((source) => artOf(source).images?.length)).toEqual([1, 1, 1]));
});

test('a lone strip is sliced, unless its folder has given a set', async () => {
  await disk.drop('pack/hero');
  await confirmImport();
  disk.write('pack/hero/dark-hero-climb.png', strip(4, 40, { cell: [30, 40], lift: 9 }));
  await disk.drop('pack/hero/dark-hero-climb.png');
  expect(importDraft().plan.sets).toMatchObject([{ name: 'hero', isNew: false, animations: [{ name: 'climb' }] }]);
  cancelImport();
  await disk.drop('pack/ghost/ghost-idle.png');
  expect([importDraft(), basename(slicingDraft().source.path)]).toEqual([undefined, 'ghost-idle.png']);
});

test('lost art is relinked with the rest of its drop, and not if that is cancelled', async () => {
  await disk.drop('pack/hound');
  await confirmImport();
  renameSync(`${disk.folder}/pack`, `${disk.folder}/moved`);
  await open(editor().project);
  await disk.drop('moved');
  cancelImport();
  expect(editor().past).toEqual([]);
  await disk.drop('moved');
  await confirmImport();
  expect(Object.keys(made())).toEqual(['hound', 'ghost', 'hero']);
  expect(editor().project.sources.filter(({ path }) => path.includes('/moved/'))).toHaveLength(8);
  expect(editor().past).toHaveLength(1);
});

test('a long strip is folded between its cells', () => {
  vi.stubGlobal('devicePixelRatio', 1);
  const cells = Array.from({ length: 6 }, (_, at) => ({ x: 90 * at, y: 0, width: 90, height: 40 }));
  const { scale, pieces } = foldSheet({ width: 540, height: 40 }, cells, { width: 300, height: 100 });
  expect(scale).toBe(1);
  expect(pieces).toEqual([
    { area: { x: 0, y: 0, width: 270, height: 40 }, place: { x: 15, y: 7, width: 270, height: 40 } },
    { area: { x: 270, y: 0, width: 270, height: 40 }, place: { x: 15, y: 53, width: 270, height: 40 } },
  ]);
});
