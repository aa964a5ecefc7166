import { expect, test } from 'vitest';
import { controlsOf } from '../../../renderer/features/playtest/rules/controls.ts';
import { airTimeOf } from '../../../renderer/features/playtest/rules/jump-controls.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { entryName, getById } from '../../../shared/project/queries.ts';
import { play, projectOf, worldOf } from './support.ts';

const controlsIn = (project) => controlsOf(project, project.sets[0]);

test.each([
  [['jump'], 'jump, -, -'],
  [['land!', 'fall', 'Jump!'], 'Jump, fall, land'],
  [['jump_down', 'jump_land!', 'jump_up'], 'jump_up, jump_down, jump_land'],
  [['jump attack!', 'jumpFall', 'jumpRise'], 'jumpRise, jumpFall, -'],
  [['jump loop', 'jump intro>jump loop', 'jump outro!'], 'jump intro, -, jump outro'],
  [['fall!', 'jump kick!'], '-, -, -'],
])('with %j, the jump is %s', (specs, expected) => {
  const project = projectOf('idle', 'run', ...specs);
  const { rising, falling, landing } = controlsIn(project).jump ?? {};
  const name = (id) => (id ? entryName(project, getById(project.sets[0].entries, id)) : '-');
  expect([rising, falling, landing].map(name).join(', ')).toBe(expected);
});

test('the jump takes no number key, and no key that is saved', () => {
  const project = projectOf('idle', 'run', 'jump', 'slash!');
  expect(controlsIn(project)).toMatchObject({ keys: [{ key: '1', entry: 'e4' }], jump: { keys: ['Space', 'Up'] } });
  project.sets[0].playtest.keys = [{ key: 'Space', entry: 'e4', hold: false }];
  expect(controlsIn(project).jump.keys).toEqual(['Up']);
  setWays(project.animations[1], 4);
  expect(controlsIn(project).jump.keys).toEqual(['J']);
  project.sets[0].playtest.rising = null;
  expect(controlsIn(project).jump).toBeUndefined();
});

test('a jump of one animation is guessed to last as long as that', () => {
  const project = projectOf('idle', 'run', 'jump');
  for (const frame of project.animations[2].frames) frame.duration = 300;
  expect(airTimeOf(controlsIn(project).physics)).toBeCloseTo(0.9, 1);
});

test('height that is drawn into a jump is not guessed a second time', () => {
  const project = projectOf('idle', 'run', 'jump');
  const heightWith = (rise) => {
    for (const [at, { poses }] of project.animations[2].frames.entries())
      Object.assign(poses[0], { sprite: 's1', offset: [0, at === 1 ? -rise : 0] });
    return controlsIn(project).physics.height;
  };
  const own = heightWith(0);
  expect([1, 3].map((rise) => own - heightWith(rise))).toEqual([0, 3]);
});

/** It jumps 50 px, and is in the air for a second. */
function jumper(...specs) {
  const project = projectOf('idle', 'run', ...specs);
  Object.assign(project.sets[0].playtest, { jumpHeight: 50, gravity: 400, speed: 100 });
  return worldOf(project);
}

test('it rises, falls and lands, and cannot jump again in the air', () => {
  const world = jumper('jump', 'fall', 'land');
  expect(play(world, '+Space', '-Space', 490)).toEqual(['jump 1']);
  expect(world.character.pivot.y).toBeCloseTo(-49.98);
  expect(play(world, '+Space', 20, 480, 20, 250, 60)).toEqual(['fall 0', 'fall 1', 'land 0', 'land 2', 'idle 0']);
  expect(world.character.pivot.y).toBe(0);
});

test('one long step plays the whole jump', () => {
  const world = jumper('jump!', 'fall!', 'land!');
  play(world, '+Up');
  const ended = world.step(1400).events.filter(({ type }) => type === 'complete');
  expect(ended.map(({ animation }) => animation)).toEqual(['jump', 'fall', 'land']);
});

test.each(['jump', 'jump!', 'jump>idle'])('%s alone plays once, and holds its last frame until the ground', (spec) => {
  expect(play(jumper(spec), '+Space', 150, 200, 600, 100)).toEqual(['jump 1', 'jump 2', 'jump 2', 'idle 0']);
});

test('it is steered in the air, and runs out of a landing after one frame', () => {
  const world = jumper('jump', 'land!');
  expect(play(world, '+Right', '+Space', 1050, 100)).toEqual(['land 0', 'run 0']);
  expect(world.character.place.x).toBeCloseTo(115);
});

test('a move in the air goes on falling, and does not take off again', () => {
  const world = jumper('jump', 'slash!');
  expect(play(world, '+Space', 400, '+1', 100, 250, 300)).toEqual(['jump 2', 'slash 1', 'jump 2', 'idle 0']);
});
