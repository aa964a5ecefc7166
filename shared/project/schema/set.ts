/** Sets, and how they are baked and play-tested. */
import { z } from 'zod';
import { MAX_IMAGE_SIDE } from '../../base/limits.ts';
import { byField, list, records, reference } from '../declarations.ts';
import { MAX_COORDINATE, MAX_GRAVITY, MAX_SCALE, MIN_SCALE } from '../limits.ts';
import { layerOrder } from './animation.ts';
import { skinSchema, slotSchema } from './cast.ts';
import { dismissed, facing, id, name, position } from './fields.ts';

export const entrySchema = z.strictObject({
  id,
  animation: reference('animation'),
  name: name.optional().describe("What games call it in this set. Left out, it is the animation's name."),
  next: reference('entry', { mayDangle: true }).optional().describe('The entry that plays when this one completes.'),
  dismissed: dismissed('next'),
});

/** The settings that belong to pages, and so to an atlas when sets share one. */
const packingFields = {
  pageLimit: z.int().min(16).max(MAX_IMAGE_SIDE).default(4096),
  powerOfTwo: z.boolean().default(false),
  multipleOfFour: z.boolean().default(false).describe("Rounds a page's sides up, for block compression."),
  padding: z.int().min(0).max(64).default(1),
  extrusion: z.int().min(0).max(64).default(1),
  bleed: z.boolean().default(true).describe('Has no effect on premultiplied pages.'),
  premultiply: z.boolean().default(false),
  webp: z.boolean().default(false).describe('Writes lossless WebP in place of PNG. MonoGame and Unity cannot read it.'),
};

export const atlasSchema = z.strictObject({ id, name, ...packingFields });

export const bakeSettingsSchema = z.strictObject({
  scale: z
    .number()
    .min(MIN_SCALE)
    .max(MAX_SCALE)
    .default(1)
    .describe('Of the pixels, and of every length in the blob.'),
  extraScales: list(z.number().min(MIN_SCALE).max(MAX_SCALE))
    .default([])
    .describe('Factors of that scale to bake too, to files such as hero@2x.'),
  trim: z.boolean().default(true),
  alphaThreshold: z.int().min(0).max(254).default(0).describe('Trimming drops edges with no higher alpha than this.'),
  ...packingFields,
  embed: z.boolean().default(false).describe('Puts the pages in the blob, and writes no files for them.'),
});

export const bindingSchema = z.strictObject({
  key: z.string().regex(/^([A-Z0-9]|Space|Enter)$/, 'must be a capital letter, a digit, "Space" or "Enter"'),
  entry: reference('entry').describe('What the key plays.'),
  hold: z.boolean().default(false).describe('Letting go of the key ends it, after the current cycle.'),
  release: reference('entry').optional().describe('The entry that then plays.'),
});

const chosenEntry = reference('entry')
  .nullable()
  .optional()
  .describe('An entry, or null for none. Left out, it is guessed.');

export const playtestSchema = z.strictObject({
  standing: chosenEntry,
  moving: chosenEntry,
  speed: z.number().min(0).max(MAX_COORDINATE).optional().describe('Pixels of art a second. Left out, it is guessed.'),
  rising: chosenEntry,
  falling: chosenEntry,
  landing: chosenEntry,
  jumpHeight: z.number().min(1).max(MAX_COORDINATE).optional().describe('Pixels of art. Left out, it is guessed.'),
  gravity: z
    .number()
    .min(1)
    .max(MAX_GRAVITY)
    .optional()
    .describe('Pixels of art a second squared. Left out, it is guessed.'),
  looksLeft: z.boolean().default(false).describe('Of art that has no facings.'),
  keys: records(bindingSchema, {
    kind: 'key',
    key: ['key'],
    label: ({ key }) => `key "${key}"`,
    units: [['hold', 'release']],
  })
    .optional()
    .describe('Left out, they are guessed.'),
});

export const opponentSchema = z.strictObject({
  set: reference('set', { isEssential: true })
    .optional()
    .describe('The set that dresses it. Left out, it is this one.'),
  animation: reference('animation'),
  position: position.describe('Of its pivot, from where the character starts.'),
  flipX: z.boolean().optional().describe('Left out, it is turned toward the character.'),
  facing: facing.optional().describe('Left out, it is the one toward the character.'),
  skin: name.optional().describe("The name of one of its set's skins. An unknown one is ignored."),
  reaction: reference('animation').optional().describe('What it plays from the first contact.'),
  attackBox: name.optional().describe("The character's box that strikes. Left out, it is guessed."),
  targetBox: name.optional().describe('Its own box that is struck. Left out, it is guessed.'),
  hidden: z.boolean().default(false).describe('The stage leaves it out.'),
});

export const setSchema = z.strictObject({
  id,
  name,
  initial: reference('entry').optional().describe('An entry. Left out, it is the first.'),
  entries: records(entrySchema, { kind: 'entry', key: ['id'] }).default([]),
  skins: records(skinSchema, { kind: 'skin', key: ['id'], hasUniqueNames: true }).default([]),
  slots: records(slotSchema, { kind: 'slot', key: ['id'], hasUniqueNames: true, derived: ['shown'] })
    .default([])
    .describe('From back to front, on each side of the body.'),
  facingOrders: records(z.strictObject({ facing, layerOrder }), {
    kind: 'order',
    key: ['facing'],
    label: (order) => `order of facing ${order.facing}`,
  })
    .default([])
    .describe("Orders that override the slots' own."),
  atlas: reference('atlas').optional().describe('The pages that it shares, with its skins and parts.'),
  bake: byField(bakeSettingsSchema).prefault({}),
  playtest: byField(playtestSchema).prefault({}).describe('How the editor play-tests the set. It is never baked.'),
  opponent: byField(opponentSchema).optional().describe('Whom the editor tries its moves on. It is never baked.'),
});
