import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  beginGesture,
  edit,
  editInRun,
  editor,
  isEdited,
  openDocument,
  type Recipe,
  redo,
  select,
  undo,
  useEditor,
} from '../../../renderer/core/document/editor.ts';
import { deleteFrames } from '../../../shared/project/edits/frames.ts';
import { sheetProject } from '../../support/projects.ts';

const rateOf =
  (rate: number): Recipe =>
  (draft) => {
    draft.rate = rate;
  };
const failing: Recipe = (draft) => {
  draft.rate = 1;
  throw new Error('refused');
};
const rate = () => editor().project.rate;
const steps = () => editor().past.map(({ label }) => label);

beforeEach(() => openDocument(sheetProject(), null));

describe('edits', () => {
  test('an edit is one named step, and undoing it leaves the document unedited', () => {
    edit('change rate', rateOf(24));
    expect([rate(), steps(), isEdited()]).toEqual([24, ['change rate'], true]);
    undo();
    expect([rate(), steps(), isEdited()]).toEqual([60, [], false]);
    redo();
    expect([rate(), steps()]).toEqual([24, ['change rate']]);
  });

  test('an edit that throws halfway changes nothing', () => {
    const before = editor();
    expect(() => edit('fail', failing)).toThrow('refused');
    expect(editor()).toBe(before);
  });

  test('an edit that rebuilds the same document leaves no step, and keeps what can be redone', () => {
    edit('change rate', rateOf(24));
    undo();
    edit('rebuild', (draft) => {
      draft.animations = sheetProject().animations;
    });
    expect([steps(), isEdited(), editor().future.length]).toEqual([[], false, 1]);
  });

  test('a real edit drops what could be redone', () => {
    edit('first', rateOf(24));
    undo();
    edit('second', rateOf(12));
    redo();
    expect([rate(), steps()]).toEqual([12, ['second']]);
  });

  test('undo and redo bring back the selection of their moment', () => {
    select({ frameIds: ['f2'] });
    edit('delete frame', (draft) => {
      deleteFrames(draft.animations[0], ['f2']);
      return { frameIds: ['f3'] };
    });
    select({ animationId: 'a2' });
    undo();
    expect(editor().selection).toMatchObject({ animationId: 'a1', frameIds: ['f2'] });
    redo();
    expect(editor().selection.frameIds).toEqual(['f3']);
  });

  test('the last thousand steps are kept', () => {
    for (let count = 1; count <= 1005; count++) edit(`step ${count}`, rateOf(1 + (count % 2)));
    expect([steps().length, steps()[0]]).toEqual([1000, 'step 6']);
  });
});

describe('gestures', () => {
  test('each update starts from the beginning, and all make one step', () => {
    const drag = beginGesture('drag');
    for (const by of [1, 2, 3]) drag.update((draft) => rateOf(draft.rate + by)(draft));
    expect([rate(), steps()]).toEqual([63, []]);
    drag.commit();
    expect([rate(), steps()]).toEqual([63, ['drag']]);
  });

  test('a refused update leaves the last good one', () => {
    const drag = beginGesture('drag');
    drag.update(rateOf(24));
    expect(() => drag.update(failing)).toThrow('refused');
    drag.commit();
    expect(rate()).toBe(24);
  });

  test('one that ends where it began leaves no step', () => {
    const drag = beginGesture('drag');
    drag.update(rateOf(24));
    drag.update(rateOf(60));
    drag.commit();
    expect([steps(), isEdited()]).toEqual([[], false]);
  });

  test.each<[string, (cancel: () => void) => void]>([
    ['cancelling', (cancel) => cancel()],
    ['undo', () => undo()],
    ['another edit', () => edit('nothing', () => {})],
    ['opening a document', () => openDocument(sheetProject(), null)],
  ])('%s ends one for good', (_, interrupt) => {
    const drag = beginGesture('drag');
    drag.update(rateOf(24));
    interrupt(drag.cancel);
    drag.update(rateOf(12));
    drag.commit();
    expect([rate(), steps()]).toEqual([60, []]);
  });
});

describe('runs', () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
  afterEach(() => void vi.useRealTimers());

  test('a run is undone at once', () => {
    for (const next of [61, 62, 63]) editInRun('nudge', rateOf(next));
    expect(steps()).toEqual(['nudge']);
    undo();
    expect(rate()).toBe(60);
  });

  test('one that cancels out leaves the history as it was, and the next does not join an earlier run', () => {
    editInRun('nudge', rateOf(61));
    vi.advanceTimersByTime(1000);
    edit('other', rateOf(30));
    undo();
    for (const next of [62, 61, 60]) editInRun('nudge', rateOf(next));
    expect([rate(), steps(), editor().future]).toEqual([60, ['nudge', 'nudge'], []]);
    editInRun('nudge', rateOf(61));
    redo();
    expect([rate(), steps()]).toEqual([30, ['nudge', 'other']]);
  });

  test.each<[string, () => unknown]>([
    ['a pause', () => vi.advanceTimersByTime(1000)],
    ['a change of selection', () => select({ frameIds: ['f2'] })],
    ['saving', () => useEditor.setState({ saved: editor().project })],
    ['another kind of run', () => editInRun('other', rateOf(61.5))],
  ])('%s starts a new step', (_, interrupt) => {
    editInRun('nudge', rateOf(61));
    interrupt();
    editInRun('nudge', rateOf(62));
    expect(steps().filter((label) => label === 'nudge')).toHaveLength(2);
  });
});
