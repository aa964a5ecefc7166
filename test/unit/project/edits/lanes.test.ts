import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { inspectSet } from '../../../../shared/bake/blob/inspect.ts';
import { readStills } from '../../../../shared/bake/blob/read-stills.ts';
import { drawFacing, setWays } from '../../../../shared/project/edits/facings.ts';
import { renameLane, resizeLane, styleLane } from '../../../../shared/project/edits/lanes.ts';
import {
  copiesIn,
  copyLaneToFacings,
  copyShapeToAnimations,
  setBoxValue,
} from '../../../../shared/project/edits/shapes.ts';
import { splitAnimation } from '../../../../shared/project/edits/split.ts';
import { putWindow } from '../../../../shared/project/edits/windows.ts';
import { posesFacing } from '../../../../shared/project/facings.ts';
import { animationWithHits, HIT, hitsOf, playerOf, windowsOf } from '../../../support/frame-data.ts';
import { sheetProject } from '../../../support/projects.ts';

function projectWith(pattern: string) {
  const project = sheetProject();
  const [animation] = project.animations;
  animation.frames = animationWithHits(pattern).frames;
  return { project, animation, faced: { animation, facing: undefined } };
}

describe('several boxes of one name', () => {
  const placesIn = (project, pose) => copiesIn(project, pose, HIT).map(({ geometry }) => geometry.x);

  test('all go with the end of their lane', () => {
    const { project, animation, faced } = projectWith('(34)(12)..');
    resizeLane(project, faced, HIT, { first: 0, last: 1 }, { first: 1, last: 2 });
    expect(hitsOf(animation)).toBe('.(12)(12).');
  });

  test('each has values of its own', () => {
    const [pose] = posesFacing(projectWith('(12)').animation);
    setBoxValue([pose], HIT, 'damage', 1);
    setBoxValue([pose], { ...HIT, index: 1 }, 'damage', 9);
    expect(pose.boxes.map(({ values }) => values[0].value)).toEqual([1, 9]);
  });

  test('those that join a lane come after its own, and leave its colour', () => {
    const { project, animation } = projectWith('(12)');
    const arm = { kind: 'box', name: 'arm' } as const;
    animation.frames[0].poses[0].boxes[0].name = 'arm';
    styleLane(project, arm, { color: '#112233' });
    const joined = produce(project, (draft) => void renameLane(draft, draft.animations[0], arm, 'hit'));
    expect([hitsOf(joined.animations[0]), joined.lanes]).toEqual(['(21)', []]);
  });

  test('putting them on other animations removes none', () => {
    const { project, animation } = projectWith('(12)');
    const other = animationWithHits('.5(567)');
    copyShapeToAnimations(project, animation.frames[0].poses[0], [other], HIT);
    expect(hitsOf(other)).toBe('(12)(12)(127)');
  });

  test('each stays in its place when a mirrored facing is drawn, and facings can be made the same', () => {
    const { project, animation } = projectWith('(13)');
    setWays(animation, 2);
    drawFacing(project, animation, 'left', ['s1']);
    const [[left], [right]] = [posesFacing(animation, 'left'), posesFacing(animation, 'right')];
    expect(placesIn(project, left)).toEqual([-2, -4]);
    right.boxes.pop();
    copyLaneToFacings(project, animation, HIT, 'right');
    expect(placesIn(project, left)).toEqual([1]);
  });
});

describe('windows', () => {
  const CANCEL = { kind: 'window', name: 'cancel' } as const;
  function windowed() {
    const made = projectWith('.....');
    putWindow(made.animation.frames.slice(1, 3), 'cancel');
    return made;
  }

  test.each([
    [1, 4, '. c c c c'],
    [2, 2, '. . c . .'],
    [2, 3, '. . c c .'],
    [3, 4, '. . . c c'],
  ])('moved to the indices %d–%d, one is %s', (first, last, expected) => {
    const { project, animation, faced } = windowed();
    resizeLane(project, faced, CANCEL, { first: 1, last: 2 }, { first, last });
    expect(windowsOf(animation)).toBe(expected);
  });

  test('two that are given one name join', () => {
    const { project, animation } = windowed();
    putWindow(animation.frames.slice(2, 4), 'armor');
    renameLane(project, animation, CANCEL, 'armor');
    expect(windowsOf(animation)).toBe('. a a a .');
  });

  test('a split leaves each frame in its own', () => {
    const { project } = windowed();
    splitAnimation(project, 'a1', ['f3', 'f4']);
    expect(project.animations.slice(0, 3).map(windowsOf)).toEqual(['. c', 'c .', '.']);
  });

  test('the blob viewer has a lane for each, in its own animation only', () => {
    const { set } = playerOf(windowed().project);
    const [own, other] = inspectSet(set).animations.map((facts) => readStills(set, facts, undefined));
    expect([own.lanes, other.lanes]).toEqual([[CANCEL], []]);
    expect(own.frames.map(({ lanes }) => lanes.length)).toEqual([0, 1, 1, 0, 0]);
  });
});
