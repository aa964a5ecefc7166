/** A set's animations as the scene knows them: by entry, with the words of their names. */

import { hasWord, type ResolvedEntry, wordsOf } from '../../../../shared/project/chains.ts';
import type { Player, SpriteSet } from '../../../../shared/runtime/index.ts';

export interface Bake {
  set: SpriteSet;
  pages: ImageBitmap[];
}

/** A bake, and the entries that it was made from, in the same order. */
export interface PlayableSet extends Bake {
  entries: ResolvedEntry[];
}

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
