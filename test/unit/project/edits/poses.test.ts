import { expect, test } from 'vitest';
import { replaceSprite, setFlips, setOffsets, setPivots } from '../../../../shared/project/edits/poses.ts';
import { geometryIn, placeShape } from '../../../../shared/project/edits/shapes.ts';
import { boxAt, HAND, HIT, pointAt } from '../../../support/frame-data.ts';
import { sheetProject } from '../../../support/projects.ts';

/** A frame of an 8 × 8 sprite, with a box and a point. */
function armed() {
  const project = sheetProject();
  const [frame] = project.animations[0].frames;
  placeShape(project, frame, HIT, boxAt(1, -6));
  placeShape(project, frame, HAND, pointAt(3, -2, 30));
  const shapes = () => [geometryIn(project, frame, HIT), geometryIn(project, frame, HAND)];
  return { project, frame, shapes };
}

test('pivots go to the chosen sprites only, starting from the bottom middle', () => {
  const project = sheetProject();
  setPivots(project, ['s1', 's3'], (_, [x, y]) => [x + 0.5, y - 1 / 3]);
  expect(project.sources[0].sprites.slice(0, 3).map(({ pivot }) => pivot)).toEqual([
    [4.5, 7.667],
    undefined,
    [4.5, 7.667],
  ]);
});

test('a pivot put back at the bottom middle is not stored', () => {
  const project = sheetProject();
  setPivots(project, ['s1'], () => [0, 0]);
  setPivots(project, ['s1'], () => [4, 8]);
  expect(project).toStrictEqual(sheetProject());
});

test('boxes and points stay on the drawing when its pivot moves', () => {
  const { project, shapes } = armed();
  setPivots(project, ['s1'], () => [0, 0]);
  expect(shapes()).toEqual([boxAt(5, 2), pointAt(7, 6, 30)]);
});

test.each([70_000, Number.NaN])('a pivot or an offset of %d is refused', (x) => {
  const { project, frame } = armed();
  expect(() => setPivots(project, ['s1'], () => [x, 0])).toThrow(/^A pivot must/);
  expect(() => setOffsets([frame], () => [x, 0])).toThrow(/^An offset must/);
});

test('an offset carries boxes and points along', () => {
  const { frame, shapes } = armed();
  setOffsets([frame], ([x, y]) => [x + 10, y - 1]);
  expect(shapes()).toEqual([boxAt(11, -7), pointAt(13, -3, 30)]);
});

test.each([
  ['flipX', [boxAt(-13, -7), pointAt(-13, -3, 150)]],
  ['flipY', [boxAt(11, 4), pointAt(13, 3, -30)]],
] as const)('%s mirrors an offset frame about the pivot, once however often it is set', (axis, mirrored) => {
  const { frame, shapes } = armed();
  setOffsets([frame], () => [10, -1]);
  setFlips([frame], axis, true);
  setFlips([frame], axis, true);
  expect(shapes()).toEqual(mirrored);
});

test('flipping back restores the frame, with no negative zero', () => {
  const { frame } = armed();
  setFlips([frame], 'flipX', true);
  expect(frame.poses[0].offset).toEqual([0, 0]);
  setFlips([frame], 'flipX', false);
  expect(frame).toEqual(armed().frame);
});

test.each([false, true])('another drawing leaves boxes and points where they were (flipped: %s)', (flipped) => {
  const { project, frame, shapes } = armed();
  setPivots(project, ['s5'], () => [1, 2.5]);
  setFlips([frame], 'flipX', flipped);
  const before = shapes();
  replaceSprite(project, frame, 's5');
  expect(frame.poses[0].sprite).toBe('s5');
  expect(shapes()).toEqual(before);
});
