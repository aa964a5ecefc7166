import { type ParseError, printParseErrorCode, visit } from 'jsonc-parser';
import { basename, dirname } from 'pathe';
import type { z } from 'zod';
import { Cancelled, UserError } from '../../base/errors.ts';
import { jsonExcess } from '../../base/json.ts';
import { MAX_JSON_DEPTH } from '../../base/limits.ts';
import { decodeText, lineAt } from '../../base/text.ts';
import { MAX_PROJECT_BYTES } from '../limits.ts';
import { mapPaths, resolveLink } from '../paths.ts';
import { PROJECT_VERSION, type Project, projectSchema } from '../schema.ts';
import { plainWording } from '../schema-wording.ts';
import { integrityProblem } from './integrity.ts';

const MEND = 'mend it in a text editor or restore an earlier copy';
/** Any other link is simply appended to the folder, which counts with thousands of frames. */
const NEEDS_RESOLVING = /(^|\/)[./]|[\\:]|\/$/;
/** With `abortEarly`, the schema's lists stop at their first bad item. */
const FIRST_ISSUE = { error: plainWording, abortEarly: true };
const notAProject = (file: string) => new UserError(`${file} is not a Flipbake project; choose a .flipbake file.`);

/** Reads the project file at the absolute `path`. Throws a `UserError` that names the place and the broken rule. */
export function parseProject(bytes: Uint8Array, path: string): Project {
  const file = basename(path);
  const json = parseJson(bytes, file);
  const version = (json as { flipbake?: unknown } | null)?.flipbake;
  if (version === undefined) throw notAProject(file);
  if (typeof version === 'number' && version > PROJECT_VERSION) {
    throw new UserError(`${file} has format ${version}, and this Flipbake reads up to ${PROJECT_VERSION}; update it.`);
  }
  const { data: project, error } = projectSchema.safeParse(json, FIRST_ISSUE);
  if (!project) throw new UserError(`${file} is broken: ${describeIssue(error.issues[0], json)}; ${MEND}.`);
  const problem = integrityProblem(project);
  if (problem) throw new UserError(`${file} is broken: ${problem}; ${MEND}.`);
  const folder = resolveLink(dirname(path), '.');
  const prefix = folder.endsWith('/') ? folder : `${folder}/`;
  return mapPaths(project, (link) => (NEEDS_RESOLVING.test(link) ? resolveLink(folder, link) : prefix + link));
}

function parseJson(bytes: Uint8Array, file: string): unknown {
  if (bytes.length > MAX_PROJECT_BYTES) {
    throw new UserError(
      `${file} is over ${MAX_PROJECT_BYTES / 2 ** 20} MiB, too large for a project; check that it is one.`,
    );
  }
  let text: string;
  try {
    text = decodeText(bytes);
  } catch {
    const lenient = new TextDecoder().decode(bytes);
    if (!looksLikeProject(lenient)) throw notAProject(file);
    const line = lineAt(lenient, lenient.indexOf('\ufffd'));
    throw new UserError(`${file} is broken: line ${line} is not UTF-8; save it as UTF-8 in a text editor.`);
  }
  if (text.trim() === '') throw new UserError(`${file} is empty; restore an earlier copy.`);
  const excess = jsonExcess(text);
  if (excess)
    throw looksLikeProject(text) ? new UserError(`${file} is broken: ${excess}; ${MEND}.`) : notAProject(file);
  try {
    return JSON.parse(text);
  } catch {
    if (!looksLikeProject(text)) throw notAProject(file);
    throw new UserError(`${file} is broken: ${describeSyntaxError(text)}; ${MEND}.`);
  }
}

const looksLikeProject = (text: string) => /^\s*\{|"flipbake"/.test(text);

/** `JSON.parse` does not say where it failed in every engine, so a second parser finds the place. */
function describeSyntaxError(text: string): string {
  const lineOf = (offset: number) => lineAt(text, offset);
  const conflict = /^(<{7}|={7}|>{7})/m.exec(text);
  if (conflict) return `line ${lineOf(conflict.index)} has a merge-conflict mark`;
  const errors = firstSyntaxErrors(text);
  if (errors.length === 0) return 'it is not valid JSON';
  const [{ offset, length, error }] = errors;
  const isLeftOpen = errors.some((other) => printParseErrorCode(other.error) === 'CloseBraceExpected');
  if (isLeftOpen && offset + length >= text.trimEnd().length) {
    return `it is cut off at line ${lineOf(offset)}`;
  }
  const reason = printParseErrorCode(error).replace(/(?<=.)[A-Z]/g, ' $&');
  return `line ${lineOf(offset)} is not valid JSON (${reason.toLowerCase()})`;
}

/** Enough of them for a file that stops with every level open. */
function firstSyntaxErrors(text: string): ParseError[] {
  const errors: ParseError[] = [];
  const onError = (error: ParseError['error'], offset: number, length: number) => {
    if (errors.push({ error, offset, length }) > MAX_JSON_DEPTH) throw new Cancelled();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Stopped above, or lost in brackets that do not match.
  }
  return errors;
}

/** Such as: animations["run"].frames[2].duration must be more than 0 ms. */
function describeIssue({ path, message }: z.core.$ZodIssue, json: unknown): string {
  let place = '';
  let node = json;
  for (const key of path) {
    node = (node as Record<PropertyKey, unknown> | undefined)?.[key];
    const name = (node as { name?: unknown } | undefined)?.name;
    if (typeof key === 'number') place += `[${typeof name === 'string' && name ? JSON.stringify(name) : key}]`;
    else place += `${place && '.'}${String(key)}`;
  }
  return `${place || 'the project'} ${message}`;
}
