/** A set's animations as the scene knows them: by entry, with the words of their names. */

import type { Animation, AnimationSet, Entry, Project } from '../../../../shared/project/schema.ts';
import type { Player, SpriteSet } from '../../../../shared/runtime/index.ts';

export interface ResolvedEntry extends Omit<Entry, 'animation'> {
  name: string;
  animation: Animation;
}

export interface Bake {
  set: SpriteSet;
  pages: ImageBitmap[];
}

/** A bake, and the entries that it was made from, in the same order. */
export interface PlayableSet extends Bake {
  entries: ResolvedEntry[];
}

/** A set's entries, with their names and animations looked up. */
export function resolveEntries(
  { animations }: Pick<Project, 'animations'>,
  { entries }: AnimationSet,
): ResolvedEntry[] {
  const byId = new Map(animations.map((animation) => [animation.id, animation]));
  return entries.flatMap((entry) => {
    const animation = byId.get(entry.animation);
    return animation ? { ...entry, name: entry.name ?? animation.name, animation } : [];
  });
}

export const wordsOf = ({ name }: ResolvedEntry) =>
  (name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Lo}+|\d+/gu) ?? []).map((word) => word.toLowerCase());

export const hasWord = (entry: ResolvedEntry, pattern: RegExp) => wordsOf(entry).some((word) => pattern.test(word));

/** The more likely patterns come first: "walk" beats "run", and both beat "walk with shield". */
export function namedLike(entries: ResolvedEntry[], patterns: RegExp[]): ResolvedEntry | undefined {
  const matches = patterns.flatMap((pattern) => entries.filter((entry) => hasWord(entry, pattern)));
  return matches.sort((a, b) => wordsOf(a).length - wordsOf(b).length)[0];
}

/** The entry with a saved id. Null stands for none, and undefined for the guess. */
export const chosenOr = (entries: ResolvedEntry[], saved: string | null | undefined, guess?: ResolvedEntry) =>
  saved === undefined ? guess : entries.find(({ id }) => id === saved);

/** Starts an animation so that it ends. An endless one plays one cycle, or there and back. */
export function playOnce(player: Player, name: string): void {
  const { duration, alternates } = player.set.animation(name).timeline;
  player.play(name, { restart: true, ...(duration === Infinity && { repeat: alternates ? 2 : 1 }) });
}
