/** The middle value. For an even count it is the greater of the middle two, never their mean. */
export const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** Returns 0 for an empty list. */
export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
