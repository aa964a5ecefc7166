/** A journal is two lines of JSON: a heading, and the project with its links absolute. */
import { z } from 'zod';
import { parseJson } from '../../../shared/base/json.ts';
import { decodeText } from '../../../shared/base/text.ts';
import type { ProjectUpdate } from '../../../shared/host/project-mirror.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { readBytes } from '../files.ts';

const headingSchema = z.object({
  path: z.string().nullable(),
  /** The version of the project file that the unsaved work is based on. */
  version: z.string().nullable(),
  /** The art that the project linked. Restoring gives access to no other, and to this only as opening would. */
  linked: z.array(z.string()),
  editedAt: z.number().optional(),
  /** As in the request `writeJournal`. */
  base: z.string().optional(),
  /** The folder that `flipbake edit` served, if that wrote the journal. */
  root: z.string().optional(),
  /** Those of `linked` that the user had chosen since the last save. */
  chosen: z.array(z.string()).optional(),
});
export type JournalHeading = z.output<typeof headingSchema>;

const COMMA = Buffer.from(',');
const listOf = (items: Uint8Array[]) => items.flatMap((item, index) => (index > 0 ? [COMMA, item] : [item]));

/**
 * `rest` is the project's JSON without its sources and animations, which come as separate, already encoded JSON values.
 */
export function journalBytes(heading: JournalHeading, rest: string, sources: Uint8Array[], animations: Uint8Array[]) {
  return Buffer.concat([
    Buffer.from(`${JSON.stringify(heading)}\n{"sources":[`),
    ...listOf(sources),
    Buffer.from('],"animations":['),
    ...listOf(animations),
    Buffer.from(`],${rest.slice(1)}\n`),
  ]);
}

/** Returns undefined if the journal is damaged or missing. */
export async function readJournal(file: string) {
  try {
    const bytes = await readBytes(file);
    const end = bytes.indexOf('\n'.charCodeAt(0));
    const heading = headingSchema.parse(parseJson(decodeText(bytes.subarray(0, end), file)));
    return { ...heading, content: bytes.subarray(end + 1) };
  } catch {
    return undefined;
  }
}

export type Journal = NonNullable<Awaited<ReturnType<typeof readJournal>>>;

/** The names of a journal's animations, and of those that were edited. `animations` is null if it is damaged. */
export function animationsIn(journal: Journal | undefined): { animations: string[] | null; changed: string[] } {
  try {
    const { content, base } = journal as Journal;
    const { sources, animations } = parseProject(content, '/journal');
    const kept = base === undefined ? undefined : new Set((JSON.parse(base) as ProjectUpdate).items);
    const names = animations.map(({ name }) => name);
    return { animations: names, changed: names.filter((_, index) => kept && !kept.has(sources.length + index)) };
  } catch {
    return { animations: null, changed: [] };
  }
}
