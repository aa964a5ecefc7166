import { listedNumbers } from '../base/wording.ts';
import type { ShapeLane } from '../project/lanes.ts';
import type { Animation } from '../project/schema.ts';
import type { Facing } from '../runtime/time/options.ts';

/** The kinds of problem, in the order in which they are listed. Only an `error` stops a bake. */
export const CHECKS = [
  'error',
  'jump',
  'seam',
  'cut',
  'empty',
  'short',
  'gap',
  'next',
  'part',
  'point',
  'endless',
  'unlisted',
] as const;
export type Check = (typeof CHECKS)[number];

/** The ids that locate a problem. Each is present only if it is known. */
export interface Place {
  setId?: string;
  entryId?: string;
  skinId?: string;
  partId?: string;
  animationId?: string;
  facing?: Facing;
  frameIds?: string[];
  lane?: ShapeLane;
  sourceId?: string;
  spriteId?: string;
  soundId?: string;
}

export interface Problem extends Place {
  check: Check;
  /** Such as: Frame 3 of "run". */
  subject: string;
  /** The rest of the sentence, such as: jumps 3 px left and back. For an error, it is the bake's whole message. */
  fault: string;
}

const ADVICE: Record<Exclude<Check, 'error'>, string> = {
  jump: 'align it',
  seam: 'align its frames, or play it once',
  cut: 'correct the slicing, or give the art more room',
  empty: 'draw it there too',
  short: 'allow more time',
  gap: 'fill the gap',
  next: 'mend the chain',
  part: 'give it a place on some frame, or delete it',
  point: 'place the point there, or choose another',
  endless: 'play it once',
  unlisted: 'add it to one',
};

/** An error stops a bake, and nobody wants a part that is never seen or an effect that goes wrong. */
export const canDismiss = (check: Check) => !['error', 'part', 'point', 'endless'].includes(check);

export function sentenceOf({ check, subject, fault }: Problem): string {
  return check === 'error' ? fault : `${subject} ${fault}; ${ADVICE[check]}.`;
}

export const nameFacing = ({ name }: Animation, facing?: Facing) => `"${name}"${facing ? ` facing ${facing}` : ''}`;

/** Returns the place and subject for a problem with some frames. `indexes` must be in ascending order. */
export function atFrames(animation: Animation, indexes: readonly number[], facing?: Facing) {
  return {
    animationId: animation.id,
    facing,
    frameIds: indexes.map((index) => animation.frames[index].id),
    subject: `${indexes.length > 1 ? 'Frames' : 'Frame'} ${listedNumbers(indexes)} of ${nameFacing(animation, facing)}`,
  };
}

/** Whether the animation's first frame directly follows its last. */
export const wrapsAround = ({ style, repeat, gap }: Animation) => style === 'loop' && repeat !== 1 && gap === 0;
