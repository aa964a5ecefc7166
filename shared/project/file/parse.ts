import { UserError } from '../../base/errors.ts';
import { JsonError, parseJson } from '../../base/json.ts';
import { basename, dirname, normalize, resolve } from '../../base/path.ts';
import { decodeText } from '../../base/text.ts';
import { MAX_PROJECT_BYTES } from '../limits.ts';
import { PROJECT_FORMAT } from '../migrations/format.ts';
import { FormatError, migrate } from '../migrations/migrate.ts';
import { isProjectPath, mapPaths } from '../paths.ts';
import type { Project } from '../schema.ts';
import { integrityProblem } from './integrity.ts';
import { mendMerged } from './mend.ts';

/** Resolving a link is slow for thousands of frames, so a link that does not match this is just joined to the folder. */
const NEEDS_RESOLVING = /(^|\/)[./]|[\\:]|\/$/;

/**
 * Reads a project in the current format or any earlier one, and leaves its links as the file has them. Throws a
 * `UserError` that names `file`, the place and the broken rule.
 */
export function parsePortable(bytes: Uint8Array, file: string): Project {
  const project = migrate(readJson(readText(bytes, file), file), file, PROJECT_FORMAT);
  if (!integrityProblem(project)) return project;
  const mended = mendMerged(project);
  const cause = integrityProblem(mended);
  if (cause) throw new FormatError(file, { code: 'broken', cause });
  return mended;
}

/** As `parsePortable`, for the file at the absolute `path`. The project's links become absolute. */
export function parseProject(bytes: Uint8Array, path: string): Project {
  const project = parsePortable(bytes, basename(path));
  const folder = normalize(dirname(path));
  const prefix = folder.endsWith('/') ? folder : `${folder}/`;
  return mapPaths(project, (link) => (NEEDS_RESOLVING.test(link) ? resolve(folder, link) : prefix + link));
}

function readText(bytes: Uint8Array, file: string): string {
  if (bytes.length > MAX_PROJECT_BYTES) {
    throw new UserError(
      `${file} is over ${MAX_PROJECT_BYTES / 2 ** 20} MiB, too large for a project; check that it is one.`,
    );
  }
  try {
    return decodeText(bytes, file);
  } catch (error) {
    // Someone who picked an image by mistake should not be told to save it as UTF-8.
    throw isProjectPath(file) ? error : new FormatError(file, { code: 'not-a-project' });
  }
}

function readJson(text: string, file: string): unknown {
  if (text.trim() === '') throw new UserError(`${file} is empty; restore an earlier copy.`);
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const wasAProject = /^\s*\{|"flipbake"/.test(text);
    throw new FormatError(file, wasAProject ? { code: 'broken', cause: error.message } : { code: 'not-a-project' });
  }
}
