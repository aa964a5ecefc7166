import { createHash } from 'node:crypto';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { linkedFiles } from '../../../shared/project/queries.ts';

let last: { digest: string; links: readonly string[] } | undefined;

/**
 * The files that a project links. Throws a `UserError` if it is no project. Parsing a whole game takes a second, so the
 * last result is kept: `flipbake edit` checks a file, and its page then opens it.
 */
export function linksInProject(bytes: Uint8Array, path: string): readonly string[] {
  const digest = createHash('sha256').update(bytes).digest('hex') + path;
  if (last?.digest !== digest) last = { digest, links: linkedFiles(parseProject(bytes, path)) };
  return last.links;
}
