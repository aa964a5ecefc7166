import { expect, test } from 'vitest';
import { labelOf, shortNames } from '../../../../shared/import/plan/names.ts';
import { namesOneShot, restingName } from '../../../../shared/import/plan/words.ts';

test.each([
  ['Wall Jump (32x32)', 'Wall Jump'],
  ['spr_dig_strip13', 'dig'],
  ['Hero-Idle-Sheet', 'Hero-Idle'],
  ['knight_run_64x48_spritesheet', 'knight_run'],
  ['run_8frames', 'run'],
  ['__Idle', 'Idle'],
  ['$Slime', 'Slime'],
  ['airstrip2', 'airstrip2'],
  ['走る', '走る'],
])('%s is labelled %s', (stem, label) => expect(labelOf(stem)).toBe(label));

test.each([
  ['gothic-hero-idle gothic-hero-air-attack', '', 'idle air-attack'],
  ['HeroKnightIdle HeroKnightAttack1', '', 'Idle Attack1'],
  ['idle_slime run_slime', '', 'idle run'],
  ['hero_idle hero_run hero_wave dust hero', '', 'idle run wave dust hero'],
  ['death_knight_idle death_knight_death', '', 'idle death'],
  ['héros_marche héros_saut', '', 'marche saut'],
  ['ghost-idle', 'Ghost Files', 'idle'],
  ['attack_1 attack_2', '', 'attack_1 attack_2'],
  ['walk_left walk_right', '', 'walk_left walk_right'],
  ['idle_left run_left', '', 'idle_left run_left'],
  ['wall_jump wall_slide', '', 'wall_jump wall_slide'],
])('%s in "%s" become %s', (labels, owner, names) =>
  expect(shortNames(labels.split(' '), owner).join(' ')).toBe(names),
);

test('actions that end are told from those that go on', () => {
  const once = ['Attack2', 'air-attack', 'TakeHit', 'takehit', 'Dying', 'death_01', 'Throwing', 'Desappearing'];
  const looping = ['idle', 'Running', 'white', 'diet', 'attack_loop', 'hurt idle', 'castle', 'fall'];
  expect([...once, ...looping].filter(namesOneShot)).toEqual(once);
});

test('the plainest idle is the resting one', () => {
  expect([['crouch idle', 'Idle', 'stand'], ['run', 'stand'], ['run']].map(restingName)).toEqual([
    'Idle',
    'stand',
    undefined,
  ]);
});
