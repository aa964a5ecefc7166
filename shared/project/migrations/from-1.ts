import { z } from 'zod';
import { defineMigration } from './migration.ts';

/** Format 2 adds fields. Where one is left out, it means what format 1 did. */
export const FROM_1 = defineMigration({ from: 1, reads: z.looseObject({}), upgrade: (project) => project });
