import { z } from 'zod';
import { type LinkedFiles, leaveOut } from '../sequences.ts';
import { defineMigration } from './migration.ts';

const link = z.looseObject({
  path: z.string(),
  sequence: z.array(z.string()).optional(),
  key: z.looseObject({}).nullish(),
});
const skin = z.looseObject({ sheets: z.array(link) });
const reads = z.looseObject({
  sources: z.array(link).optional(),
  sets: z.array(z.looseObject({ skins: z.array(skin).optional() })).optional(),
});

/** A sequence gains the files that are numbered like it, so those that the project links elsewhere are left out. */
function keepSequencesApart({ sources = [], sets = [] }: z.input<typeof reads>): void {
  const links = [...sources, ...sets.flatMap(({ skins = [] }) => skins.flatMap(({ sheets }) => sheets))];
  const files = links.flatMap(({ path, sequence = [] }) => [path, ...sequence]);
  for (const each of links) if (each.sequence) leaveOut(each as LinkedFiles, files);
}

/**
 * Format 1 cleared a key's colour everywhere, on any art. Its keys go on doing so, since only the artist can tell a lost
 * eye from the gap under an arm.
 */
function keepKeyedPixels({ sources = [], sets = [] }: z.input<typeof reads>): void {
  const sheets = sets.flatMap(({ skins = [] }) => skins.flatMap(({ sheets }) => sheets));
  for (const { key } of sources) if (key) Object.assign(key, { enclosed: 'unchecked', always: true });
  for (const { key } of sheets) if (key) Object.assign(key, { enclosed: 'clear', always: true });
}

/** Format 2 adds fields. Unless a step here fills one in, leaving it out means what format 1 did. */
export const FROM_1 = defineMigration({
  from: 1,
  reads,
  upgrade(original) {
    const project = structuredClone(original);
    keepSequencesApart(project);
    keepKeyedPixels(project);
    return project;
  },
});
