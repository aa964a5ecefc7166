/** How a set is played: what its project says, and a guess at whatever that leaves out. */

import { chainsIn, hasWord, type ResolvedEntry, resolveEntries } from '../../../../shared/project/chains.ts';
import { effectIdsIn } from '../../../../shared/project/effects.ts';
import { isVertical } from '../../../../shared/project/facings.ts';
import { initialEntry, spritesById } from '../../../../shared/project/queries.ts';
import type { AnimationSet, Binding, Project } from '../../../../shared/project/schema.ts';
import { isEndless } from '../../../../shared/project/timing.ts';
import { chosenOr, namedLike } from './entries.ts';
import { drawnRiseOf, type Jump, jumpEntriesOf, jumpKeysOf, type Physics, physicsOf } from './jump-controls.ts';
import { speedOfMotion } from './travel.ts';

/** Animations are given by their entries' ids. */
export interface Controls {
  /** Without one, the character holds the first frame of `moving`, or else of the set's initial animation. */
  standing?: string;
  /** Without one, the standing animation plays while the character moves. */
  moving?: string;
  /** Pixels of art a second. */
  speed: number;
  /** Whether the speed is that of the moving animation's motion. */
  hasOwnSpeed: boolean;
  /** Undefined for a set that has no rising animation. */
  jump?: Jump;
  physics: Physics;
  keys: Binding[];
  /** Left out, it is guessed for each animation. */
  attackBox?: string;
  /** Whether the set is seen from above, so that up and down steer too. */
  isTopDown: boolean;
  looksLeft: boolean;
}

const NUMBER_KEYS = [...'1234567890'];
/** In the order that they are assigned to new bindings. */
export const BINDABLE_KEYS = [...NUMBER_KEYS, ...'QWERTYUIOPASDFGHJKLZXCVBNM', 'Space', 'Enter'];

/** The more likely patterns come first. */
const STANDING_WORDS = [/^idl(e|ing)$/, /^(stand|standing|stance|rest|wait|breathe?)$/];
const MOVING_WORDS = [/^walk(ing|cycle)?$/, /^run(ning|cycle)?$/, /^(move|moving|jog|sprint|fly|flying|swim|crawl)$/];

/** `loops` are the candidates to use if no name matches, with the most likely first. */
function guessRoles(
  entries: ResolvedEntry[],
  loops: ResolvedEntry[],
): { standing?: ResolvedEntry; moving?: ResolvedEntry } {
  const standing = namedLike(entries, STANDING_WORDS);
  const moving = namedLike(
    entries.filter((entry) => entry !== standing),
    MOVING_WORDS,
  );
  if (standing || moving) return { standing, moving };
  // Names such as "row 1" say nothing, but sheets tend to begin with standing and then moving.
  return entries.length === 1 ? { moving: loops[0] } : { standing: loops[0], moving: loops[1] };
}

function heightOf(project: Project, entry: ResolvedEntry | undefined): number {
  return spritesById(project).get(entry?.animation.frames[0]?.poses[0].sprite ?? '')?.sprite.ink[3] || 32;
}

/** A character covers about its own height in a second at a walk, and twice that at a run. */
function guessSpeed(project: Project, entry: ResolvedEntry | undefined): number {
  const heights = entry && hasWord(entry, /^(run|sprint)/) ? 2.5 : 1.5;
  return 5 * Math.ceil((heightOf(project, entry) * heights) / 5);
}

export function controlsOf(project: Project, set: AnimationSet): Controls {
  const { playtest } = set;
  const entries = resolveEntries(project, set);
  const chains = chainsIn(entries);
  const chainOf = (entry: ResolvedEntry) => chains.find(({ first }) => first === entry);
  const followers = new Set(chains.flatMap(({ loop, outro }) => [loop, outro]));
  const effectIds = effectIdsIn(entries.map(({ animation }) => animation));
  const acts = entries.filter(({ animation }) => !effectIds.has(animation.id));
  const starters = acts.filter((entry) => chainOf(entry) || !followers.has(entry));
  const isInitial = ({ id }: ResolvedEntry) => Number(id === initialEntry(set)?.id);
  const loops = starters.filter((entry) => !chainOf(entry) && (isEndless(entry.animation) || acts.length === 1));

  const guessed = guessRoles(
    starters,
    loops.sort((a, b) => isInitial(b) - isInitial(a)),
  );
  const [standing, moving] = (['standing', 'moving'] as const).map((role) =>
    chosenOr(entries, playtest[role], guessed[role]),
  );
  const jump = jumpEntriesOf(
    playtest,
    entries,
    acts.filter((entry) => entry !== standing && entry !== moving),
  );
  const taken = [standing, moving, ...Object.values(jump ?? {})];
  const guessedKeys = starters
    .filter((entry) => !taken.includes(entry))
    .slice(0, NUMBER_KEYS.length)
    .map((entry, index): Binding => {
      const chain = chainOf(entry);
      // Imported attacks often loop. With `hold`, a tap plays such a loop only once.
      const hold = chain !== undefined || isEndless(entry.animation);
      return {
        key: NUMBER_KEYS[index],
        entry: entry.id,
        hold,
        ...(chain?.outro && { release: chain.outro.id }),
      };
    });

  const keys = playtest.keys ?? guessedKeys;
  const isTopDown = entries.some(({ animation }) =>
    animation.facings.some(({ name }) => isVertical(name) || name.includes('-')),
  );
  const ownSpeed = moving && speedOfMotion(moving.animation, isTopDown);
  const figureHeight = heightOf(project, standing ?? moving ?? entries[0]);
  const drawnRise = drawnRiseOf(project, jump, figureHeight);

  return {
    standing: standing?.id,
    moving: moving?.id,
    speed: ownSpeed || (playtest.speed ?? guessSpeed(project, moving ?? standing ?? entries[0])),
    hasOwnSpeed: Boolean(ownSpeed),
    jump: jump && {
      rising: jump.rising.id,
      falling: jump.falling?.id,
      landing: jump.landing?.id,
      keys: jumpKeysOf(keys, ['J', ...BINDABLE_KEYS], isTopDown),
      drawnRise,
    },
    physics: physicsOf(playtest, jump, figureHeight, drawnRise),
    keys,
    attackBox: set.opponent?.attackBox,
    isTopDown,
    looksLeft: playtest.looksLeft,
  };
}
