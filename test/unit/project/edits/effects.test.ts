import { expect, test } from 'vitest';
import { controlsOf } from '../../../../renderer/features/playtest/rules/controls.ts';
import { bakeProject } from '../../../../shared/bake/bake.ts';
import { consequencesOf } from '../../../../shared/check/consequences.ts';
import { findErrors } from '../../../../shared/check/errors.ts';
import { sentenceOf } from '../../../../shared/check/problem.ts';
import { findFaultyEffects } from '../../../../shared/check/warnings/effects.ts';
import { deleteAnimation } from '../../../../shared/project/edits/animations.ts';
import { duplicateSet, moveToSet } from '../../../../shared/project/edits/between-sets.ts';
import { adoptEffects, setEffect } from '../../../../shared/project/edits/effects.ts';
import { addFacedAnimations, lossesOf, planFacings } from '../../../../shared/project/edits/facing-plan.ts';
import { renameLane } from '../../../../shared/project/edits/lanes.ts';
import { moveOpponent, renameWornSkin } from '../../../../shared/project/edits/opponent.ts';
import { deleteSet } from '../../../../shared/project/edits/sets.ts';
import { splitAnimation } from '../../../../shared/project/edits/split.ts';
import { effectIdsIn } from '../../../../shared/project/effects.ts';
import { integrityProblem } from '../../../../shared/project/file/integrity.ts';
import { setOfOpponent } from '../../../../shared/project/opponent.ts';
import { skinSchema } from '../../../../shared/project/schema.ts';
import { duel } from '../../../support/duel.ts';

const listed = ({ entries }) => entries.map(({ animation }) => animation);
const effectOf = ({ frames }) => frames[1].markers[0].effect;
const noArt = async () => [];

test('choosing another set’s endless animation lists it here, plays it once, and takes the frame’s only point', () => {
  const { project, attack, idle, hero } = duel();
  delete attack.frames[1].markers[0].effect;
  setEffect(project, attack, attack.frames[1], 0, 'idle');
  expect([effectOf(attack), listed(hero), idle.repeat]).toEqual([
    { animation: 'idle', point: 'tip' },
    ['attack', 'spark', 'idle'],
    1,
  ]);
  expect(() => setEffect(project, attack, attack.frames[1], 0, 'attack')).toThrow('cannot be its own effect');
});

test('a set that leaves out an effect does not bake', async () => {
  const { project, hero } = duel();
  hero.entries.pop();
  const fault = '"attack" spawns "spark", which is not in the set "hero"; add it, or remove the effect.';
  await expect(bakeProject(project, noArt)).rejects.toThrow(fault);
  expect((await findErrors(project, noArt)).map(sentenceOf)).toEqual([fault]);
});

test('a missing point and an endless effect are warnings', () => {
  const { project, attack, spark } = duel();
  expect([...findFaultyEffects(project, effectIdsIn(project.animations))]).toEqual([]);
  attack.frames[1].poses[0].points = [];
  spark.repeat = 'forever';
  expect([...findFaultyEffects(project, effectIdsIn(project.animations))].map(sentenceOf)).toEqual([
    'Frame 2 of "attack" lacks the point "tip", so its effect appears at the pivot; place the point there, or choose another.',
    'The effect "spark" repeats forever, so it never goes away; play it once.',
  ]);
});

test('a move takes its effect to another set, and an effect stays where it is still spawned', () => {
  const move = (...ids) => {
    const { project, hero, hound } = duel();
    const listings = ids.map((animationId) => ({ animationId, setId: 'hero', entryId: `hero ${animationId}` }));
    moveToSet(project, listings, { setId: 'hound' });
    return [listed(hero), listed(hound).slice(2)];
  };
  expect(move('attack')).toEqual([['spark'], ['attack', 'spark']]);
  expect(move('spark')).toEqual([['attack', 'spark'], ['spark']]);
  expect(move('attack', 'spark')).toEqual([[], ['attack', 'spark']]);
});

test('the copy of a set spawns its own copy of the effect', () => {
  const { project, attack } = duel();
  duplicateSet(project, 'hero');
  const [copy, spark] = project.animations.slice(-2);
  expect([effectOf(attack).animation, effectOf(copy).animation]).toEqual(['spark', spark.id]);
  expect(integrityProblem(project)).toBeUndefined();
});

test('deleting an effect keeps the marker and says so, and a marker pasted later does not bring it back', () => {
  const { project, attack } = duel();
  deleteAnimation(project, 'spark');
  expect(attack.frames[1].markers).toEqual([{ name: 'blow' }]);
  expect(consequencesOf(duel().project, project)).toEqual(['"attack" no longer spawns "spark".']);
  attack.frames[1].markers = duel().attack.frames[1].markers;
  adoptEffects(project, attack);
  expect(attack.frames[1].markers).toEqual([{ name: 'blow' }]);
});

test('a move that is split keeps its effect, and an effect cannot be split', () => {
  const { project } = duel();
  expect(() => splitAnimation(project, 'spark', ['f1'])).toThrow('"spark" is an effect');
  const { loop } = splitAnimation(project, 'attack', ['f1']);
  const { frames } = project.animations.find(({ id }) => id === loop);
  expect(frames[0].markers[0].effect).toEqual({ animation: 'spark', point: 'tip' });
});

test('combining facings lists the effect wherever the result is, and never makes a move its own effect', () => {
  const combinedWith = (other) => {
    const { project } = duel();
    const sequences = ['attack', other].map((animationId) => ({ animationId, sprites: Array(3).fill(undefined) }));
    const roles = (['right', 'down'] as const).map((facing) => ({ action: 'attack', facing }));
    addFacedAnimations(project, 'hero', planFacings(sequences, roles, true));
    return project;
  };
  expect(listed(combinedWith('flinch').sets[1])).toEqual(['idle', 'attack', 'spark']);
  expect(effectOf(combinedWith('spark').animations[0])).toBeUndefined();
});

/** Combines a plain copy of the attack, after `change`, with the attack, which has a sound and a window too. */
function combinedAfter(change) {
  const { project, attack } = duel();
  const first = structuredClone({ ...attack, id: 'first', name: 'first' });
  first.frames[1].markers = [];
  project.sounds.push({ id: 'n1', path: '/swish.wav' }, { id: 'n2', path: '/thud.wav' });
  attack.frames[1].markers[0].sound = 'n1';
  attack.frames[2].windows = [{ name: 'cancel' }];
  change(first.frames);
  project.animations.unshift(first);
  const sequences = [first, attack].map(({ id, frames }) => ({
    animationId: id,
    sprites: frames.map(() => undefined),
  }));
  const roles = (['right', 'down'] as const).map((facing) => ({ action: 'attack', facing }));
  const plan = planFacings(sequences, roles, true);
  const losses = lossesOf(project, plan);
  addFacedAnimations(project, 'hero', plan);
  return { losses, markers: first.frames.map((it) => it.markers), windows: first.frames.map((it) => it.windows) };
}

test.each([
  ['lacks them', () => {}],
  ['is shorter', (frames) => frames.splice(1)],
  ['has the bare marker', (frames) => frames[1].markers.push({ name: 'blow' })],
])('combining facings keeps sounds, effects and windows if the first %s', (_, change) => {
  expect(combinedAfter(change)).toEqual({
    losses: [],
    markers: [[], [{ name: 'blow', sound: 'n1', effect: { animation: 'spark', point: 'tip' } }], []],
    windows: [undefined, undefined, [{ name: 'cancel' }]],
  });
});

test.each([
  ['marker "blow"', (frames) => frames[0].markers.push({ name: 'blow' })],
  ['marker "blow"', (frames) => frames[1].markers.push({ name: 'blow', sound: 'n2' })],
  ['marker "blow"', (frames) => frames[1].markers.push({ name: 'thud', sound: 'n2' })],
  ['window "cancel"', (frames) => Object.assign(frames[1], { windows: [{ name: 'cancel' }] })],
  ['timing', (frames) => Object.assign(frames[0], { duration: 50 })],
])('it doubles nothing, and says beforehand that it loses the %s', (lost, change) => {
  const { losses, markers, windows } = combinedAfter(change);
  expect([losses, markers.flat().length, windows.filter(Boolean).length]).toEqual([[`the ${lost} of "attack"`], 1, 1]);
});

test('effects and the opponent follow a renamed point, box and skin', () => {
  const { project, attack, idle, hound, opponent } = duel();
  hound.skins.push(skinSchema.parse({ id: 'k', name: 'ash' }));
  Object.assign(opponent, { attackBox: 'hit', targetBox: 'hurt', skin: 'ash' });
  renameLane(project, attack, { kind: 'point', name: 'tip' }, 'edge');
  renameLane(project, attack, { kind: 'box', name: 'hit' }, 'whip');
  renameLane(project, idle, { kind: 'box', name: 'hurt' }, 'body');
  renameWornSkin(project, 'hound', 'k', 'soot');
  expect(effectOf(attack).point).toBe('edge');
  expect(opponent).toMatchObject({ attackBox: 'whip', targetBox: 'body', skin: 'soot' });
});

test('the opponent follows its animation to another set, and goes with its set', () => {
  const { project, hero, opponent } = duel();
  moveToSet(project, [{ animationId: 'idle', setId: 'hound', entryId: 'hound idle' }], { setId: 'hero' });
  expect(setOfOpponent(project, hero, opponent).name).toBe('hero');
  deleteSet(project, 'hound');
  expect([hero.opponent, integrityProblem(project)]).toEqual([undefined, undefined]);
});

test('an opponent that was turned by hand turns again when it changes sides', () => {
  const { opponent } = duel();
  opponent.flipX = false;
  moveOpponent(opponent, [20, 0]);
  expect(opponent.flipX).toBe(false);
  moveOpponent(opponent, [-20, 0]);
  expect(opponent.flipX).toBe(true);
});

test('Play-test guesses no key and no role for an effect', () => {
  const { project, hero } = duel();
  expect(JSON.stringify(controlsOf(project, hero))).not.toContain('spark');
});
