import { expect, test } from 'vitest';
import { replaceSprite, setFlips, setOffsets, setPivots } from '../../../../shared/project/edits/poses.ts';
import { geometryIn, placeShape } from '../../../../shared/project/edits/shapes.ts';
import { boxAt, HAND, HIT, pointAt } from '../../../support/frame-data.ts';
import { sheetProject } from '../../../support/projects.ts';

/** A frame of an 8 × 8 sprite, with a box and a point. */
function armed() {
  const project = sheetProject();
  const [pose] = project.animations[0].frames[0].poses;
  placeShape(project, pose, HIT, boxAt(1, -6));
  placeShape(project, pose, HAND, pointAt(3, -2, 30));
  const shapes = () => [geometryIn(project, pose, HIT), geometryIn(project, pose, HAND)];
  return { project, pose, shapes };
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
  const { project, pose } = armed();
  expect(() => setPivots(project, ['s1'], () => [x, 0])).toThrow(/^A pivot must/);
  expect(() => setOffsets([pose], () => [x, 0])).toThrow(/^An offset must/);
});

test('an offset carries boxes and points along', () => {
  const { pose, shapes } = armed();
  setOffsets([pose], ([x, y]) => [x + 10, y - 1]);
  expect(shapes()).toEqual([boxAt(11, -7), pointAt(13, -3, 30)]);
});

test.each([
  ['flipX', [boxAt(-13, -7), pointAt(-13, -3, 150)]],
  ['flipY', [boxAt(11, 4), pointAt(13, 3, -30)]],
] as const)('%s mirrors an offset frame about the pivot, once however often it is set', (axis, mirrored) => {
  const { pose, shapes } = armed();
  setOffsets([pose], () => [10, -1]);
  setFlips([pose], axis, true);
  setFlips([pose], axis, true);
  expect(shapes()).toEqual(mirrored);
});

test('flipping back restores the frame, with no negative zero', () => {
  const { pose } = armed();
  setFlips([pose], 'flipX', true);
  expect(pose.offset).toEqual([0, 0]);
  setFlips([pose], 'flipX', false);
  expect(pose).toEqual(armed().pose);
});

test.each([false, true])('another drawing leaves boxes and points where they were (flipped: %s)', (flipped) => {
  const { project, pose, shapes } = armed();
  setPivots(project, ['s5'], () => [1, 2.5]);
  setFlips([pose], 'flipX', flipped);
  const before = shapes();
  replaceSprite(project, pose, 's5');
  expect(pose.sprite).toBe('s5');
  expect(shapes()).toEqual(before);
});
