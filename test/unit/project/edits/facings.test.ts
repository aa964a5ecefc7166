import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { addFacedAnimations, planFacings } from '../../../../shared/project/edits/facing-plan.ts';
import {
  drawFacing,
  mirrorFacing,
  removeFacings,
  setWays,
  swapFacings,
  unmirrorFacing,
} from '../../../../shared/project/edits/facings.ts';
import { setOffsets } from '../../../../shared/project/edits/poses.ts';
import { setInitialEntry, setNextEntry } from '../../../../shared/project/edits/sets.ts';
import { copyLaneToFacings, copyShapeToAnimations, placeShape } from '../../../../shared/project/edits/shapes.ts';
import { oppositeOf, posesFacing } from '../../../../shared/project/facings.ts';
import { integrityProblem } from '../../../../shared/project/file/integrity.ts';
import { FACINGS } from '../../../../shared/runtime/time/options.ts';
import { boxAt, HAND, HIT, playerOf, pointAt } from '../../../support/frame-data.ts';
import { sheetProject } from '../../../support/projects.ts';

/** "row 1" shows s1 to s3, and its first frame has an offset, a box and a point. "row 2" shows s4 and s5. */
function armed() {
  const project = sheetProject();
  const [animation] = project.animations;
  const [pose] = posesFacing(animation);
  setOffsets([pose], () => [2, 0]);
  placeShape(project, pose, HIT, boxAt(1, -6));
  placeShape(project, pose, HAND, pointAt(3, -2, 30));
  return { project, animation };
}

/** Such as "right=s1,s2 left<right". */
const describeFacings = (animation) =>
  animation.facings
    .map(({ name, mirrors }) =>
      mirrors ? `${name}<${mirrors}` : `${name}=${posesFacing(animation, name).map(({ sprite }) => sprite)}`,
    )
    .join(' ');

/** What a game gets of the first frame: whether it is flipped, the box's left, and the point's x and angle. */
function seenFacing(project, facing) {
  const [player, box, point] = [playerOf(project), {}, {}];
  player.face(facing);
  player.box('hit', box);
  player.point('hand', point);
  return [player.placement().flipX, box.x, point.x, point.angle];
}

const AS_DRAWN = [false, 1, 3, 30];
const MIRRORED = [true, -3, -3, 150];

test('each facing has an opposite', () => {
  expect(FACINGS.map(oppositeOf).join(' ')).toBe('left down-left up down-right right up-right down up-left');
});

describe('ways', () => {
  test.each([
    [2, 'right=s4,s5 left<right'],
    [4, 'down=s4,s5 left<right up=s4,s5 right=s4,s5'],
    [
      8,
      'down=s4,s5 down-left<down-right left<right up-left<up-right up=s4,s5 up-right=s4,s5 right=s4,s5 down-right=s4,s5',
    ],
  ])('%d of them mirror what can be mirrored', (ways, expected) => {
    const [, animation] = sheetProject().animations;
    setWays(animation, ways);
    expect(describeFacings(animation)).toBe(expected);
  });

  test('a mirrored facing mirrors its boxes and points', () => {
    const { project, animation } = armed();
    setWays(animation, 2);
    expect([seenFacing(project, 'right'), seenFacing(project, 'left')]).toEqual([AS_DRAWN, MIRRORED]);
  });

  test('more and then fewer keep what was drawn', () => {
    const project = sheetProject();
    const [, animation] = project.animations;
    setWays(animation, 2);
    drawFacing(project, animation, 'left', ['s1', 's2']);
    setWays(animation, 8);
    setWays(animation, 2);
    expect(describeFacings(animation)).toBe('right=s4,s5 left=s1,s2');
  });

  test('going back to one keeps the look of the facing on show', () => {
    const { project, animation } = armed();
    setWays(animation, 4);
    expect(produce(project, (draft) => removeFacings(draft.animations[0], 'right'))).toStrictEqual(armed().project);
    removeFacings(animation, 'left');
    expect(seenFacing(project, 'right')).toEqual(MIRRORED);
  });
});

describe('one facing', () => {
  test.each([
    [unmirrorFacing, 'left', [AS_DRAWN, MIRRORED], 'right=s1,s2,s3 left=s1,s2,s3'],
    [mirrorFacing, 'right', [AS_DRAWN, MIRRORED], 'right<left left=s1,s2,s3'],
    [swapFacings, 'right', [MIRRORED, AS_DRAWN], 'right<left left=s1,s2,s3'],
  ])('%o on %s', (change, facing, seen, expected) => {
    const { project, animation } = armed();
    setWays(animation, 2);
    change(animation, facing);
    expect([seenFacing(project, 'right'), seenFacing(project, 'left')]).toEqual(seen);
    expect(describeFacings(animation)).toBe(expected);
  });

  test('drawing a mirrored facing shows the new sprites unflipped, and leaves its box and point', () => {
    const { project, animation } = armed();
    setWays(animation, 2);
    drawFacing(project, animation, 'left', ['s5', 's4', 's3']);
    expect(seenFacing(project, 'left')).toEqual([false, -3, -3, 150]);
    expect(() => drawFacing(project, animation, 'left', ['s1'])).toThrow(
      'has 3 frames, so pick that many sprites, not 1',
    );
  });

  test('what was dismissed of a drawing is not dismissed of the one that replaces it', () => {
    const { project, animation } = armed();
    for (const pose of posesFacing(animation)) pose.dismissed = ['jump', 'gap:hit'];
    setWays(animation, 2);
    drawFacing(project, animation, 'left', ['s5', 's4', 's3']);
    expect(posesFacing(animation, 'left').map(({ dismissed }) => `${dismissed}`)).toEqual([
      'gap:hit',
      'gap:hit',
      'jump,gap:hit',
    ]);
  });

  test('a lane can be made the same in all facings', () => {
    const { project, animation } = armed();
    setWays(animation, 4);
    placeShape(project, posesFacing(animation, 'up')[0], HIT, boxAt(-2, 0));
    placeShape(project, posesFacing(animation, 'down')[1], HIT, boxAt(0, 0));
    copyLaneToFacings(project, animation, HIT, 'up');
    expect(['down', 'right', 'left'].map((facing) => seenFacing(project, facing)[1])).toEqual([-2, -2, 0]);
    expect(posesFacing(animation, 'down')[1].boxes).toEqual([]);
  });

  test('a lane put on other animations keeps its place, whichever side they draw', () => {
    const { project, animation } = armed();
    const other = project.animations[1];
    for (const each of project.animations) setWays(each, 2);
    swapFacings(other, 'left', 'right');
    expect(describeFacings(other)).toBe('right<left left=s4,s5');
    for (const lane of [HIT, HAND]) copyShapeToAnimations(project, posesFacing(animation)[0], [other], lane);
    const player = playerOf(project);
    player.play('row 2');
    player.face('right');
    const [box, point] = [{}, {}];
    player.box('hit', box);
    player.point('hand', point);
    expect([box, point]).toMatchObject([
      { x: 1, y: -6 },
      { x: 3, y: -2, angle: 30 },
    ]);
  });
});

test('any run of these edits leaves a valid project with its timing', () => {
  const change = fc.oneof(
    fc.tuple(fc.constant(setWays), fc.constantFrom(2, 4, 8)),
    fc.tuple(fc.constantFrom(removeFacings, unmirrorFacing, mirrorFacing, swapFacings), fc.nat(7)),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const edited = produce(armed().project, ({ animations: [animation] }) => {
        for (const [edit, value] of changes) {
          const { facings } = animation;
          if (edit === setWays) edit(animation, value);
          else if (facings.length > 0) edit(animation, facings[value % facings.length].name);
        }
      });
      expect(integrityProblem(edited)).toBeUndefined();
      expect(playerOf(edited).timeline.cycleLength(0)).toBe(300 * 504);
    }),
    { seed: 1 },
  );
});

describe('mapping sequences', () => {
  const LINES = [{ sprites: ['s1', 's2'] }, { sprites: ['s3'] }, { sprites: ['s4', 's5'] }];
  const roles = (...texts) => texts.map((text) => ({ action: text.split(':')[0], facing: text.split(':')[1] }));

  function mapped(given, mirrors = true) {
    const project = sheetProject();
    addFacedAnimations(project, 'set1', planFacings(LINES, given, mirrors));
    expect(integrityProblem(project)).toBeUndefined();
    return project.animations.slice(2).map((animation) => `${animation.name}: ${describeFacings(animation)}`);
  }

  test('a side is mirrored, and a short sequence holds its last drawing', () => {
    expect(mapped(roles('walk:up', 'walk:left', ' walk :down'))).toEqual([
      'walk: down=s4,s5 left=s3,s3 up=s1,s2 right<left',
    ]);
  });

  test('each action is an animation, and a sequence can be left out', () => {
    expect(mapped(roles('run:right', 'idle', 'jump:up-left'), false)).toEqual([
      'run: right=s1,s2',
      'jump: up-left=s4,s5',
    ]);
  });

  test.each([
    [roles('a:up', 'a:up', 'b:up'), '"a" faces up twice'],
    [roles('a', 'b', 'c'), 'Give at least one of them a facing'],
    [roles(' :up', 'b', 'c'), 'Give every action a name'],
  ])('%j is refused', (given, reason) => {
    expect(() => planFacings(LINES, given, true)).toThrow(reason);
  });

  test('combined animations keep their boxes and the timing of the first, and what led to any leads to the one', () => {
    const { project } = armed();
    const [set] = project.sets;
    project.animations[1].frames[1].duration = 70;
    project.animations[1].frames[1].markers.push({ name: 'step' });
    setInitialEntry(set, 'e1');
    setNextEntry(set, 'e2', 'e1');
    const sequences = [
      { animationId: 'a2', sprites: ['s4', 's5'] },
      { animationId: 'a1', sprites: ['s1', 's2', 's3'] },
    ];
    const combined = produce(project, (draft) => {
      addFacedAnimations(draft, 'set1', planFacings(sequences, roles('row 1:down', 'row 1:right'), true));
    });
    const [animation, ...others] = combined.animations;
    expect([animation.name, others]).toEqual(['row 1', []]);
    expect(describeFacings(animation)).toBe('down=s4,s5,s5 left<right right=s1,s2,s3');
    expect(animation.frames.map(({ duration, markers }) => `${duration} ${markers.length}`)).toEqual([
      '100 0',
      '70 1',
      '70 0',
    ]);
    expect(combined.sets[0]).toMatchObject({ initial: 'e2', entries: [{ id: 'e2', next: 'e2' }] });
    expect(seenFacing(combined, 'left')).toEqual(MIRRORED);
  });
});
