/** What every contender plays, and the right answers, worked out with nothing of any contender. */
import { Dice } from '../../support/generated-sheets-art.ts';

export const STEP_MS = 16.667;
const CLIP_COUNT = 16;
const FRAMES_A_CLIP = 8;

export interface Instance {
  clip: number;
  /** Where it starts, in whole ms. */
  phase: number;
  style: 'loop' | 'pingpong' | 'mirror';
  speed: number;
  direction: 'forward' | 'backward';
}

/** Each clip's frame durations: whole ms from 50 to 200. */
export const CLIPS: number[][] = (() => {
  const dice = new Dice(1);
  const duration = () => dice.whole(50, 200);
  return Array.from({ length: CLIP_COUNT }, () => Array.from({ length: FRAMES_A_CLIP }, duration));
})();

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Plain instances loop forward at speed 1. Mixed ones take any style, either direction and a speed from 0.5 to 1.5. */
export function makeInstances(count: number, isMixed: boolean): Instance[] {
  const dice = new Dice(2);
  return Array.from({ length: count }, () => {
    const clip = dice.whole(0, CLIP_COUNT - 1);
    const phase = dice.whole(0, sum(CLIPS[clip]) - 1);
    if (!isMixed) return { clip, phase, style: 'loop', speed: 1, direction: 'forward' };
    const style = dice.pick(['loop', 'pingpong', 'mirror'] as const);
    return {
      clip,
      phase,
      style,
      speed: dice.between(0.5, 1.5),
      direction: dice.pick(['forward', 'backward'] as const),
    };
  });
}

const RISING = [...CLIPS[0].keys()];
const PERIODS = {
  loop: RISING,
  mirror: [...RISING, ...RISING.toReversed()],
  pingpong: [...RISING, ...RISING.toReversed().slice(1, -1)],
};

function frameAt({ clip, style }: Instance, position: number): number {
  const period = sum(PERIODS[style].map((frame) => CLIPS[clip][frame]));
  let left = position - period * Math.floor(position / period);
  for (const frame of PERIODS[style]) {
    left -= CLIPS[clip][frame];
    if (left < 0) return frame;
  }
  return PERIODS[style][0];
}

/** Sums of steps round differently in each engine, so this close to a change of frame either side is right. */
const SLACK_MS = 0.01;

export function isRightFrame(instance: Instance, ms: number, frame: number): boolean {
  const position = instance.phase + ms * instance.speed * (instance.direction === 'forward' ? 1 : -1);
  return frame === frameAt(instance, position - SLACK_MS) || frame === frameAt(instance, position + SLACK_MS);
}

/** As `isRightFrame`, where each clip plays once, forward, and hands over to the next. */
export function isRightInRing(instance: Instance, ms: number, frame: number): boolean {
  let { clip, phase } = instance;
  while (phase + ms * instance.speed >= sum(CLIPS[clip])) {
    phase -= sum(CLIPS[clip]);
    clip = (clip + 1) % CLIP_COUNT;
  }
  return isRightFrame({ ...instance, clip, phase }, ms, frame);
}

export interface Contender {
  step(ms: number): void;
  /** Left out by the floor, which shows nothing. */
  frameOf?(index: number): number;
}
