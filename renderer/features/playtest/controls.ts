/** How a set is played: what its project says, and a guess at whatever that leaves out. */

import { isVertical } from '../../../shared/project/facings.ts';
import { findById, initialEntry, spritesById } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Binding, Entry, Project } from '../../../shared/project/schema.ts';
import { isEndless } from '../../../shared/project/timing.ts';

/** Animations are given by their entries' ids. */
export interface Controls {
  /** With none, the character rests on the first frame of `moving`, or else of the set's initial animation. */
  standing?: string;
  /** With none, it stands as it travels. */
  moving?: string;
  /** Pixels of art a second. */
  speed: number;
  keys: Binding[];
  /** Whether the set is seen from above, so that up and down steer too. */
  isTopDown: boolean;
  looksLeft: boolean;
}

export interface Part extends Omit<Entry, 'animation'> {
  name: string;
  animation: Animation;
}

/** A set's entries, with their names and animations looked up. */
export function partsOf({ animations }: Pick<Project, 'animations'>, { entries }: AnimationSet): Part[] {
  const byId = new Map(animations.map((animation) => [animation.id, animation]));
  return entries.flatMap((entry) => {
    const animation = byId.get(entry.animation);
    return animation ? { ...entry, name: entry.name ?? animation.name, animation } : [];
  });
}

const NUMBER_KEYS = [...'1234567890'];
/** In the order that they are handed out. */
export const BINDABLE_KEYS = [...NUMBER_KEYS, ...'QWERTYUIOPASDFGHJKLZXCVBNM', 'Space', 'Enter'];

/** The likelier first. */
const STANDING_WORDS = [/^idl(e|ing)$/, /^(stand|standing|stance|rest|wait|breathe?)$/];
const MOVING_WORDS = [/^walk(ing|cycle)?$/, /^run(ning|cycle)?$/, /^(move|moving|jog|sprint|fly|flying|swim|crawl)$/];
const CHAIN_WORDS = /^(intro|start|begin|in|loop|outro|end|stop|out)$/;
const OUTRO_WORDS = /^(outro|end|stop|out)$/;

const wordsOf = ({ name }: Part) =>
  (name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Lo}+|\d+/gu) ?? []).map((word) => word.toLowerCase());
const stemOf = (part: Part) =>
  wordsOf(part)
    .filter((word) => !CHAIN_WORDS.test(word))
    .join();

/** "walk" beats "run", and both beat "walk with shield". */
function namedLike(parts: Part[], patterns: RegExp[]): Part | undefined {
  const matches = patterns.flatMap((pattern) =>
    parts.filter((part) => wordsOf(part).some((word) => pattern.test(word))),
  );
  return matches.sort((a, b) => wordsOf(a).length - wordsOf(b).length)[0];
}

/** An endless loop with an intro that leads to it and an outro of its name. One that is called a loop needs only either. */
function chainsIn(parts: Part[]): { first: Part; loop: Part; outro?: Part }[] {
  const outros = parts.filter((part) => wordsOf(part).some((word) => OUTRO_WORDS.test(word)));
  const intros = parts.filter((part) => part.next && !isEndless(part.animation) && !outros.includes(part));
  return parts
    .filter((part) => isEndless(part.animation))
    .flatMap((loop) => {
      const isNamesake = (part: Part) => part !== loop && stemOf(part) === stemOf(loop);
      const intro = intros.find((part) => part.next === loop.id && isNamesake(part));
      const outro = outros.find(isNamesake);
      const isChain = wordsOf(loop).includes('loop') ? intro || outro : intro && outro;
      return isChain ? { first: intro ?? loop, loop, outro } : [];
    });
}

/** `loops` are those that may stand or move whatever they are called, the likelier first. */
function guessRoles(parts: Part[], loops: Part[]): { standing?: Part; moving?: Part } {
  const standing = namedLike(parts, STANDING_WORDS);
  const moving = namedLike(
    parts.filter((part) => part !== standing),
    MOVING_WORDS,
  );
  if (standing || moving) return { standing, moving };
  // Names such as "row 1" say nothing, but sheets tend to begin with standing and then moving.
  return parts.length === 1 ? { moving: loops[0] } : { standing: loops[0], moving: loops[1] };
}

/** A character covers about its own height in a second at a walk, and twice that at a run. */
function guessSpeed(project: Project, part: Part | undefined): number {
  const sprite = spritesById(project).get(part?.animation.frames[0]?.poses[0].sprite ?? '')?.sprite;
  const heights = part && wordsOf(part).some((word) => /^(run|sprint)/.test(word)) ? 2.5 : 1.5;
  return 5 * Math.ceil(((sprite?.ink[3] || 32) * heights) / 5);
}

export function controlsOf(project: Project, set: AnimationSet): Controls {
  const { playtest } = set;
  const parts = partsOf(project, set);
  const chains = chainsIn(parts);
  const chainOf = (part: Part) => chains.find(({ first }) => first === part);
  const followers = new Set(chains.flatMap(({ loop, outro }) => [loop, outro]));
  const starters = parts.filter((part) => chainOf(part) || !followers.has(part));
  const isInitial = ({ id }: Part) => Number(id === initialEntry(set)?.id);
  const loops = starters.filter((part) => !chainOf(part) && (isEndless(part.animation) || parts.length === 1));

  const guessed = guessRoles(
    starters,
    loops.sort((a, b) => isInitial(b) - isInitial(a)),
  );
  const [standing, moving] = (['standing', 'moving'] as const).map((role) =>
    playtest[role] === undefined ? guessed[role] : findById(parts, playtest[role] ?? undefined),
  );
  const guessedKeys = starters
    .filter((part) => part !== standing && part !== moving)
    .slice(0, NUMBER_KEYS.length)
    .map((part, index): Binding => {
      const chain = chainOf(part);
      // Imported attacks tend to loop. Held, a loop plays once for a tap.
      const hold = chain !== undefined || isEndless(part.animation);
      return {
        key: NUMBER_KEYS[index],
        entry: part.id,
        hold,
        ...(chain?.outro && { release: chain.outro.id }),
      };
    });

  return {
    standing: standing?.id,
    moving: moving?.id,
    speed: playtest.speed ?? guessSpeed(project, moving ?? standing ?? parts[0]),
    keys: playtest.keys ?? guessedKeys,
    isTopDown: parts.some(({ animation }) =>
      animation.facings.some(({ name }) => isVertical(name) || name.includes('-')),
    ),
    looksLeft: playtest.looksLeft,
  };
}
