import { produce } from 'immer';
import { expect, test } from 'vitest';
import {
  deleteFrames,
  insertCopies,
  insertSprites,
  moveFrames,
  reverseFrames,
  setDurations,
} from '../../../../shared/project/edits/frames.ts';
import type { Animation, Project } from '../../../../shared/project/schema.ts';
import { HAND, HIT, playerOf } from '../../../support/frame-data.ts';
import { fullProject, sheetProject } from '../../../support/projects.ts';

const threeFrames = () => sheetProject().animations[0];
const ids = ({ frames }: Animation) => frames.map((frame) => frame.id).join(' ');
const durations = ({ frames }: Animation) => frames.map((frame) => frame.duration);

test('a box stays with its frame when another is inserted before it', () => {
  const animation = threeFrames();
  animation.frames[1].poses[0].boxes.push({ name: 'hit', x: 0, y: 0, width: 1, height: 1, values: [] });
  expect(insertSprites(animation, ['s5'], 1)).toEqual([animation.frames[1].id]);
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

test('reversing some frames swaps them among themselves, each with its duration', () => {
  const reversed = produce(threeFrames(), (draft) => {
    setDurations(draft, ['f1'], 40);
    reverseFrames(draft, ['f1', 'f3']);
  });
  expect(ids(reversed)).toBe('f3 f2 f1');
  expect(durations(reversed)).toEqual([100, 100, 40]);
});

test('a copy has a new id, and shares nothing with its original', () => {
  const [animation] = fullProject().animations;
  expect(insertCopies(animation, animation.frames, 1)).toEqual([animation.frames[1].id]);
  const [original, copy] = animation.frames;
  expect(copy).toEqual({ ...original, id: expect.stringMatching(/^\w{12}$/), origin: undefined });
  copy.poses[0].boxes[0].values[0].value = 99;
  copy.markers[0].name = 'other';
  expect(original).toEqual(fullProject().animations[0].frames[0]);
});

test('frames pasted between animations take the facings of their new home', () => {
  const [faced, plain] = fullProject().animations;
  insertCopies(plain, faced.frames, 0);
  expect(plain.frames[0].poses.map(({ facing, sprite }) => [facing, sprite])).toEqual([[undefined, 's1']]);
  insertCopies(faced, [plain.frames[0]], 0);
  expect(faced.frames[0].poses.map(({ facing, sprite }) => `${facing} ${sprite}`)).toEqual(['right s1', 'up s1']);
});

test('a paste that would make a cycle of over two hours is refused', () => {
  const animation = threeFrames();
  setDurations(animation, ['f1'], 4_000_000);
  expect(() => insertCopies(animation, [animation.frames[0]], 0)).toThrow('has a cycle of over two hours');
});

/** Frame n has a box at x = n, a point at x = 10 n and a marker with the payload n. */
function numberedProject(): Project {
  const project = sheetProject();
  project.animations[0].frames.forEach(({ poses: [pose], markers }, index) => {
    const n = index + 1;
    pose.boxes.push({ name: HIT.name, x: 4 + n, y: 0, width: 1, height: 1, values: [] });
    pose.points.push({ name: HAND.name, x: 4 + 10 * n, y: 0, angle: 0 });
    markers.push({ name: 'step', payload: n });
  });
  return project;
}

test.each<[string, (animation: Animation) => unknown, string[]]>([
  ['an insert', (it) => insertSprites(it, ['s5'], 1), ['1 10 1', '- - -', '2 20 2', '3 30 3']],
  ['a move', (it) => moveFrames(it, ['f3'], 0), ['3 30 3', '1 10 1', '2 20 2']],
  ['a reversal', (it) => reverseFrames(it, ['f1', 'f2', 'f3']), ['3 30 3', '2 20 2', '1 10 1']],
  ['a paste', (it) => insertCopies(it, it.frames.slice(1), 0), ['2 20 2', '3 30 3', '1 10 1', '2 20 2', '3 30 3']],
  ['a deletion', (it) => deleteFrames(it, ['f1']), ['2 20 2', '3 30 3']],
])('a game finds boxes, points and markers on their own frames after %s', (_, change, expected) => {
  const project = produce(numberedProject(), (draft) => void change(draft.animations[0]));
  const player = playerOf(project);
  const found = project.animations[0].frames.map((_, index) => {
    const [box, point, marker] = [{ x: undefined }, { x: undefined }, { payload: undefined }];
    player.seekFrame(index);
    player.box('hit', box);
    player.point('hand', point);
    player.marker('step', marker);
    return [box.x, point.x, marker.payload].map((value) => value ?? '-').join(' ');
  });
  expect(found).toEqual(expected);
});
