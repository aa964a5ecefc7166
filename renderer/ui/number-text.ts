/** Numbers as people type and read them. */

import { UserError } from '../../shared/base/errors.ts';
import type { Value } from '../../shared/runtime/index.ts';

const NUMBER_THEN_UNIT = /^([+-]?(?:\d+[.,]?\d*|[.,]\d+))\s*([^\d\s.,]*)$/;

/** Splits "0,2 s" into 0.2 and "s". A comma is a decimal point. Undefined if the text is no number. */
export function readQuantity(text: string): { amount: number; unit: string } | undefined {
  const match = NUMBER_THEN_UNIT.exec(text.normalize('NFKC').trim().toLowerCase().replace('−', '-'));
  return match ? { amount: Number(match[1].replace(',', '.')), unit: match[2] } : undefined;
}

export interface NumberRule {
  min?: number;
  max?: number;
  whole?: boolean;
  /** What may follow the number. The first is shown after it, and `%` divides it by 100. */
  units?: string[];
}

/** Throws a `UserError` that says what to type instead. */
export function parseNumber(text: string, { min = -Infinity, max = Infinity, whole, units = [] }: NumberRule): number {
  const quantity = readQuantity(text);
  if (!quantity || (quantity.unit !== '' && !units.some((unit) => unit.trim() === quantity.unit))) {
    throw new UserError(text.trim() === '' ? 'Type a number.' : `“${text.trim()}” is not a number.`);
  }
  const amount = quantity.unit === '%' ? quantity.amount / 100 : quantity.amount;
  if (whole && !Number.isInteger(amount)) throw new UserError('It must be a whole number.');
  if (amount < min) throw new UserError(`It must be at least ${min}.`);
  if (amount > max) throw new UserError(`It must be at most ${max}.`);
  return amount + 0;
}

/** Formats a number with at most `decimals` decimals, and no trailing zeros. */
export function showNumber(value: number, decimals = 3): string {
  return String(Number(value.toFixed(decimals)));
}

/** A number with more digits than this before its point would lose some. */
const LARGEST_VALUE = 1e15;

/** A marker's payload or a box's value: a number, true or false, or else text. Quotes make anything text. */
export function parseValue(typed: string): Value {
  const text = typed.trim();
  if (text === 'true' || text === 'false') return text === 'true';
  const quantity = readQuantity(text);
  if (quantity?.unit === '' && Math.abs(quantity.amount) < LARGEST_VALUE) return quantity.amount + 0;
  // This is how `showValue` writes a tiny number.
  if (/^-?\d(\.\d+)?e-\d\d?$/.test(text)) return Number(text);
  return /^"(.*)"$/s.exec(text)?.[1] ?? text;
}

/** Formats a value so that `parseValue` reads it back the same. Text is always quoted, so it never looks like a number. */
export function showValue(value: Value): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}
