/** A set's opponent, with its defaults worked out. */
import { chainsIn, resolveEntries } from './chains.ts';
import { lanesOf } from './lanes.ts';
import { findById, getById, setsUsing } from './queries.ts';
import type { Animation, AnimationSet, Opponent, Project } from './schema.ts';

export const boxNamesOf = (animation: Animation) =>
  lanesOf(animation).flatMap(({ kind, name }) => (kind === 'box' ? name : []));

/** The window in which a move can be broken off. */
export const CANCEL_WINDOW = 'cancel';

const STRIKES = /hit|attack|strike|damage|weapon|sword/i;
const IS_STRUCK = /hurt|body/i;

/** The box with which `move` strikes: the chosen one, or else one whose name says so, or else any but a body's. */
export function attackBoxOf({ attackBox }: Pick<Opponent, 'attackBox'>, move: Animation): string | undefined {
  const names = boxNamesOf(move).filter((name) => !IS_STRUCK.test(name));
  return attackBox ?? names.find((name) => STRIKES.test(name)) ?? names[0];
}

/** The box on which the opponent is struck, while it plays `stance`. */
export function targetBoxOf({ targetBox }: Pick<Opponent, 'targetBox'>, stance: Animation): string | undefined {
  const names = boxNamesOf(stance);
  return (
    targetBox ?? names.find((name) => IS_STRUCK.test(name)) ?? names.find((name) => !STRIKES.test(name)) ?? names[0]
  );
}

/** The set that dresses `set`'s opponent. It follows an animation that has moved to another set. */
export function setOfOpponent(project: Project, set: AnimationSet, opponent: Opponent): AnimationSet {
  const named = findById(project.sets, opponent.set) ?? set;
  const homes = setsUsing(project, opponent.animation);
  return homes.find(({ id }) => id === named.id) ?? homes[0] ?? named;
}

/** What the opponent plays when it is hit, each once: its reaction, and the loop and outro if that begins such a chain. */
export function reactionsOf(project: Project, home: AnimationSet, { reaction }: Opponent): Animation[] {
  const first = findById(project.animations, reaction);
  if (!first) return [];
  const homes = setsUsing(project, first.id);
  // A split leaves its sections side by side, which is all that links those that are in no set.
  const entries =
    (findById(homes, home.id) ?? homes[0])?.entries ??
    project.animations.map(({ id }, at, all) => ({ id, animation: id, next: all[at + 1]?.id }));
  const chain = chainsIn(resolveEntries(project, { entries })).find((it) => it.first.animation.id === first.id);
  const sections = chain ? [first, chain.loop.animation, chain.outro?.animation ?? []].flat() : [first];
  return [...new Set(sections)].filter(({ frames }) => frames.length > 0);
}

/** The opponent in another place. One that was turned by hand turns again when it crosses to the character's other side. */
export function opponentAt(opponent: Opponent, position: [number, number]): Opponent {
  const hasCrossed = position[0] < 0 !== opponent.position[0] < 0;
  return { ...opponent, position, ...(hasCrossed && opponent.flipX !== undefined && { flipX: !opponent.flipX }) };
}

/**
 * How the opponent is turned, on a stage that is not flipped. By default it looks toward where the character starts:
 * by a facing if it has them, and otherwise by a flip, for which its set says which way the art looks.
 */
export function turnOf(project: Project, set: AnimationSet, opponent: Opponent) {
  const [x, y] = opponent.position;
  const hasFacings = getById(project.animations, opponent.animation).facings.length > 0;
  const { looksLeft } = setOfOpponent(project, set, opponent).playtest;
  return {
    facing: opponent.facing ?? (Math.atan2(-y, -x) * 180) / Math.PI,
    flipX: opponent.flipX ?? (!hasFacings && x >= 0 !== looksLeft),
  };
}
