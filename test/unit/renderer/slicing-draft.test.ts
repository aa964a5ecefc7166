import { beforeEach, expect, test } from 'vitest';
import { editor } from '../../../renderer/core/document/editor.ts';
import { newProject, wouldLoseWork } from '../../../renderer/features/project/opening.ts';
import { backOutOfSlicing } from '../../../renderer/features/sheet/slicing/actions.ts';
import { replaceCells } from '../../../renderer/features/sheet/slicing/by-hand.ts';
import {
  slicingDraft,
  stepDraftHistory,
  trySlicing,
  useSlicing,
} from '../../../renderer/features/sheet/slicing/slicing.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { answer } from './linked-art.ts';
import { startEditor } from './start-editor.ts';

const cellAt = (x: number) => ({ x, y: 0, width: 4, height: 4 });
const shown = () => slicingDraft().cut.cells.map(({ x }) => x);
const islands = (merge: number) => ({ by: 'islands', merge });

startEditor({
  worker: {
    connect() {},
    cut: async (_, { merge }) => ({ cells: [cellAt(merge)], leavesArtOut: false }),
  },
});

beforeEach(() => {
  const [source, picture, cut] = [linkTo('/a.png'), { width: 64, height: 64 }, { cells: [cellAt(0)] }];
  useSlicing.setState({
    draft: { source, pictures: [picture], cut, slicing: islands(0), proposals: [], past: [], future: [] },
  });
});

test('hand work outlasts another way of slicing, and Escape', async () => {
  await trySlicing({ by: 'hand' });
  replaceCells([], [cellAt(20)]);
  await trySlicing(islands(3));
  backOutOfSlicing();
  expect(shown()).toEqual([3]);
  await trySlicing({ by: 'hand' });
  expect(shown()).toEqual([0, 20]);
});

test('hand work is asked about before its project is closed', async () => {
  const { generation } = editor();
  await trySlicing({ by: 'hand' });
  expect(wouldLoseWork()).toBe(false);
  replaceCells([], [cellAt(20)]);
  await Promise.all([answer(), newProject()]);
  expect([wouldLoseWork(), shown(), editor().generation]).toEqual([true, [0, 20], generation]);
  await Promise.all([answer('discard'), newProject()]);
  expect([slicingDraft(), editor().generation]).toEqual([undefined, generation + 1]);
});

test('without hand work, cutting by hand starts from the cells that are showing', async () => {
  for (const slicing of [{ by: 'hand' }, islands(3), { by: 'hand' }]) await trySlicing(slicing);
  expect(shown()).toEqual([3]);
});

test('undo takes back each choice in turn, and a typed number as one', async () => {
  for (const slicing of [islands(1), islands(12), { by: 'hand' }]) await trySlicing(slicing);
  replaceCells([], [cellAt(20)]);
  await trySlicing(islands(3));
  const steps = [];
  for (const way of ['past', 'past', 'past', 'past', 'future']) {
    await stepDraftHistory(way);
    steps.push(`${slicingDraft().slicing.by} ${shown()}`);
  }
  expect(steps).toEqual(['hand 12,20', 'hand 12', 'islands 12', 'islands 0', 'islands 12']);
});
