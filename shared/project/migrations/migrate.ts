/** Brings a project's JSON from the version that it was saved in to the current one. No file is written here. */

import type { z } from 'zod';
import { isEqual } from '../../base/equality.ts';
import { UserError } from '../../base/errors.ts';
import { describeIssue, plainWording } from '../schema-wording.ts';
import type { Migration } from './migration.ts';

export interface Format<Schema extends z.ZodType> {
  version: number;
  schema: Schema;
  /** One for each earlier version, in order from version 1. */
  migrations: readonly Migration[];
}

export type FormatFailure =
  | { code: 'not-a-project' }
  | { code: 'too-new'; version: number; newestKnown: number }
  /** `cause` is a clause that names the place and the broken rule. */
  | { code: 'broken'; cause: string };

/** Why a file cannot be opened as a project. */
export class FormatError extends UserError {
  readonly failure: FormatFailure;

  constructor(file: string, failure: FormatFailure) {
    super(`${file} ${describeFailure(failure)}.`);
    this.failure = failure;
  }
}

function describeFailure(failure: FormatFailure): string {
  switch (failure.code) {
    case 'not-a-project':
      return 'is not a Flipbake project; choose a .flipbake file';
    case 'too-new':
      return `has format ${failure.version}, and this Flipbake reads up to ${failure.newestKnown}; update it`;
    case 'broken':
      return `is broken: ${failure.cause}; mend it in a text editor or restore an earlier copy`;
  }
}

/** With `abortEarly`, the schema's lists stop at their first bad item. */
const FIRST_ISSUE = { error: plainWording, abortEarly: true };

/** Runs each step from the JSON's own version on, and validates the result. Throws a `FormatError` about `file`. */
export function migrate<Schema extends z.ZodType>(json: unknown, file: string, format: Format<Schema>) {
  checkChain(format);
  const savedVersion = versionOf(json, file, format.version);
  let wasRewritten = false;

  function validate<Checked extends z.ZodType>(schema: Checked, project: unknown, version: number): z.output<Checked> {
    const result = schema.safeParse(project, FIRST_ISSUE);
    if (result.success) return result.data;
    // An earlier step may have renamed the field, so the message says that the file can spell it otherwise.
    const note = wasRewritten ? ` (after the upgrade from format ${savedVersion} to ${version})` : '';
    throw new FormatError(file, { code: 'broken', cause: describeIssue(result.error.issues[0], project) + note });
  }

  let project = json;
  for (const step of format.migrations.slice(savedVersion - 1)) {
    validate(step.reads, project, step.from);
    const upgraded = step.upgrade(project);
    wasRewritten ||= !isEqual(upgraded, project);
    project = { ...upgraded, flipbake: step.from + 1 };
  }
  return validate(format.schema, project, format.version);
}

/** A gap is a fault of Flipbake, not of the file. */
function checkChain({ version, migrations }: Format<z.ZodType>): void {
  if (migrations.length === version - 1 && migrations.every(({ from }, index) => from === index + 1)) return;
  const found = migrations.map(({ from }) => from).join(', ');
  throw new Error(`Format ${version} needs one migration from each earlier version, in order, but has [${found}].`);
}

function versionOf(json: unknown, file: string, newestKnown: number): number {
  const version = (json as { flipbake?: unknown } | null)?.flipbake;
  if (version === undefined) throw new FormatError(file, { code: 'not-a-project' });
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new FormatError(file, { code: 'broken', cause: `flipbake must be a format version, such as ${newestKnown}` });
  }
  if (version > newestKnown) throw new FormatError(file, { code: 'too-new', version, newestKnown });
  return version;
}
