/** What keeps an edit's cost apart from the project's size, counted in drafts, reads, rows and updates. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { beginGesture, edit, editor, openDocument, useEditor } from '../../../renderer/core/document/editor.ts';
import { untimedAnimation } from '../../../renderer/core/document/untimed.ts';
import { playhead } from '../../../renderer/core/playback/playhead.ts';
import { allRows } from '../../../renderer/features/library/tree/all-rows.ts';
import { lookOnStage } from '../../../renderer/features/stage/look.ts';
import { consequencesOf } from '../../../shared/check/consequences.ts';
import { deleteAnimation, duplicateAnimation, renameInSet } from '../../../shared/project/edits/animations.ts';
import { setPivots } from '../../../shared/project/edits/poses.ts';
import { addEntry, deleteSet, renameSet, setNextEntry } from '../../../shared/project/edits/sets.ts';
import { findById } from '../../../shared/project/queries.ts';
import { sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

/** 120 sets. Each `set7` has a sheet with the sprite `7s1`, and lists `7a1` and `7a2` as `e1` and `e2`. */
function manySets() {
  const text = JSON.stringify(sheetProject());
  const copies = Array.from({ length: 120 }, (_, n) => {
    const copy = JSON.parse(text.replace(/"([as]\d)"/g, `"${n}$1"`));
    Object.assign(copy.sets[0], { id: `set${n}`, name: `hero ${n}` });
    Object.assign(copy.sources[0], { id: `source${n}`, path: `/game/${n}.png` });
    for (const animation of copy.animations) animation.name += ` of ${n}`;
    return copy;
  });
  const lists = ['sets', 'sources', 'animations'].map((list) => [list, copies.flatMap((copy) => copy[list])]);
  return { ...copies[0], ...Object.fromEntries(lists) };
}

const EDITS = {
  'renaming an animation': (project) => renameInSet(project, 'set7', 'e1', 'run'),
  'renaming a set': (project) => renameSet(project, 'set7', 'knight'),
  'moving a pivot': (project) => setPivots(project, ['7s1'], () => [1, 2]),
  'deleting a frame': ({ animations }) => void findById(animations, '7a1').frames.pop(),
};

startEditor();
playhead.followEditor();
beforeEach(() => openDocument(manySets(), null));
afterEach(() => vi.restoreAllMocks());

test.each(Object.entries(EDITS))('%s drafts little, and lists no other set again', (label, recipe) => {
  const before = new Set(allRows());
  const drafts = vi.spyOn(Proxy, 'revocable');
  edit(label, recipe);
  expect(editor().past).toHaveLength(1);
  expect(drafts.mock.calls.length).toBeGreaterThan(0);
  expect(drafts.mock.calls.length).toBeLessThan(50);
  expect(allRows().filter((row) => !before.has(row) && row.setId !== 'set7')).toEqual([]);
});

test('the rows that are kept are those that a fresh listing gives', () => {
  const recipes = [
    (project) => void addEntry(project, 'set8', '7a1'),
    (project) => void addEntry(project, 'set9', '7a1'),
    (project) => setNextEntry(findById(project.sets, 'set8'), 'e2', findById(project.sets, 'set8').entries[2].id),
    (project) => void duplicateAnimation(project, '7a1', 'set7'),
    ...Object.values(EDITS),
    ({ sources }) => void Object.assign(sources[7], { path: '/game/other/8.png' }),
    ({ sources }) => void sources[7].sprites.push(sources[8].sprites.shift()),
    (project) => deleteSet(project, 'set7'),
    (project) => deleteAnimation(project, '7a1'),
  ];
  for (const recipe of recipes) {
    allRows();
    edit('change', recipe);
    expect(allRows()).toEqual(allRows({ project: structuredClone(editor().project) }));
  }
});

test('a rename’s consequences are looked for only in the sets that list it', () => {
  const before = manySets();
  const read = vi.fn(() => 'unread');
  Object.defineProperty(before.animations[0], 'name', { get: read });
  const animations = before.animations.with(14, { ...before.animations[14], name: 'run' });
  expect(consequencesOf(before, { ...before, animations }, before)).toEqual([
    'A game that plays "row 1 of 7" from "hero 7" must now use "run".',
  ]);
  expect(read).not.toHaveBeenCalled();
});

test('an item of a long list is found where it last was, or near there', () => {
  let reads = 0;
  const items = Array.from({ length: 1000 }, (_, n) => ({
    get id() {
      reads++;
      return `item${n}`;
    },
  }));
  const lookUp = (list) => [900, 0, 999, 500].map((n) => findById(list, `item${n}`));
  const found = [items[900], items[0], items[999], items[500]];
  lookUp(items);
  reads = 0;
  const results = [items, [{ id: 'new' }, ...items], items].map(lookUp);
  expect(reads).toBeLessThan(40);
  expect(results).toEqual([found, found, found]);
  expect(lookUp(items.slice(1, 600).reverse())).toEqual([undefined, undefined, undefined, items[500]]);
});

const retimeTo = (duration) => (project) => void Object.assign(project.animations[0].frames[0], { duration });

test('a drag that gives the same result again tells no one', () => {
  const listener = vi.fn();
  const stop = useEditor.subscribe(listener);
  const gesture = beginGesture('retime');
  for (const duration of [7, 7, 7, 8, 8]) gesture.update(retimeTo(duration));
  stop();
  gesture.commit();
  expect(listener).toHaveBeenCalledTimes(2);
  expect(editor().past.at(-1).after.project.animations[0].frames[0].duration).toBe(8);
});

test('retiming changes neither the untimed animation nor the stage, unless there is motion', () => {
  const changesOf = (recipe) => {
    const before = [untimedAnimation(), lookOnStage()];
    edit('change', recipe);
    return [untimedAnimation(), lookOnStage()].map((now, index) => now !== before[index]);
  };
  const onPose = (fields) => (project) => void Object.assign(project.animations[0].frames[0].poses[0], fields);
  expect(changesOf(retimeTo(7))).toEqual([false, false]);
  expect(changesOf((project) => setPivots(project, ['0s1'], () => [1, 2]))).toEqual([false, true]);
  expect(changesOf(onPose({ flipX: true }))).toEqual([true, true]);
  expect(changesOf(onPose({ motion: [3, 0] }))).toEqual([true, true]);
  expect(changesOf(retimeTo(8))).toEqual([false, true]);
});
