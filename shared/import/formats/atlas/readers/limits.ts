/** Limits that stop a description before it exhausts the memory. `docs/reference/limits.md` states them. */
import { UserError } from '../../../../base/errors.ts';
import { MAX_SPRITES } from '../../../../project/limits.ts';
import { broken } from '../wording.ts';

/** Twice what an atlas with the most frames allowed needs. */
export const MAX_VALUES = 3_000_000;
const MAX_LINES = 1_000_000;
/** Enough for about 15,000 frames from Godot or Unity. */
const MAX_MARKS = 500_000;

export function checkFrameCount(count: number, file: string): void {
  if (count > MAX_SPRITES)
    throw new UserError(`${file} has ${count} frames, and the limit is ${MAX_SPRITES}; split it.`);
}

/** Limits a parser's work by counting the `marks` that may start a value. */
export function checkValueCount(text: string, marks: RegExp, file: string): void {
  if (text.split(marks, MAX_MARKS + 1).length > MAX_MARKS) throw broken(file, `it holds more than ${MAX_MARKS} values`);
}

/** Each line without the spaces round it, whatever the line endings. */
export function trimmedLines(text: string, file: string): string[] {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw broken(file, `it has more than ${MAX_LINES} lines`);
  return lines.map((line) => line.trim());
}
