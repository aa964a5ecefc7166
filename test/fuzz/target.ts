import assert from 'node:assert/strict';
import { UserError } from '../../shared/base/errors.ts';
import type { Random } from './mutate.ts';

export interface Target {
  name: string;
  /** Its part of the cases, against the other targets'. Slow targets have less. */
  share: number;
  make(random: Random): Uint8Array;
  /** Whether the input was accepted. Throws unless it was refused properly, or gave a valid result. */
  check(input: Uint8Array): boolean | Promise<boolean>;
}

/** The result, or undefined after a `UserError` that says something. Anything else that is thrown goes on. */
export async function unlessRefused<Result>(read: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    assert.doesNotMatch(error.message, /\b(undefined|NaN)\b|\[object /);
    assert.match(error.message, /\.$/);
    return undefined;
  }
}

/** The same bytes, at an odd place among others. A parser that reads past either end gives another result for them. */
export function amongOtherBytes(input: Uint8Array): Uint8Array {
  const buffer = new Uint8Array(input.length + 67).fill(0xa5);
  buffer.set(input, 3);
  return buffer.subarray(3, 3 + input.length);
}

/** A typed array answers a read out of range with undefined, which arithmetic turns into NaN. */
export function assertWhole(value: unknown, what: string): void {
  if (value === undefined || (typeof value === 'number' && !Number.isFinite(value))) assert.fail(`${what} is ${value}`);
  if (typeof value === 'object') for (const key in value) assertWhole(value[key], key);
}
