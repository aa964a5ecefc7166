/** The character's height above the ground, under gravity. Any split of a step gives the same arc. */

import type { Physics } from './jump-controls.ts';

/** A drop of less than this share of a jump is only the bob of a step. */
const LEAST_FALL = 0.1;

export class Flight {
  /** In pixels of art. */
  height = 0;
  /** Whether it has jumped or dropped, and has yet to land. */
  isAirborne = false;
  /** Upward, in pixels of art a second. */
  #velocity = 0;

  get isRising(): boolean {
    return this.#velocity > 0;
  }

  jump({ height, gravity }: Physics): void {
    this.#velocity = Math.sqrt(2 * gravity * height);
    this.isAirborne = true;
  }

  /** A move's own motion takes the place of gravity. */
  lift(by: number): void {
    this.#velocity = 0;
    this.height = Math.max(0, this.height + by);
    this.isAirborne &&= this.height > 0;
  }

  fall(ms: number, { height, gravity }: Physics): void {
    this.isAirborne ||= this.height > LEAST_FALL * height;
    const seconds = ms / 1000;
    this.height += (this.#velocity - (gravity * seconds) / 2) * seconds;
    this.#velocity -= gravity * seconds;
    if (this.isAirborne && (this.height > 0 || this.isRising)) return;
    this.height = this.#velocity = 0;
    this.isAirborne = false;
  }
}
