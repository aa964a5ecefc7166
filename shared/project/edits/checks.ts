import type { z } from 'zod';
import { UserError } from '../../base/errors.ts';
import type { Animation } from '../schema.ts';
import { plainWording } from '../schema-wording.ts';
import { timingProblem } from '../timing.ts';

/** Returns `value` if it fits the schema. Otherwise throws a `UserError` whose sentence starts with `subject`. */
export function checked<Schema extends z.ZodType>(subject: string, schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: plainWording });
  if (!result.success) throw new UserError(`${subject} ${result.error.issues[0].message}.`);
  return result.data;
}

/** Call after any change to an animation's frames or options. */
export function checkTiming(animation: Animation): void {
  const problem = timingProblem(animation);
  if (problem) throw new UserError(`With this change "${animation.name}" ${problem}.`);
}

/** Rounds to a thousandth of a pixel, so that floating-point noise does not reach the file. */
export function roundCoordinate(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}
