/** Makes the dummy out of the set's opponent. */

import { unlistedEffectIds } from '../../../shared/project/effects.ts';
import {
  boxNamesOf,
  opponentAt,
  reactionsOf,
  setOfOpponent,
  targetBoxOf,
  turnOf,
} from '../../../shared/project/opponent.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Entry, Opponent, Project } from '../../../shared/project/schema.ts';
import type { Setup } from './playtest-state.ts';
import type { DummySetup } from './rules/dummy.ts';
import type { Bake } from './rules/entries.ts';

/** The names of the entries that are added to his set. They follow no `next`, and may be in no set otherwise. */
const STANCE = '(dummy stance)';
const reactionName = (section: number) => (section === 0 ? '(dummy reaction)' : `(dummy reaction ${section + 1})`);

const entryOf = (name: string, animation: string): Entry => ({ id: name, name, animation });

/** Also lists what the entries spawn, and what that spawns in turn. */
function withEffects(project: Project, entries: Entry[]): Entry[] {
  const added = unlistedEffectIds(project, { entries }).map((id) => entryOf(`(dummy effect ${id})`, id));
  return added.length > 0 ? withEffects(project, [...entries, ...added]) : entries;
}

/** The opponent's set as it is baked for the scene, at the character's scale. */
export function dummySetOf({ project, set }: Setup): { set: AnimationSet; skinId?: string } | undefined {
  const { opponent } = set;
  if (!opponent) return undefined;
  const home = setOfOpponent(project, set, opponent);
  const reactions = reactionsOf(project, home, opponent).map(({ id }, section) => entryOf(reactionName(section), id));
  const entries = withEffects(project, [...home.entries, entryOf(STANCE, opponent.animation), ...reactions]);
  return {
    set: { ...home, entries, bake: { ...home.bake, scale: set.bake.scale } },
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
  const home = setOfOpponent(project, set, opponent);
  const reactions = reactionsOf(project, home, opponent).map((animation, section) => ({
    name: reactionName(section),
    box: struckBoxOf({ ...opponent, targetBox: box }, animation),
  }));
  const [x, y] = opponent.position;
  return {
    bake,
    slots: home.slots,
    stance: { name: STANCE, box },
    reactions: reactions.filter(({ name }) => bake.set.has(name)),
    start: { x, y },
    turnAt: (position) => turnOf(project, set, opponentAt(opponent, position)),
  };
}
