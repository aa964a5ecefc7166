import { beforeEach, describe, expect, test, vi } from 'vitest';
import { actionById } from '../../../renderer/core/actions/registry.ts';
import { paste } from '../../../renderer/core/document/clipboard.ts';
import { currentAnimation, edit, editor, openDocument, select, undo } from '../../../renderer/core/document/editor.ts';
import { playhead } from '../../../renderer/core/playback/playhead.ts';
import { giveName } from '../../../renderer/features/lanes/index.ts';
import { copiesIn } from '../../../shared/project/edits/shapes.ts';
import { animationWithHits, HIT, hitsOf, windowsOf } from '../../support/frame-data.ts';
import { sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

startEditor();
vi.stubGlobal('navigator', {});
vi.stubGlobal('devicePixelRatio', 1);
playhead.followEditor();

/** A refusal is thrown. */
const run = (id) => actionById(id).run();
const hits = () => hitsOf(currentAnimation());

function open(pattern: string) {
  const project = sheetProject();
  project.animations[0].frames = animationWithHits(pattern).frames;
  openDocument(project, null);
}

describe('with the second of two boxes selected', () => {
  beforeEach(() => {
    open('(12)5.');
    select({ lane: { ...HIT, index: 1 } });
  });

  test.each([
    ['nudge.right', '(13)5.'],
    ['lane.remove', '15.'],
    ['lane.cut', '15.'],
    ['lane.copyNext', '(12)(52).'],
    ['lane.copyAll', '(12)(52)(12)'],
    ['lane.delete', '...'],
  ])('%s gives %s', (id, expected) => {
    run(id);
    expect(hits()).toBe(expected);
  });

  test('a paste goes beside a frame’s own boxes, once', () => {
    run('lane.cut');
    select({ frameIds: ['f1', 'f2', 'f3'] });
    paste();
    paste();
    expect([hits(), editor().selection.lane.index]).toEqual(['(12)(52)2', 1]);
  });

  test('a new name parts it from the first, and the old one joins them again', () => {
    giveName(editor().selection.lane, 'arm');
    expect([hits(), editor().selection.lane]).toEqual(['15.', { kind: 'box', name: 'arm' }]);
    giveName(editor().selection.lane, 'hit');
    expect([hits(), editor().selection.lane]).toEqual(['(12)5.', { ...HIT, index: 1 }]);
  });

  test('another is added after it, and selected until that is undone', () => {
    run('box.another');
    expect([currentAnimation().frames[0].poses[0].boxes.length, editor().selection.lane.index]).toEqual([3, 2]);
    undo();
    expect([hits(), editor().selection.lane.index]).toEqual(['(12)5.', 1]);
  });
});

test.each([
  ['nudge.right', '(23)5.'],
  ['lane.remove', '.5.'],
  ['lane.copyAll', '(12)(12)(12)'],
])('with the whole lane selected, %s gives %s', (id, expected) => {
  open('(12)5.');
  select({ lane: HIT });
  run(id);
  expect(hits()).toBe(expected);
});

describe('fitting', () => {
  const HURT = { kind: 'box', name: 'hurt' } as const;
  const boxes = () =>
    editor().project.animations.map(({ frames }) =>
      frames.map(({ poses }) =>
        copiesIn(editor().project, poses[0], HURT)
          .map(({ geometry: { x, y, width, height } }) => `${x},${y} ${width}x${height}`)
          .join(' + '),
      ),
    );

  /** The sprites are 8 × 8, with their pivots at 4, 8. */
  beforeEach(() => {
    const project = sheetProject();
    for (const [index, sprite] of project.sources[0].sprites.entries()) sprite.ink = [1, 2, index + 1, 6];
    const [first, second, third] = project.animations[0].frames.map(({ poses }) => poses[0]);
    first.boxes = [{ name: 'hurt', x: 0, y: 0, width: 8, height: 8, values: [{ name: 'part', value: 'body' }] }];
    Object.assign(second, { flipX: true, offset: [10, 0] });
    delete third.sprite;
    openDocument(project, null);
  });

  test('each selected frame gets the box round its own drawing, with the lane’s values', () => {
    select({ lane: HURT, frameIds: currentAnimation().frames.map(({ id }) => id) });
    run('box.fit');
    expect(boxes()).toEqual([
      ['-3,-6 1x6', '11,-6 2x6', ''],
      ['', ''],
    ]);
    expect(currentAnimation().frames[1].poses[0].boxes[0].values).toEqual([{ name: 'part', value: 'body' }]);
  });

  test('an empty frame says why it cannot', () => {
    select({ lane: HURT, frameIds: [currentAnimation().frames[2].id] });
    expect(() => run('box.fit')).toThrow('No selected frame has a drawing to fit it to.');
  });

  test('many animations gain a hurt box in one step, which spares those already drawn', () => {
    select({ animationIds: ['a1', 'a2'] });
    run('box.everywhere');
    expect(boxes()).toEqual([
      ['-4,-8 8x8', '11,-6 2x6', ''],
      ['-3,-6 4x6', '-3,-6 5x6'],
    ]);
    expect(editor().past.length).toBe(1);
  });
});

describe('a window', () => {
  const windows = () => windowsOf(currentAnimation());
  beforeEach(() => {
    open('.....');
    select({ frameIds: ['f2', 'f3'] });
    run('window.add');
  });

  test('covers the selected frames, and takes the next usual name', () => {
    select({ frameIds: ['f3', 'f4'] });
    run('window.add');
    expect([windows(), editor().selection.lane]).toEqual(['. c ci i .', { kind: 'window', name: 'invulnerable' }]);
  });

  test('is cut and pasted onto other frames', () => {
    run('lane.cut');
    select({ frameIds: ['f5'] });
    paste();
    expect(windows()).toBe('. . . . c');
  });

  test.each([
    ['frames.emptyAfter', 'f2', '. c c c . .'],
    ['frames.emptyAfter', 'f3', '. c c . . .'],
    ['frames.hold', 'f2', '. c c c . .'],
    ['frames.duplicate', 'f3', '. c c c . .'],
    ['frames.reverse', 'f1', '. . c c .'],
  ])('after %s on %s is %s', (id, frameId, expected) => {
    select({ frameIds: [frameId] });
    run(id);
    expect(windows()).toBe(expected);
  });

  test('takes in a frame that is pasted inside it, and goes with one that is pasted outside', () => {
    for (const [from, after] of [
      ['f1', 'f2'],
      ['f2', 'f5'],
    ]) {
      select({ frameIds: [from] });
      run('frames.copy');
      select({ frameIds: [after] });
      paste();
    }
    expect(windows()).toBe('. c c c . . c');
  });

  test('leaves nothing in the project once it is deleted', () => {
    edit('colour', ({ lanes }) => {
      lanes.push({ kind: 'window', name: 'cancel', color: '#112233', hidden: false, locked: false });
    });
    run('lane.delete');
    expect(JSON.stringify(editor().project)).not.toContain('window');
  });
});
