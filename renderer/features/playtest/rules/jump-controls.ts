/** How a set jumps: what its project says, and a guess at whatever that leaves out. */

import { hasWord, type ResolvedEntry } from '../../../../shared/project/chains.ts';
import type { Binding, Playtest, Project } from '../../../../shared/project/schema.ts';
import { totalTicks } from '../../../../shared/project/timing.ts';
import { clamp, toMs } from '../../../../shared/runtime/time/ticks.ts';
import { inksFacing } from '../../../core/playback/inks.ts';
import { chosenOr, namedLike } from './entries.ts';

export type JumpPhase = 'rising' | 'falling' | 'landing';

/** The phases give entries' ids. Without `falling`, the rising animation lasts until the ground. */
export interface Jump extends Partial<Record<JumpPhase, string>> {
  /** The keys that jump. The first is the one on show. */
  keys: string[];
  /** How far its drawings leave the ground by themselves, in pixels of art. */
  drawnRise: number;
}

export interface Physics {
  /** Of a jump, in pixels of art. */
  height: number;
  /** In pixels of art a second, each second. */
  gravity: number;
}

const JUMPS = /^(jump|jumping|leap|hop)$/;
const RISES = /^(rise|rising|ascend)$/;
const FALLS = /^(fall|falling|descend)$/;
const LANDS = /^(land|landing)$/;
const IS_ANOTHER_MOVE = /^(attack|atk|kick|punch|slash|shoot|hurt|hit|die|death|dead|wall|double)$/;

function guessRising(entries: ResolvedEntry[]): ResolvedEntry | undefined {
  const isLater = (entry: ResolvedEntry) => [FALLS, LANDS, /^(down|end|outro)$/].some((word) => hasWord(entry, word));
  const early = entries.filter((entry) => !isLater(entry));
  const firsts = early.filter((entry) => !early.some(({ next }) => next === entry.id));
  return namedLike(firsts, [JUMPS, RISES]);
}

/** `candidates` are the entries that may be guessed. Only a set that rises is guessed to fall, since a fall may be a death. */
export function jumpEntriesOf(playtest: Playtest, entries: ResolvedEntry[], candidates: ResolvedEntry[]) {
  const plain = candidates.filter((entry) => !hasWord(entry, IS_ANOTHER_MOVE));
  const rising = chosenOr(entries, playtest.rising, guessRising(plain));
  if (!rising) return undefined;
  const others = plain.filter((entry) => entry !== rising);
  const ofJump = others.filter((entry) => hasWord(entry, JUMPS));
  const guess = (word: RegExp, afterJump: RegExp) => namedLike(others, [word]) ?? namedLike(ofJump, [afterJump]);
  return {
    rising,
    falling: chosenOr(entries, playtest.falling, guess(FALLS, /^down$/)),
    landing: chosenOr(entries, playtest.landing, guess(LANDS, /^(end|outro)$/)),
  };
}

/** Seconds in the air. */
export const airTimeOf = ({ height, gravity }: Physics) => Math.sqrt((8 * height) / gravity);

const AIR_TIME = { least: 0.5, usual: 0.7, most: 1 };

/** Of a figure's height: feet that rise less are only tucked in, and gravity always lifts it this far. */
const LEAST_RISE = 1 / 4;

/** How much higher than its lowest drawing the highest drawing of a jump ends. */
export function drawnRiseOf(project: Project, jump: ReturnType<typeof jumpEntriesOf>, figureHeight: number): number {
  const inks = [jump?.rising, jump?.falling].flatMap((entry) => (entry ? inksFacing(project, entry.animation) : []));
  const rises = inks.map(({ y, height }) => -y - height);
  const rise = Math.max(0, ...rises) - Math.max(0, Math.min(...rises));
  return rise > LEAST_RISE * figureHeight ? rise : 0;
}

/**
 * The character jumps its own height, including what is drawn. A jump that is one animation stays up for about as long
 * as that plays.
 */
export function physicsOf(
  playtest: Playtest,
  jump: ReturnType<typeof jumpEntriesOf>,
  figureHeight: number,
  drawnRise: number,
): Physics {
  const usual = Math.max(figureHeight - drawnRise, Math.ceil(LEAST_RISE * figureHeight));
  const height = playtest.jumpHeight ?? usual;
  const whole = jump && !jump.falling && !jump.rising.next ? jump.rising.animation : undefined;
  const seconds = whole ? clamp(toMs(totalTicks(whole.frames)) / 1000, AIR_TIME.least, AIR_TIME.most) : AIR_TIME.usual;
  return { height, gravity: playtest.gravity ?? 10 * Math.ceil((8 * usual) / seconds ** 2 / 10) };
}

/** The first of `wanted` that plays nothing. Seen from the side, Up jumps too, since it cannot be bound. */
export function jumpKeysOf(bindings: Binding[], wanted: string[], isTopDown: boolean): string[] {
  const free = ['Space', ...(isTopDown ? wanted : [])].find((key) => !bindings.some((bound) => bound.key === key));
  return [free ?? [], isTopDown ? [] : 'Up'].flat();
}
