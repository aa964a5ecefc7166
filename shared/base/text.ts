import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { UserError } from './errors.ts';

const decode = (bytes: Uint8Array, fatal: boolean) =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal }).decode(bytes);

/** Reads UTF-8, or UTF-16 with a byte-order mark. Throws a `UserError` about `file` for anything else. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const notText = () =>
    new UserError(`${file} is not UTF-8, nor UTF-16 with a byte-order mark; save it as UTF-8 in a text editor.`);
  let text: string;
  try {
    text = decode(bytes, true);
  } catch {
    throw notText();
  }
  // UTF-16 without a mark, and UTF-32, can decode without an error. They then hold null characters, as no text does.
  if (text.includes('\0')) throw notText();
  return text;
}

/** The start of a file that may not be text at all, for telling its format. It never throws. */
export function peekText(bytes: Uint8Array, byteCount: number): string {
  return decode(bytes.subarray(0, byteCount), false);
}

/** The line, counted from 1, that holds an offset into a text, whatever its line endings. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++;
  return line;
}

/** Ignores case and accents. */
export const searchable = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
