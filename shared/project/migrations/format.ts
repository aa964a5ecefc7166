import { PROJECT_VERSION, projectSchema } from '../schema.ts';
import { FROM_1 } from './from-1.ts';
import type { Format } from './migrate.ts';

/** The project format of this release. `docs/internals/testing.md` says how to add a version. */
export const PROJECT_FORMAT: Format<typeof projectSchema> = {
  version: PROJECT_VERSION,
  schema: projectSchema,
  migrations: [FROM_1],
};
