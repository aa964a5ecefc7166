import fc from 'fast-check';
import { expect, test } from 'vitest';
import { geometryIn, placeShape } from '../../../shared/project/edits/shapes.ts';
import { toPivotSpace, toSpriteSpace } from '../../../shared/project/pose-space.ts';
import { animationOf, boxAt, HAND, HIT, playerOf, pointAt } from '../../support/frame-data.ts';
import { sheetProject } from '../../support/projects.ts';

test.each([
  [false, false, 7, 14],
  [true, false, 11, 14],
  [false, true, 7, 23],
  [true, true, 11, 23],
])('with flipX %s and flipY %s an area is mirrored and then offset, to %d, %d', (flipX, flipY, x, y) => {
  const pose = { ...animationOf(100).frames[0].poses[0], flipX, flipY };
  pose.offset = [10, 20];
  const stored = { x: 1, y: 2, width: 2, height: 3 };
  expect(toPivotSpace(stored, pose, [4, 8])).toEqual({ ...stored, x, y });
  expect(toSpriteSpace({ ...stored, x, y }, pose, [4, 8])).toEqual(stored);
});

// Eighths of a pixel are exact both in the file's three decimals and in the blob's floats.
const eighths = (min: number) => fc.integer({ min, max: 4000 }).map((count) => count / 8);
const pair = fc.tuple(eighths(-4000), eighths(-4000));

test('a game gets the box and the point that were placed, under any pivot, offset and flips', () => {
  const scene = fc.record({
    pivot: fc.option(pair, { nil: undefined }),
    pose: fc.record({
      sprite: fc.constantFrom('s1', undefined),
      offset: pair,
      flipX: fc.boolean(),
      flipY: fc.boolean(),
    }),
    box: fc.tuple(pair, eighths(1), eighths(1)).map(([[x, y], width, height]) => boxAt(x, y, width, height)),
    point: fc.tuple(pair, fc.integer({ min: -179, max: 180 })).map(([[x, y], angle]) => pointAt(x, y, angle)),
  });
  const property = fc.property(scene, ({ pivot, pose, box, point }) => {
    const project = sheetProject();
    const [frame] = project.animations[0].frames;
    project.sources[0].sprites[0].pivot = pivot;
    Object.assign(frame.poses[0], pose);
    placeShape(project, frame.poses[0], HIT, box);
    placeShape(project, frame.poses[0], HAND, point);
    expect([geometryIn(project, frame.poses[0], HIT), geometryIn(project, frame.poses[0], HAND)]).toEqual([box, point]);

    const player = playerOf(project);
    const [bakedBox, bakedPoint] = [boxAt(0, 0), pointAt(0, 0)];
    expect([player.box('hit', bakedBox), player.point('hand', bakedPoint)]).toEqual([true, true]);
    expect([bakedBox, bakedPoint]).toMatchObject([box, point]);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});
