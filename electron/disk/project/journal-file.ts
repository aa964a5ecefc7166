/** A journal is two lines of JSON: a heading, and the project with its links absolute. */
import { z } from 'zod';
import { parseJson } from '../../../shared/base/json.ts';
import { decodeText } from '../../../shared/base/text.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { readBytes } from '../files.ts';

const headingSchema = z.object({
  path: z.string().nullable(),
  /** The version of the project file that the unsaved work is based on. */
  version: z.string().nullable(),
  /** The art that the editor could read when it wrote the journal. Restoring gives access to these files only. */
  linked: z.array(z.string()),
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
    const content = bytes.subarray(end + 1);
    return { ...heading, content, project: parseProject(content, file) };
  } catch {
    return undefined;
  }
}
