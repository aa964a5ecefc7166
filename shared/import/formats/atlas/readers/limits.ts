/** Limits that stop a description before it exhausts the memory. `docs/reference/limits.md` states them. */
import { broken } from '../wording.ts';

/** Twice what an atlas with the most frames allowed needs. */
export const MAX_VALUES = 3_000_000;
const MAX_LINES = 1_000_000;

/** Each line without the spaces round it, whatever the line endings. */
export function trimmedLines(text: string, file: string): string[] {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw broken(file, `it has more than ${MAX_LINES} lines`);
  return lines.map((line) => line.trim());
}
