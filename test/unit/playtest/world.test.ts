import { describe, expect, test, vi } from 'vitest';
import { describeHit } from '../../../renderer/features/playtest/event-log.ts';
import { dummySetOf } from '../../../renderer/features/playtest/opponent.ts';
import { missingEffects } from '../../../shared/bake/blob/playable.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { splitAnimation } from '../../../shared/project/edits/split.ts';
import { play, projectOf, worldOf } from './support.ts';

const posesOf = (animation, ...frames) => frames.flatMap((frame) => animation.frames[frame].poses);

function carry(animation, motion, frames = [0, 1, 2]) {
  for (const pose of posesOf(animation, ...frames)) pose.motion = motion;
}

/** The sprites' pivot is at 4, 8, so this box reaches from the pivot to 8 px in front. */
function addBox(animation, name, frames, damage?) {
  const values = damage
    ? [
        { name: 'stun', value: true },
        { name: 'damage', value: damage },
      ]
    : [];
  for (const { boxes } of posesOf(animation, ...frames)) boxes.push({ name, x: 4, y: 0, width: 8, height: 8, values });
}

describe('motion', () => {
  test.each([1, 2])('a lunge carries him, whatever the arrows say, at a scale of %i', (scale) => {
    const project = projectOf('idle', 'run', 'lunge!');
    project.sets[0].bake.scale = scale;
    carry(project.animations[2], [17, 0], [0, 1]);
    const world = worldOf(project);
    play(world, '+1', 50, '+Left', 200, '-Left', 500);
    expect(world.character.place.x).toBeCloseTo(34);
    play(world, '+Left', '-Left', '+1', 500);
    expect(world.character.place.x).toBeCloseTo(0);
  });

  test('a walk goes by its motion, and a jump keeps that speed', () => {
    const project = projectOf('idle', 'walk', 'jump');
    project.sets[0].playtest.speed = 500;
    carry(project.animations[1], [12, 0], [1]);
    const world = worldOf(project);
    const places = [['+Right', 100], [50], [150], ['+Space', 250]].map((script) => {
      play(world, ...script);
      return Math.round(world.character.place.x);
    });
    expect(places).toEqual([0, 6, 12, 22]);
  });

  test('seen from above, a walk of four facings goes diagonally at its own speed', () => {
    const project = projectOf('walk');
    carry(project.animations[0], [10, 0]);
    setWays(project.animations[0], 4);
    const world = worldOf(project);
    play(world, '+Right', '+Down', 100);
    expect(world.character.place).toEqual({ x: expect.closeTo(7.07), y: expect.closeTo(7.07) });
  });

  test('a move that ends above the ground drops him', () => {
    const project = projectOf('idle', 'run', 'uppercut!', 'jump', 'fall');
    carry(project.animations[2], [0, -10]);
    const world = worldOf(project);
    play(world, '+1', 300);
    expect(world.character.pivot.y).toBeCloseTo(-30);
    expect(play(world, 50)).toEqual(['fall 0']);
    play(world, 2000);
    expect(world.character.pivot.y).toBe(0);
  });
});

describe('a key pressed during a move', () => {
  function fencer(...frames) {
    const project = projectOf('idle', 'run', 'slash!', 'kick', 'jump');
    for (const frame of frames) project.animations[2].frames[frame].windows = [{ name: 'cancel' }];
    return worldOf(project);
  }

  test('starts at once if the move has no cancel window', () => {
    expect(play(fencer(), '+1', 50, '+2', 10)).toEqual(['slash 0', 'kick 0']);
  });

  test('waits for the window, even if one step crosses it, and a tap stays a tap', () => {
    const world = fencer(1);
    expect(play(world, '+1', 50, '+2', '-2', 10)).toEqual(['slash 0', 'slash 0']);
    expect(world.character.waiting.key).toBe('2');
    expect(play(world, 290, 100)).toEqual(['kick 2', 'idle 0']);
    expect(world.character.waiting).toBeUndefined();
  });

  test('waits for the end once the window has passed, and the last key wins', () => {
    expect(play(fencer(1), '+1', 210, '+2', '+Space', 80, 20)).toEqual(['slash 2', 'slash 2', 'jump 0']);
  });
});

test('a marker sounds, and its effect stays where it began until its own end', () => {
  const project = projectOf('idle', 'run', 'slash!', 'spark');
  project.sounds.push({ id: 'w1', path: 'swish.wav' });
  const frame = project.animations[2].frames[2];
  frame.markers.push({ name: 'blow', sound: 'w1', effect: { animation: 'a4', point: 'tip' } });
  frame.poses[0].points.push({ name: 'tip', x: 10, y: -2, angle: 0 });
  const world = worldOf(project);
  expect(world.character.controls.keys).toMatchObject([{ entry: 'e3' }]);
  play(world, '+Left', '-Left', '+1');
  expect([...world.step(250).sounds]).toEqual(['swish.wav']);
  play(world, 60, '+Right', 180);
  expect(world.effects.live).toMatchObject([{ place: { x: -6, y: -10 }, player: { frame: 2, flipX: true } }]);
  play(world, 20);
  expect(world.effects.live).toEqual([]);
});

test('an effect on the first frame of a lunge starts where the lunge does, and ends even if it leads to itself', () => {
  const project = projectOf('idle', 'run', 'slash!', 'dust>dust');
  carry(project.animations[2], [100, 0]);
  project.animations[2].frames[0].markers.push({ name: 'kick', effect: { animation: 'a4' } });
  const world = worldOf(project);
  play(world, '+1', 290);
  expect(world.effects.live).toMatchObject([{ place: { x: 0, y: 0 } }]);
  play(world, 20);
  expect(world.effects.live).toEqual([]);
});

test('a jump that waits on its last frame for the ground is still played in slices of 4 ms', () => {
  const world = worldOf(projectOf('idle', 'run', 'jump>idle'));
  expect(play(world, '+Space', 350)).toEqual(['jump 2']);
  const step = vi.spyOn(world.character, 'step');
  play(world, 16);
  expect(step.mock.calls).toEqual([[4], [4], [4], [4]]);
});

describe('the dummy', () => {
  /** His box reaches 8 px toward the character. */
  function bout(spec = 'slash!', distance = 12) {
    const project = projectOf('idle', 'run', spec, 'guard', 'flinch');
    addBox(project.animations[3], 'hurt', [0, 1, 2]);
    project.sets[0].opponent = { animation: 'a4', reaction: 'a5', position: [distance, 0], hidden: false };
    return { project, slash: project.animations[2], flinch: project.animations[4] };
  }
  const hitsIn = (world, total, ms = total) =>
    Array.from({ length: total / ms }, () => world.step(ms).events)
      .flat()
      .flatMap((event) => (event.type === 'hit' ? `${describeHit(event)} on ${event.frame}` : []));

  test.each([5, 100, 600, 60_000])('is hit once by a blow of many frames and boxes, in steps of %i ms', (ms) => {
    const { project, slash } = bout();
    addBox(slash, 'hit', [1, 1, 2, 2], 12);
    const world = worldOf(project);
    for (const _ of [1, 2]) {
      play(world, '+1', '-1');
      expect(hitsIn(world, Math.max(600, ms), ms)).toEqual(['hit: damage 12, stun true on 1']);
    }
  });

  test('is hit by each blow of a move, even one of a millisecond, and by a move that cancels itself', () => {
    const { project, slash } = bout();
    addBox(slash, 'hit', [0, 2]);
    slash.frames[2].duration = 1;
    const world = worldOf(project);
    play(world, '+1');
    expect(hitsIn(world, 50)).toEqual(['hit on 0']);
    play(world, '+1');
    expect(hitsIn(world, 700)).toEqual(['hit on 0', 'hit on 2']);
  });

  test('is hit once in each cycle of a spin, and once where a blow turns back', () => {
    const [spin, swing] = [bout('spin'), bout('swing')];
    addBox(spin.slash, 'hit', [0, 1, 2]);
    addBox(swing.slash, 'hit', [1, 2]);
    swing.slash.style = 'pingpong';
    const hits = [spin, swing].map(({ project }) => {
      const world = worldOf(project);
      play(world, '+1');
      return hitsIn(world, 450);
    });
    expect(hits).toEqual([['hit on 0', 'hit on 0'], ['hit on 1']]);
  });

  test.each([
    [60, 1, ['hit on 1']],
    [115, 2, ['hit on 1']],
    [117, 2, []],
  ])('at %i px and a scale of %i, a lunge of 100 px in one frame gives %j', (distance, scale, expected) => {
    const { project, slash } = bout('slash!', distance);
    project.sets[0].bake.scale = scale;
    addBox(slash, 'hit', [1]);
    carry(slash, [100, 0], [1]);
    const world = worldOf(project);
    play(world, '+1');
    expect(hitsIn(world, 700)).toEqual(expected);
  });

  test('reacts once, is pushed by his reaction, and stands again', () => {
    const { project, slash, flinch } = bout();
    addBox(slash, 'hit', [1]);
    carry(flinch, [-3, 0]);
    const world = worldOf(project);
    play(world, '+1', 350);
    expect(world.dummy.player).toMatchObject({ animation: '(dummy reaction)', frame: 2, flipX: true });
    play(world, 2000);
    expect([world.dummy.player.animation, world.dummy.place.x]).toEqual(['(dummy stance)', expect.closeTo(21)]);
  });

  test('plays all of a reaction that has been split', () => {
    const { project, slash, flinch } = bout();
    addBox(slash, 'hit', [1]);
    carry(flinch, [-3, 0]);
    splitAnimation(project, 'a5', [flinch.frames[1].id]);
    const world = worldOf(project);
    play(world, '+1', 350);
    expect(world.dummy.player).toMatchObject({ animation: '(dummy reaction 3)', flipX: true });
    play(world, 60);
    expect([world.dummy.player.animation, world.dummy.place.x]).toEqual(['(dummy stance)', expect.closeTo(21)]);
  });

  test('brings the effects of a reaction that has left his set, and theirs', () => {
    const project = projectOf('idle', 'slash!', 'flinch!', 'blood!', 'drop!');
    const [set] = project.sets;
    addBox(project.animations[0], 'hurt', [0, 1, 2]);
    addBox(project.animations[1], 'hit', [0]);
    project.animations[2].frames[0].markers.push({ name: 'cut', effect: { animation: 'a4' } });
    project.animations[3].frames[0].markers.push({ name: 'drip', effect: { animation: 'a5' } });
    set.entries.splice(2);
    set.opponent = { animation: 'a1', reaction: 'a3', position: [12, 0], hidden: false };
    expect([...missingEffects(project, dummySetOf({ project, set }).set)]).toEqual([]);
    const world = worldOf(project);
    play(world, '+1', 50);
    expect(world.effects.live).toMatchObject([{ place: { x: 12, y: 0 } }]);
  });

  test('comes down if an edit ends his reaction in the air', () => {
    const { project, slash, flinch } = bout();
    addBox(slash, 'hit', [0]);
    carry(flinch, [0, -10]);
    const world = worldOf(project);
    play(world, '+1', 150);
    expect(world.dummy.place.y).toBeCloseTo(-15);
    world.setDummy({ ...world.dummy.setup });
    play(world, 16);
    expect(world.dummy.place.y).toBe(0);
  });

  test('turns when the character passes him, even if he was turned by hand', () => {
    const { project } = bout();
    project.sets[0].opponent.flipX = false;
    const world = worldOf(project);
    play(world, 16);
    expect(world.dummy.player.flipX).toBe(false);
    play(world, '+Right', 2000, 16);
    expect(world.dummy.player.flipX).toBe(true);
  });

  test('is not hit by a box that the character also has while standing', () => {
    const { project, slash } = bout();
    for (const animation of [project.animations[0], slash]) addBox(animation, 'hitbox', [0, 1, 2]);
    const world = worldOf(project);
    expect(hitsIn(world, 100)).toEqual([]);
  });
});
