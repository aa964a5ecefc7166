import { describe, expect, test } from 'vitest';
import { drawFacing, framesFacingAs, setWays, unmirrorFacing } from '../../../../shared/project/edits/facings.ts';
import { holdOf, insertCopies, reverseFrames } from '../../../../shared/project/edits/frames.ts';
import {
  offsetsToMotion,
  setSteps,
  spreadMotion,
  stretchMotion,
  turnMotionToOthers,
} from '../../../../shared/project/edits/motion.ts';
import { scaleLengths } from '../../../../shared/project/edits/rescale.ts';
import { splitAnimation } from '../../../../shared/project/edits/split.ts';
import { stepsOf } from '../../../../shared/project/motion.ts';
import { sheetProject } from '../../../support/projects.ts';

/** Three frames of 100, 200 and 100 ms, each with its part of `poses`. */
function threeFrames(poses = [], options = {}) {
  const project = sheetProject();
  const [animation] = project.animations;
  Object.assign(animation, options, { frames: animation.frames.slice(0, 3) });
  animation.frames[1].duration = 200;
  for (const [index, pose] of poses.entries()) Object.assign(animation.frames[index].poses[0], pose);
  return { project, animation, steps: () => stepsOf(animation, undefined) };
}

const moving = (...motions) => motions.map((motion) => ({ motion }));
const pathOf = (animation, facing?) =>
  stepsOf(animation, facing)
    .map(({ by }) => by)
    .join(' ');
const offsetsOf = ({ frames }) => frames.map(({ poses }) => poses[0].offset).join(' ');

describe('spreading', () => {
  test('goes by the durations, adds up exactly, and leaves the other axis', () => {
    const { animation, steps } = threeFrames(moving([9, -1]));
    spreadMotion(animation, steps(), [34.3, undefined]);
    expect(pathOf(animation)).toBe('8.625,-1 17.125,0 8.55,0');
  });

  test('carries the character the same way on a flipped frame, and in reverse order', () => {
    const { animation, steps } = threeFrames([{ flipX: true }], { order: 'reverse' });
    spreadMotion(animation, steps(), [8, 0]);
    expect(animation.frames.map(({ poses }) => poses[0].motion).join(' ')).toBe('2,0 -4,0 -2,0');
  });

  test('of nothing leaves no field behind, and of too much is refused', () => {
    const { animation, steps } = threeFrames(moving([9, -1]));
    spreadMotion(animation, steps(), [0, 0]);
    expect(animation.frames[0].poses[0]).not.toHaveProperty('motion');
    expect(() => setSteps(animation, steps(), () => [1e12, 0])).toThrow('A frame’s motion must be at most');
  });
});

test.each([
  ['still frames by their durations', [], [8, 0], '2,0 4,0 2,0'],
  ['a lunge in its rhythm', moving(undefined, [3, 0], [9, 0]), [12, 0], '0,0 6,0 18,0'],
  ['a lunge back to nothing', moving([0.3, 0], [3, 0], [9, 0]), [-12.3, 0], '0,0 0,0 0,0'],
  ['a jump along, with its arc', moving([0, -6], undefined, [0, 6]), [4, 0], '1,-6 2,0 1,6'],
  ['a step out and back', moving([5, 0], undefined, [-5, 0]), [2, 0], '6,0 0,0 -4,0'],
])('stretching takes %s', (_, poses, extra, path) => {
  const { animation, steps } = threeFrames(poses);
  stretchMotion(animation, steps(), extra);
  expect(pathOf(animation)).toBe(path);
});

describe('offsets become motion', () => {
  const offsets = () => [{ offset: [1, 0], motion: [2, 0] }, { offset: [4, -3], flipX: true }, { offset: [10, 0] }];

  test.each([
    ['once', { repeat: 1 }, '5,-3 6,3 0,0', '1,0 1,0 1,0'],
    ['in a loop, which keeps its speed', {}, '5,-3 6,3 3,0', '1,0 1,0 1,0'],
    ['in reverse', { repeat: 1, order: 'reverse' }, '-6,-3 -3,3 -2,0', '10,0 10,0 10,0'],
  ])('so that each frame starts where it did: %s', (_, options, path, left) => {
    const { animation } = threeFrames(offsets(), options);
    offsetsToMotion(animation);
    expect([pathOf(animation), offsetsOf(animation)]).toEqual([path, left]);
  });
});

describe('facings', () => {
  test('that are new go their own way, and keep the height', () => {
    const { animation } = threeFrames(moving([10, 0], [0, -4]));
    setWays(animation, 8);
    expect(['right', 'down', 'up-right'].map((facing) => pathOf(animation, facing))).toEqual([
      '10,0 0,-4 0,0',
      '0,10 0,-4 0,0',
      '7.071,-7.071 0,-4 0,0',
    ]);
  });

  test('take the same distance from one that is seen from above', () => {
    const { animation } = threeFrames();
    setWays(animation, 4);
    unmirrorFacing(animation, 'left');
    spreadMotion(animation, stepsOf(animation, 'down'), [0, 8]);
    turnMotionToOthers(animation, 'down');
    expect(['up', 'left', 'right'].map((facing) => pathOf(animation, facing))).toEqual([
      '0,-2 0,-4 0,-2',
      '-2,0 -4,0 -2,0',
      '2,0 4,0 2,0',
    ]);
  });

  test('keep a step back as a step back when it is pasted from art that has none', () => {
    const { animation } = threeFrames(moving([-3, 0]));
    const copied = structuredClone(animation);
    setWays(animation, 2);
    insertCopies(animation, framesFacingAs(copied, animation, undefined).slice(0, 1), 3);
    expect(pathOf(animation, 'right')).toBe('-3,0 0,0 0,0 -3,0');
  });

  test('keep their motion when a mirror is drawn, and turn that of pasted frames', () => {
    const { project, animation } = threeFrames(moving([10, 0]));
    const copied = structuredClone(animation);
    setWays(animation, 4);
    drawFacing(project, animation, 'left', ['s1', 's2', 's3']);
    insertCopies(animation, framesFacingAs(copied, animation, undefined).slice(0, 1), 3);
    expect([pathOf(animation, 'left'), pathOf(animation, 'up')]).toEqual([
      '-10,0 0,0 0,0 -10,0',
      '0,-10 0,0 0,0 0,-10',
    ]);
  });
});

test('motion goes with a copy and a reversal, but not with a hold', () => {
  const { animation } = threeFrames(moving([10, 0]));
  insertCopies(animation, [holdOf(animation.frames[0]), animation.frames[0]], 0);
  reverseFrames(
    animation,
    animation.frames.map(({ id }) => id),
  );
  expect(pathOf(animation)).toBe('0,0 0,0 10,0 10,0 0,0');
});

test.each([
  ['forward', ['1,0', '2,-1', '4,0']],
  ['reverse', ['-4,0', '-2,1', '-1,0']],
])('the sections of a split go the way that the whole went, in %s order', (order, paths) => {
  const { project, animation } = threeFrames(moving([1, 0], [2, -1], [4, 0]), { order, easing: 'ease-in' });
  splitAnimation(project, animation.id, [animation.frames[1].id]);
  expect(project.animations.slice(0, 3).map((section) => pathOf(section))).toEqual(paths);
});

test('art at twice the size goes twice as far', () => {
  const { project, animation } = threeFrames(moving([10, -1.5]));
  scaleLengths(project, project.sources[0], 2);
  expect(pathOf(animation)).toBe('20,-3 0,0 0,0');
});
