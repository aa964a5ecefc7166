/** A journal is two lines of JSON: a heading, and the project with its links absolute. */
import { z } from 'zod';
import { parseProject } from '../../shared/project/file/parse.ts';
import { readBytes } from './files.ts';

const headingSchema = z.object({
  path: z.string().nullable(),
  /** Of the project file that the work began from. */
  version: z.string().nullable(),
  /** What the editor could read at the time, and so may read again. The project's own links earn it nothing. */
  linked: z.array(z.string()),
});
export type JournalHeading = z.output<typeof headingSchema>;

const COMMA = Buffer.from(',');
const listOf = (parts: Uint8Array[]) => parts.flatMap((part, index) => (index > 0 ? [COMMA, part] : [part]));

/** `rest` is the JSON of the project without its sources and animations. Those are JSON too, encoded once and kept. */
export function journalBytes(heading: JournalHeading, rest: string, sources: Uint8Array[], animations: Uint8Array[]) {
  return Buffer.concat([
    Buffer.from(`${JSON.stringify(heading)}\n{"sources":[`),
    ...listOf(sources),
    Buffer.from('],"animations":['),
    ...listOf(animations),
    Buffer.from(`],${rest.slice(1)}\n`),
  ]);
}

/** Undefined if it is damaged or gone. */
export async function readJournal(file: string) {
  try {
    const bytes = await readBytes(file);
    const end = bytes.indexOf('\n'.charCodeAt(0));
    const heading = headingSchema.parse(JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))));
    const content = bytes.subarray(end + 1);
    return { ...heading, content, project: parseProject(content, file) };
  } catch {
    return undefined;
  }
}
