import { expect, test } from 'vitest';
import { deleteAnimation, renameAnimation } from '../../../shared/project/edits/animations.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { moveFrames } from '../../../shared/project/edits/frames.ts';
import { characterOf, play, playableSetOf, projectOf } from './support.ts';

const charger = () => projectOf('idle', 'run', 'aim intro>aim loop', 'aim loop', 'aim outro!');

test('it moves while an arrow is down, and art with no facings is flipped', () => {
  const project = projectOf('idle', 'run');
  project.sets[0].playtest.speed = 100;
  const character = characterOf(project);
  expect(play(character, 150, '+Up', 10, '+Left', 250, '-Left', 50)).toEqual(['idle 1', 'idle 1', 'run 2', 'idle 0']);
  expect([character.place, character.player.flipX]).toEqual([{ x: -25, y: 0 }, true]);
  character.controls.looksLeft = true;
  character.steering.keepsMoving = true;
  expect(play(character, 100)).toEqual(['run 0']);
  expect([character.place.x, character.player.flipX]).toEqual([-35, false]);
});

test('a lone animation rests on its first frame, and turns in mid-stride', () => {
  const project = projectOf('row 1');
  setWays(project.animations[0], 4);
  project.sets[0].playtest.speed = 100;
  const character = characterOf(project);
  expect(play(character, 150, '+Left', 150, '+Up', 100, '-Left', 0)).toEqual([
    'row 1 0',
    'row 1 1',
    'row 1 2',
    'row 1 2',
  ]);
  expect([character.player.facing, character.player.flipX]).toEqual(['up', false]);
  expect(character.place.y).toBeCloseTo(-7.071);
  expect(play(character, '-Up', 150)).toEqual(['row 1 0']);
});

test.each(['hit!', 'hit>idle'])('%s plays out, and gives way to moving', (spec) => {
  const character = characterOf(projectOf('idle', 'run', spec));
  expect(play(character, '+1', '-1', 150, '+Right', 100, 100, 100)).toEqual(['hit 1', 'hit 2', 'run 0', 'run 1']);
});

test('a moving animation that ends starts again', () => {
  expect(play(characterOf(projectOf('idle', 'run!')), '+Right', 300, 150)).toEqual(['run 0', 'run 1']);
});

test('a pressed loop lasts until an arrow or its key is pressed', () => {
  const project = projectOf('idle', 'run', 'dance');
  project.sets[0].playtest.keys = [{ key: 'D', entry: 'e3', hold: false }];
  const script = ['+D', '-D', 1000, '+D', '-D', 10, '+D', 10, '+Left', 10];
  expect(play(characterOf(project), ...script)).toEqual(['dance 1', 'idle 0', 'dance 0', 'run 0']);
});

test('a tap plays one cycle of a held loop', () => {
  expect(play(characterOf(projectOf('idle', 'run', 'kick')), '+1', '-1', 290, 20)).toEqual(['kick 2', 'idle 0']);
});

test('the outro follows the cycle in which the key is let go', () => {
  const shown = play(characterOf(charger()), '+1', 250, 500, '-1', 140, 20, 300);
  expect(shown).toEqual(['aim intro 2', 'aim loop 1', 'aim loop 2', 'aim outro 0', 'idle 0']);
});

test.each([0, 200])('let go at once, an intro with a delay of %i ms still plays', (delay) => {
  const project = charger();
  project.animations[2].delay = delay;
  const shown = play(characterOf(project), '+1', '-1', 10, delay + 240, 100);
  expect(shown).toEqual(['aim intro 0', 'aim intro 2', 'aim outro 0']);
});

test.each([10, 100, 700, 2100])('steps of %i ms bring all the events of a chain', (ms) => {
  const project = charger();
  project.animations[4].frames[1].markers.push({ name: 'fire' });
  project.sets[0].entries[4].next = 'e1';
  const character = characterOf(project);
  play(character, '+1', 350, '-1');
  const events = Array.from({ length: 2100 / ms }, () => character.step(ms)).flat();
  expect(events.map(({ type, animation }) => `${animation} ${type}`)).toEqual([
    'aim loop cycle',
    'aim outro marker',
    'aim outro cycle',
    'aim outro complete',
    ...Array(5).fill('idle cycle'),
  ]);
  expect(play(character, '+Right', 10)).toEqual(['run 0']);
});

test('a new bake keeps the drawing on show and the queue, through moves and renames', () => {
  const project = charger();
  const character = characterOf(project);
  const swapBake = (change: () => void) => {
    change();
    character.swapBake(playableSetOf(project));
    return play(character, 0)[0];
  };
  play(character, '+1', 550, '-1');
  expect(swapBake(() => moveFrames(project.animations[3], ['f3'], 0))).toBe('aim loop 0');
  expect(swapBake(() => renameAnimation(project, 'a4', 'aiming'))).toBe('aiming 0');
  expect(swapBake(() => renameAnimation(project, 'a5', 'shoot'))).toBe('aiming 0');
  expect(play(character, 260)).toEqual(['shoot 0']);
  expect(swapBake(() => deleteAnimation(project, 'a5'))).toBe('idle 0');
});
