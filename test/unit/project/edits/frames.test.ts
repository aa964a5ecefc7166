import { produce } from 'immer';
import { expect, test } from 'vitest';
import { deleteFrames, insertSprites, moveFrames, setDurations } from '../../../../shared/project/edits/frames.ts';
import type { Animation } from '../../../../shared/project/schema.ts';
import { fullProject, sheetProject } from '../../../support/projects.ts';

const threeFrames = () => sheetProject().animations[0];
const ids = ({ frames }: Animation) => frames.map((frame) => frame.id).join(' ');
const durations = ({ frames }: Animation) => frames.map((frame) => frame.duration);

test('a box stays with its frame when another is inserted before it', () => {
  const animation = threeFrames();
  animation.frames[1].poses[0].boxes.push({ name: 'hit', x: 0, y: 0, width: 1, height: 1, values: [] });
  expect(insertSprites(animation, ['s5'], 1)).toEqual(['f4']);
  expect(animation.frames.map((frame) => frame.poses[0].boxes.length)).toEqual([0, 0, 1, 0]);
});

test('inserted frames last as long as the frame before them', () => {
  const animation = threeFrames();
  setDurations(animation, ['f3'], 40);
  insertSprites(animation, ['s1', undefined]);
  expect(durations(animation)).toEqual([100, 100, 40, 40, 40]);
  expect(animation.frames[4].poses[0].sprite).toBeUndefined();
});

test('an inserted frame has a pose for each drawn facing', () => {
  const [animation] = fullProject().animations;
  insertSprites(animation, ['s2']);
  expect(animation.frames[1].poses.map((pose) => pose.facing)).toEqual(['right', 'up']);
});

test('durations snap to ticks', () => {
  const animation = threeFrames();
  setDurations(animation, ['f1', 'f3'], 1000 / 60);
  expect(durations(animation)).toEqual([16.667, 100, 16.667]);
});

test.each([
  [0, "A frame's duration must be more than 0 ms."],
  [0.0004, "A frame's duration must be more than 0 ms."],
  [-5, "A frame's duration must be more than 0 ms."],
  [Number.NaN, "A frame's duration must be a number."],
  [7_200_000, 'With this change "row 1" has a cycle of over two hours; shorten its frames.'],
])('a duration of %d is refused', (ms, message) => {
  expect(() => setDurations(threeFrames(), ['f1'], ms)).toThrow(message);
});

test.each([
  [['f1'], 3, 'f2 f3 f1'],
  [['f3'], 0, 'f3 f1 f2'],
  [['f3', 'f1'], 2, 'f2 f1 f3'],
])('moving %j before index %d gives %s', (moved, index, order) => {
  expect(ids(produce(threeFrames(), (draft) => moveFrames(draft, moved, index)))).toBe(order);
});

test('a move to the same place is no change', () => {
  const animation = threeFrames();
  expect(produce(animation, (draft) => moveFrames(draft, ['f2'], 2))).toBe(animation);
});

test('deleting frames leaves the rest in order', () => {
  expect(ids(produce(threeFrames(), (draft) => deleteFrames(draft, ['f2'])))).toBe('f1 f3');
});
