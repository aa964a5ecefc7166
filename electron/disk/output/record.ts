/** A record is a hidden file in an output folder. It says which project wrote which files, and what they then held. */
import { createHash } from 'node:crypto';
import { lstat } from 'node:fs/promises';
import { z } from 'zod';
import { isEqual } from '../../../shared/base/equality.ts';
import { parseJson } from '../../../shared/base/json.ts';
import { basename } from '../../../shared/base/path.ts';
import { decodeText } from '../../../shared/base/text.ts';
import type { FileToWrite } from '../atomic-write.ts';
import { readBytes } from '../files.ts';

export const isPlainName = (name: string) => name === basename(name) && !/^\.|[\\:\0]|^$/.test(name);

const entrySchema = z.object({
  name: z.string(),
  /** The files of a group are replaced and removed together. */
  group: z.string(),
  /** From `ownerName`. It is left out for a file that is no one project's. */
  project: z.string().optional(),
  /** The folder, from the project's, if it was written to as the project's `output`. */
  output: z.string().optional(),
  sha256: z.string(),
  /** A page's fingerprint, which outlasts a PNG optimiser. */
  fingerprint: z.string().optional(),
});
export type Entry = z.output<typeof entrySchema>;

const recordSchema = z.object({ files: z.array(entrySchema) });

/** Git tells text in the same way, when it decides whether to change a file's line ends. */
const isText = (bytes: Uint8Array) => !bytes.subarray(0, 8000).includes(0);

/** The line ends of a text file do not count. */
export function hashOf(bytes: Uint8Array): string {
  const hash = createHash('sha256');
  if (!isText(bytes)) return hash.update(bytes).digest('hex');
  return hash.update(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n'), 'latin1').digest('hex');
}

/** The bytes of a regular file, `other` for a link or a folder, and undefined if nothing is there. */
export async function plainFileAt(path: string): Promise<Uint8Array | 'other' | undefined> {
  const info = await lstat(path).catch(() => undefined);
  return info && (info.isFile() ? readBytes(path) : 'other');
}

/** The text, or both of its versions if git has left a conflict in it. */
function versionsOf(text: string): string[] {
  const lines = { '<': [] as string[], '=': [] as string[], '|': [] as string[] };
  let side = '>';
  for (const line of text.split('\n')) {
    if (/^([<|=>])\1{6}/.test(line)) side = line[0];
    else for (const [key, kept] of Object.entries(lines)) if (side === '>' || side === key) kept.push(line);
  }
  return [...new Set([lines['<'].join('\n'), lines['='].join('\n')])];
}

/** A record with a conflict lists the files of both branches. A damaged one lists none. */
export function parseRecord(bytes: Uint8Array | 'other' | undefined, isName = isPlainName): Entry[] {
  if (!(bytes instanceof Uint8Array)) return [];
  try {
    const texts = versionsOf(decodeText(bytes, 'A record'));
    const entries = texts.flatMap((text) => recordSchema.parse(parseJson(text)).files);
    return entries.every(({ name }) => isName(name)) ? entries : [];
  } catch {
    return [];
  }
}

/** The write that makes the record at `path` list `entries`. There is none if its `earlier` entries are the same. */
export function recordWrites(path: string, entries: readonly Entry[], earlier: readonly Entry[] = []): FileToWrite[] {
  const files = [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
  files.sort((a, b) => (a.name < b.name ? -1 : 1));
  return isEqual(files, earlier) ? [] : [{ path, content: `${JSON.stringify({ files }, null, 2)}\n` }];
}
