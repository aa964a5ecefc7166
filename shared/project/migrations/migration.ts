import type { z } from 'zod';

/** One step forward in the project format. */
export interface Migration<Schema extends z.ZodType = z.ZodType> {
  /** The version that it reads. Its result has the next one. */
  from: number;
  /**
   * The fields that `upgrade` looks at, as that version had them. A file that breaks this schema is refused in its own
   * terms. It must not share code with the current schema, which goes on changing.
   */
  reads: Schema;
  /**
   * Takes the file's whole JSON, with no defaults filled in, and returns that of the next version. It passes on the
   * fields that it does not know, and need not set the version number.
   */
  upgrade(project: z.input<Schema>): object;
}

/** Lets the compiler work out the type of `upgrade`'s argument from `reads`. */
export const defineMigration = <Schema extends z.ZodType>(step: Migration<Schema>): Migration => step;
