/** Makes the dummy out of the set's opponent. */

import { boxNamesOf, opponentAt, setOfOpponent, targetBoxOf, turnOf } from '../../../shared/project/opponent.ts';
import { findById, getById } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Opponent } from '../../../shared/project/schema.ts';
import type { Setup } from './playtest-state.ts';
import type { DummySetup } from './rules/dummy.ts';
import type { Bake } from './rules/entries.ts';

/** The names of the two entries that are added to his set. They follow no `next`, and may be in no set otherwise. */
const [STANCE, REACTION] = ['(dummy stance)', '(dummy reaction)'];

/** The opponent's set as it is baked for the scene, at the character's scale. */
export function dummySetOf({ project, set }: Setup): { set: AnimationSet; skinId?: string } | undefined {
  const { opponent } = set;
  if (!opponent) return undefined;
  const home = setOfOpponent(project, set, opponent);
  const added = [
    { id: STANCE, name: STANCE, animation: opponent.animation },
    ...(opponent.reaction ? [{ id: REACTION, name: REACTION, animation: opponent.reaction }] : []),
  ];
  return {
    set: { ...home, entries: [...home.entries, ...added], bake: { ...home.bake, scale: set.bake.scale } },
    skinId: home.skins.find(({ name }) => name === opponent.skin)?.id,
  };
}

/** Undefined if the animation has no box to strike. */
export function struckBoxOf(opponent: Opponent, animation: Animation | undefined): string | undefined {
  return animation && boxNamesOf(animation).find((name) => name === targetBoxOf(opponent, animation));
}

export function dummySetupOf({ project, set }: Setup, bake: Bake | undefined): DummySetup | undefined {
  const { opponent } = set;
  if (!opponent || !bake) return undefined;
  const box = struckBoxOf(opponent, getById(project.animations, opponent.animation));
  const reaction = findById(project.animations, opponent.reaction);
  const [x, y] = opponent.position;
  return {
    bake,
    slots: setOfOpponent(project, set, opponent).slots,
    stance: { name: STANCE, box },
    reaction:
      reaction && bake.set.has(REACTION)
        ? { name: REACTION, box: struckBoxOf({ ...opponent, targetBox: box }, reaction) }
        : undefined,
    start: { x, y },
    turnAt: (position) => turnOf(project, set, opponentAt(opponent, position)),
  };
}
