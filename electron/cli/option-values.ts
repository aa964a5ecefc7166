/** Parsers for the values of flags. An invalid value is a usage error. */
import { InvalidArgumentError } from 'commander';
import { MAX_IMAGE_SIDE } from '../../shared/base/limits.ts';
import { isProjectPath } from '../../shared/project/paths.ts';
import { PROJECT_EXTENSION } from '../../shared/project/schema.ts';

export type Pair = [number, number];

function parsePair(text: string, separator: RegExp, isValid: (value: number) => boolean, expected: string): Pair {
  const values = text.split(separator).map((part) => (/^\s*\d+(\.\d+)?\s*$/.test(part) ? Number(part) : Number.NaN));
  if (values.length > 2 || !values.every((value) => isValid(value) && value <= MAX_IMAGE_SIDE)) {
    throw new InvalidArgumentError(`Give ${expected}.`);
  }
  return [values[0], values[1] ?? values[0]];
}

const TIMES = /[x×]/i;

export const parseCellSize = (text: string) =>
  parsePair(text, TIMES, (value) => value >= 1, `a width and height from 1 to ${MAX_IMAGE_SIDE}, such as 32x32`);

export const parseCellCount = (text: string) =>
  parsePair(text, TIMES, (value) => Number.isInteger(value) && value >= 1, 'whole columns and rows, such as 8x4');

export const parsePixels = (text: string) => parsePair(text, /,/, Number.isInteger, 'whole pixels as X,Y, such as 1,1');

export function parseProjectName(text: string): string {
  if (!isProjectPath(text)) throw new InvalidArgumentError(`Give a name that ends in ${PROJECT_EXTENSION}.`);
  return text;
}

export const wholeUpTo =
  (most: number, least = 0) =>
  (text: string) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return Number(text);
  };

export function parseColor(text: string): string {
  if (text === 'none') return text;
  const digits = /^#?([0-9a-f]{6})$/i.exec(text)?.[1];
  if (!digits) throw new InvalidArgumentError("Give a colour such as '#ff00ff'.");
  return `#${digits.toLowerCase()}`;
}

export function parseRate(text: string): number {
  const rate = Number(text);
  if (!(rate >= 0.001 && rate <= 1000)) throw new InvalidArgumentError('Give a rate from 0.001 to 1000, such as 12.');
  return rate;
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a port from 0 to 65535.');
  return Number(text);
}

export interface NamedFile {
  name: string;
  file: string;
}

/** For a flag that may be repeated, and takes such a value as `example`. */
export const namedFiles =
  (example: string) =>
  (text: string, earlier: NamedFile[] = []): NamedFile[] => {
    const [, name, file] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (!name?.trim()) throw new InvalidArgumentError(`Give a name and a file, such as ${example}.`);
    return [...earlier, { name, file }];
  };
