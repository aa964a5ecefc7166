/** A set's other looks: skins, and slots of parts. */
import { z } from 'zod';
import { records, reference } from '../declarations.ts';
import { color, extent, id, name, pixels, position, sheetLabel } from './fields.ts';
import { sheetFields } from './source.ts';

const SHEETS = {
  kind: 'sheet',
  key: ['source' as const],
  label: sheetLabel,
  units: [['path' as const, 'sequence' as const]],
  derived: ['drawings' as const, 'unconfirmed' as const],
};

export const skinSchema = z.strictObject({
  id,
  name,
  sheets: records(z.strictObject(sheetFields), SHEETS).default([]).describe('Files to use in place of these sources.'),
  colors: records(z.strictObject({ from: color, to: color }), {
    kind: 'colour',
    key: ['from'],
    omitsEmpty: true,
    label: ({ from }) => `colour ${from}`,
  })
    .optional()
    .describe('Colours to change, all at once, in everything that it shows.'),
  outfit: records(z.strictObject({ slot: reference('slot'), part: reference('part') }), {
    kind: 'worn part',
    key: ['slot'],
  })
    .optional()
    .describe('If given, these parts are flattened into its drawings, and it has no slots.'),
  atlas: reference('atlas').nullable().optional().describe("Null for pages of its own. Left out, it is the set's."),
});

const cellsSchema = z.strictObject({
  width: extent,
  height: extent,
  offset: position.default([0, 0]).describe("Of each cell's middle, from its sprite's middle."),
  anchor: z
    .strictObject({ sprite: reference('sprite', { isWeak: true }), column: pixels, row: pixels })
    .optional()
    .describe('A sprite, and the cell that goes with it. Frames count as columns. Left out, the two start together.'),
});

const partSheetSchema = z.strictObject({
  ...sheetFields,
  cells: cellsSchema.optional().describe("Only if its cells are not the source's."),
});

export const partSchema = z.strictObject({
  id,
  name,
  sheets: records(partSheetSchema, SHEETS).default([]).describe("Its drawings for these sources' sprites."),
  hung: z
    .strictObject({
      point: name,
      sprite: reference('sprite', { isEssential: true }).optional(),
      animation: reference('animation', { isEssential: true }).optional().describe('In place of a sprite.'),
    })
    .optional()
    .describe('In place of sheets: what it shows, with its pivot on a point.'),
});

export const slotSchema = z.strictObject({
  id,
  name,
  behind: z.boolean().default(false).describe('It lies behind the body.'),
  initial: reference('part').nullable().optional().describe('A part, or null for none. Left out, it is the first.'),
  shown: reference('part', { isWeak: true })
    .nullable()
    .optional()
    .describe('What the editor shows: a part, or null for none. Left out, it is the initial one. It is never baked.'),
  parts: records(partSchema, { kind: 'part', key: ['id'], isProjectWide: true, hasUniqueNames: true }).default([]),
});
