/** The plain values that the rest of the schema is made of. */
import { z } from 'zod';
import { MAX_IMAGE_SIDE } from '../../base/limits.ts';
import { basename } from '../../base/path.ts';
import { FACINGS } from '../../runtime/time/options.ts';
import { list } from '../declarations.ts';
import { MAX_COORDINATE, MAX_NAME_LENGTH, MAX_OPTION_MS } from '../limits.ts';

/** The least number of milliseconds that rounds to a tick. */
const SHORTEST_MS = 0.001;

export const id = z.string().min(1);
export const path = z.string().min(1).describe('Relative to the project file, with forward slashes.');
export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #ff00ff');
export const pixels = z.int().min(0).max(MAX_IMAGE_SIDE);
export const extent = z.int().min(1).max(MAX_IMAGE_SIDE);
export const pixelPair = z.tuple([pixels, pixels]);
export const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
export const position = z.tuple([coordinate, coordinate]);
export const share = z.number().min(0).max(1);
export const pause = z.number().min(0, 'cannot be negative').max(MAX_OPTION_MS, 'must be at most a year');
export const length = z.number().min(SHORTEST_MS, 'must be more than 0 ms');
export const value = z.union([z.string(), z.number(), z.boolean()], 'must be text, a number, true or false');
export const facing = z.enum(FACINGS);
export const dismissed = (words: string) =>
  list(z.string().normalize('NFC')).optional().describe(`Warnings not to give: ${words}.`);

export const name = z
  .string()
  .normalize('NFC')
  .min(1, 'cannot be empty')
  .max(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`)
  .refine(
    (text) => !/[\p{Cc}\p{Surrogate}]/u.test(text),
    'cannot hold a line break, a tab or another control character',
  );

export const sheetLabel = ({ path }: { path: string }) => `sheet "${basename(path)}"`;

export const boxFields = {
  name,
  x: coordinate,
  y: coordinate,
  width: coordinate.positive(),
  height: coordinate.positive(),
};
