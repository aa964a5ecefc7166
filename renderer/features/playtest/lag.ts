/** Turns the display's frames into the steps of a game that runs slowly, or stalls. No time is dropped. */

export type Lag = '60' | '30' | '10' | 'stalls';

/** A step longer than this would be felt as a hitch. */
export const LATE_MS = 50;

/** Display frames are never quite even, so one that is this early counts as on time. */
const SLACK_MS = 3;
const STALL = { chance: 1 / 45, leastMs: 200, mostMs: 700 };

export class Stepper {
  readonly #random: () => number;
  #pendingMs = 0;
  #dueInMs = 0;

  constructor(random = Math.random) {
    this.#random = random;
  }

  /** Takes a display frame's time. Returns the step to make now, or 0 if the game is still busy. */
  advance(ms: number, lag: Lag): number {
    this.#pendingMs += ms;
    this.#dueInMs -= ms;
    if (this.#dueInMs > SLACK_MS) return 0;
    const interval = this.#intervalFor(lag);
    // Carrying the lateness over keeps the step rate right at any refresh rate.
    this.#dueInMs = Math.max(this.#dueInMs, -interval / 2) + interval;
    const step = this.#pendingMs;
    this.#pendingMs = 0;
    return step;
  }

  #intervalFor(lag: Lag): number {
    if (lag !== 'stalls') return 1000 / Number(lag);
    const { chance, leastMs, mostMs } = STALL;
    return this.#random() < chance ? leastMs + this.#random() * (mostMs - leastMs) : 1000 / 60;
  }
}
