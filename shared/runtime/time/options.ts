/** Each list has its default first. The blob stores a position in the list, so they may only grow at the end. */
export const ORDERS = ['forward', 'reverse'] as const;
export const STYLES = ['loop', 'pingpong', 'mirror'] as const;
export const FILLS = ['both', 'forwards', 'backwards', 'none'] as const;

/** Clockwise from the right, 45° apart, with y running down. */
export const FACINGS = ['right', 'down-right', 'down', 'down-left', 'left', 'up-left', 'up', 'up-right'] as const;

export type Order = (typeof ORDERS)[number];
export type Style = (typeof STYLES)[number];
export type Fill = (typeof FILLS)[number];
export type Facing = (typeof FACINGS)[number];

/** How an animation's frames are laid out in time. Times are in milliseconds. */
export interface TimeOptions {
  /** The frame order of cycle 0. */
  order: Order;
  /** `loop`: 0 1 2 · 0 1 2. `pingpong`: 0 1 2 · 1 0. `mirror`: 0 1 2 · 2 1 0. */
  style: Style;
  /** The number of cycles, or `Infinity`. Setting it clears `repeatFor`. */
  repeat: number;
  /** Instead of `repeat`: how long to play after the delay. */
  repeatFor?: number;
  /** Before cycle 0. */
  delay: number;
  /** Between cycles. */
  gap: number;
  /** Whether the sprite is visible during the delay (`backwards`) and once completed (`forwards`). */
  fill: Fill;
}

const OPTION_NAMES = ['order', 'style', 'repeat', 'repeatFor', 'delay', 'gap', 'fill'] as const;

/** `base` with what `changes` defines. Of `repeat` and `repeatFor`, the one set last holds. */
export function mergeOptions<Base extends Partial<TimeOptions>>(base: Base, changes: Partial<TimeOptions>): Base {
  const merged: Record<string, unknown> = { ...base };
  if (changes.repeat !== undefined) merged.repeatFor = undefined;
  if (changes.repeatFor !== undefined) merged.repeat = Infinity;
  for (const name of OPTION_NAMES) if (changes[name] !== undefined) merged[name] = changes[name];
  return merged as Base;
}
