import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { deleteLane, renameLane, styleLane } from '../../../../shared/project/edits/lanes.ts';
import {
  changeShapes,
  copyShape,
  geometryIn,
  nearestPoseWith,
  placeShape,
  removeBoxValue,
  removeShapes,
  renameBoxValue,
  resizeRun,
  setBoxValue,
  valuesIn,
} from '../../../../shared/project/edits/shapes.ts';
import { posesFacing } from '../../../../shared/project/facings.ts';
import { lanesOf, type ShapeLane } from '../../../../shared/project/lanes.ts';
import { animationWithHits, boxAt, HAND, HIT, hitsOf, pointAt } from '../../../support/frame-data.ts';
import { sheetProject } from '../../../support/projects.ts';

const DAMAGE = [{ name: 'damage', value: 7 }];

/** Three frames of 8 × 8 sprites, the first with a box. */
function armed() {
  const project = sheetProject();
  const [animation, other] = project.animations;
  placeShape(project, posesFacing(animation)[0], HIT, boxAt(1, -6), DAMAGE);
  return { project, animation, other, poses: posesFacing(animation) };
}

describe('placing', () => {
  test("a box is given from the pivot and stored in the sprite's pixels", () => {
    expect(armed().poses[0].boxes).toEqual([{ name: 'hit', x: 5, y: 2, width: 2, height: 3, values: DAMAGE }]);
  });

  test('placing it again moves it and keeps its values', () => {
    const { project, poses } = armed();
    placeShape(project, poses[0], HIT, boxAt(1 / 3, 0));
    expect(poses[0].boxes).toEqual([{ name: 'hit', x: 4.333, y: 8, width: 2, height: 3, values: DAMAGE }]);
  });

  test('a point on a flipped frame is stored unflipped', () => {
    const { project, poses } = armed();
    poses[0].flipX = true;
    placeShape(project, poses[0], HAND, pointAt(3, -2, 30));
    expect(poses[0].points).toEqual([{ name: 'hand', x: 1, y: 6, angle: 150 }]);
  });

  test.each([boxAt(0, 0, 0), boxAt(0, 0, 1, -1), boxAt(0, 0, 0.0001), boxAt(70_000, 0)])(
    'the box %j is refused',
    (box) => {
      const { project, poses } = armed();
      expect(() => placeShape(project, poses[0], HIT, box)).toThrow(/^A box's place and size/);
    },
  );

  test('a change skips the frames that lack the box', () => {
    const { project, poses } = armed();
    changeShapes(project, poses, HIT, ({ x }) => ({ x: x + 4 }));
    expect(poses.map((pose) => geometryIn(project, pose, HIT))).toEqual([boxAt(5, -6), undefined, undefined]);
  });

  test('a copy lies at the same place from the pivot, with values of its own', () => {
    const { project, poses } = armed();
    project.sources[0].sprites[1].pivot = [0, 0];
    poses[2].flipX = true;
    copyShape(project, poses[0], poses, HIT);
    setBoxValue([poses[1]], HIT, 'damage', 9);
    expect(poses.map((pose) => geometryIn(project, pose, HIT))).toEqual(Array(3).fill(boxAt(1, -6)));
    expect(poses.map((pose) => valuesIn(pose, HIT)?.[0].value)).toEqual([7, 9, 7]);
  });

  test('removing a box spares a point of the same name', () => {
    const { project, animation, poses } = armed();
    const point: ShapeLane = { kind: 'point', name: 'hit' };
    placeShape(project, poses[0], point, pointAt(0, 0));
    removeShapes(poses, HIT);
    expect(lanesOf(animation)).toEqual([point]);
  });
});

describe('runs', () => {
  test.each([
    ['1...2', 1, 1],
    ['1...2', 2, 1],
    ['1...2', 3, 2],
    ['.....', 2, undefined],
  ])('in %s the box nearest index %d is %s', (pattern, index, x) => {
    expect(nearestPoseWith(posesFacing(animationWithHits(pattern)), HIT, index)?.boxes[0].x).toBe(x);
  });

  test.each([
    ['..12..', 0, 3, '1112..'],
    ['..12..', 2, 5, '..1222'],
    ['..12..', 3, 3, '...2..'],
    ['..12..', 2, 2, '..1...'],
    ['..12.5.', 2, 6, '..12252'],
  ])('in %s, the run of indices 2 and 3 resized to %d–%d gives %s', (pattern, first, last, expected) => {
    const resized = produce(animationWithHits(pattern), (draft) =>
      resizeRun(sheetProject(), posesFacing(draft), HIT, { first: 2, last: 3 }, { first, last }),
    );
    expect(hitsOf(resized)).toBe(expected);
  });
});

describe('lanes', () => {
  test('a rename is for one animation, and brings the colour along', () => {
    const { project, animation, other } = armed();
    placeShape(project, posesFacing(other)[0], HIT, boxAt(0, 0));
    styleLane(project, HIT, { color: '#112233' });
    expect(renameLane(project, animation, HIT, ' sword ')).toEqual({ kind: 'box', name: 'sword' });
    expect([animation, other].map((it) => lanesOf(it)[0].name)).toEqual(['sword', 'hit']);
    expect(project.lanes.map(({ name, color }) => `${name} ${color}`)).toEqual(['hit #112233', 'sword #112233']);
  });

  test('a new name that has its own colour keeps it, and the unused one is forgotten', () => {
    const { project, animation } = armed();
    styleLane(project, HIT, { color: '#112233' });
    styleLane(project, { kind: 'box', name: 'sword' }, { color: '#445566' });
    renameLane(project, animation, HIT, 'sword');
    expect(project.lanes).toMatchObject([{ name: 'sword', color: '#445566' }]);
  });

  test("a box may take a point's name, but a point not that of another on one of its frames", () => {
    const { project, animation, poses } = armed();
    placeShape(project, poses[0], HAND, pointAt(0, 0));
    placeShape(project, poses[0], { kind: 'point', name: 'tip' }, pointAt(0, 0));
    expect(() => renameLane(project, animation, HAND, 'tip')).toThrow('"row 1" already has a point named "tip".');
    expect(renameLane(project, animation, HIT, 'hand').name).toBe('hand');
  });

  test('a box given the name of one on other frames joins its lane', () => {
    const { project, animation, poses } = armed();
    const stray: ShapeLane = { kind: 'box', name: 'stray' };
    placeShape(project, poses[2], stray, boxAt(3, 0));
    renameLane(project, animation, stray, 'hit');
    expect([lanesOf(animation), hitsOf(animation)]).toEqual([[HIT], '5.7']);
  });

  test('a style goes with the last lane that uses it', () => {
    const { project, animation, other } = armed();
    placeShape(project, posesFacing(other)[0], HIT, boxAt(0, 0));
    styleLane(project, HIT, { locked: true });
    deleteLane(project, animation, HIT);
    expect([lanesOf(animation).length, project.lanes.length]).toEqual([0, 1]);
    deleteLane(project, other, HIT);
    expect(project.lanes).toEqual([]);
  });

  test('a style that says nothing is not stored', () => {
    const { project } = armed();
    styleLane(project, HIT, { hidden: true });
    expect(project.lanes).toEqual([{ kind: 'box', name: 'hit', hidden: true, locked: false }]);
    styleLane(project, HIT, { hidden: false });
    expect(project.lanes).toEqual([]);
  });

  test('a colour that is not #rrggbb is refused', () => {
    expect(() => styleLane(sheetProject(), HIT, { color: 'red' })).toThrow('must be a colour such as #ff00ff');
  });
});

describe('values', () => {
  test('they are added, renamed and removed by name', () => {
    const { poses } = armed();
    setBoxValue(poses, HIT, 'stun', true);
    renameBoxValue(poses, HIT, 'stun', 'launch');
    removeBoxValue(poses, HIT, 'damage');
    expect(poses.map((pose) => valuesIn(pose, HIT))).toEqual([[{ name: 'launch', value: true }], undefined, undefined]);
  });

  test('two cannot share a name', () => {
    const { poses } = armed();
    setBoxValue(poses, HIT, 'stun', true);
    expect(() => renameBoxValue(poses, HIT, 'stun', 'damage')).toThrow('"hit" already has a value named "damage".');
  });
});
