/** A set's entries by the words of their names, and the intros, loops and outros that those reveal. */
import type { Animation, AnimationSet, Entry, Project } from './schema.ts';
import { isEndless } from './timing.ts';

export interface ResolvedEntry extends Omit<Entry, 'animation'> {
  name: string;
  animation: Animation;
}

/** A set's entries, with their names and animations looked up. */
export function resolveEntries(
  { animations }: Pick<Project, 'animations'>,
  { entries }: Pick<AnimationSet, 'entries'>,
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

const CHAIN_WORDS = /^(intro|start|begin|in|loop|outro|end|stop|out)$/;
const OUTRO_WORDS = /^(outro|end|stop|out)$/;

const stemOf = (entry: ResolvedEntry) =>
  wordsOf(entry)
    .filter((word) => !CHAIN_WORDS.test(word))
    .join();

/**
 * Finds endless loops that have an intro and an outro with matching names. One with "loop" in its name needs only one
 * of them.
 */
export function chainsIn(
  entries: ResolvedEntry[],
): { first: ResolvedEntry; loop: ResolvedEntry; outro?: ResolvedEntry }[] {
  const outros = entries.filter((entry) => hasWord(entry, OUTRO_WORDS));
  const intros = entries.filter((entry) => entry.next && !isEndless(entry.animation) && !outros.includes(entry));
  return entries
    .filter((entry) => isEndless(entry.animation))
    .flatMap((loop) => {
      const isNamesake = (entry: ResolvedEntry) => entry !== loop && stemOf(entry) === stemOf(loop);
      const intro = intros.find((entry) => entry.next === loop.id && isNamesake(entry));
      const outro = outros.find(isNamesake);
      const isChain = wordsOf(loop).includes('loop') ? intro || outro : intro && outro;
      return isChain ? { first: intro ?? loop, loop, outro } : [];
    });
}
