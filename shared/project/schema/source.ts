/** Art files, and the sprites cut from them. */
import { z } from 'zod';
import { MAX_IMAGE_SIDE } from '../../base/limits.ts';
import { byField, list, records, reference } from '../declarations.ts';
import { boxFields, color, extent, id, name, path, pixelPair, pixels, position } from './fields.ts';

const gutters = { margin: pixelPair.default([0, 0]), spacing: pixelPair.default([0, 0]) };
const cellExtent = z.number().min(1).max(MAX_IMAGE_SIDE);

export const slicingSchema = z.discriminatedUnion(
  'by',
  [
    z.strictObject({ by: z.literal('size'), width: cellExtent, height: cellExtent, ...gutters }),
    z.strictObject({ by: z.literal('count'), columns: extent, rows: extent, ...gutters }),
    z.strictObject({
      by: z.literal('islands'),
      merge: z
        .int()
        .min(0)
        .max(256)
        .default(0)
        .describe('Parts with at most this many pixels between them are one sprite.'),
    }),
    z.strictObject({ by: z.literal('hand') }),
  ],
  { error: (issue) => (issue.code === 'invalid_union' ? 'must be "size", "count", "islands" or "hand"' : undefined) },
);

export const statedSchema = z.strictObject({
  pivot: position.optional(),
  boxes: list(z.strictObject(boxFields)).default([]),
  markers: list(name).default([]),
});

export const spriteSchema = z.strictObject({
  id,
  image: z.int().min(0).default(0).describe("Which of the source's images."),
  x: pixels,
  y: pixels,
  width: extent,
  height: extent,
  pivot: position.optional().describe("From the sprite's top left. Left out, it is the middle of the bottom edge."),
  autoPivot: z
    .boolean()
    .optional()
    .describe('An import chose the pivot, so one that the file comes to state replaces it.'),
  stated: statedSchema
    .optional()
    .describe('What the file said of this image. Whatever still matches follows the file.'),
  retired: z.boolean().optional().describe('From an earlier slicing, and kept only for the frames that show it.'),
  ink: z.tuple([pixels, pixels, pixels, pixels]).describe('x, y, width and height of the visible pixels.'),
  hash: z.string().describe('Of the visible pixels.'),
  signature: z.string().describe('A small likeness of the visible pixels.'),
});

const sequence = list(path).default([]).describe('The files that follow `path`, for a numbered sequence.');
const leftOut = list(z.number().min(0))
  .optional()
  .describe('The numbers of files beside a sequence that do not join it.');

export const flippedAreaSchema = z.strictObject({
  image: z.int().min(0).default(0),
  x: pixels,
  y: pixels,
  width: extent,
  height: extent,
  look: z.string().describe('A hash of the area and the pixels round it.'),
  drawing: z.string().optional().describe('A hash of the drawing that encloses it, and its place there.'),
});

const colorKeyFields = z.strictObject({
  color,
  tolerance: z.int().min(0).max(255).default(0),
  enclosed: z
    .enum(['keep', 'clear'])
    .optional()
    .describe('What becomes of the colour inside drawings. Left out, it depends on the colour.'),
  flipped: records(flippedAreaSchema, {
    kind: 'flipped area',
    key: ['image', 'x', 'y', 'width', 'height'],
    mayRepeat: true,
    omitsEmpty: true,
    derived: ['look', 'drawing'],
  })
    .optional()
    .describe('Enclosed areas that get the opposite.'),
  always: z.boolean().optional().describe('Applies even to art that has transparency of its own.'),
});

const colorKey = byField(colorKeyFields, { only: ['flipped'] });

const layers = records(z.strictObject({ path: z.string(), visible: z.boolean() }), {
  kind: 'layer',
  key: ['path'],
  mayRepeat: true,
  label: (layer) => `layer "${layer.path}"`,
});

const onlyLayers = list(z.string()).optional().describe('Layers and groups to show, even if hidden, with no others.');

/** Shows whether other art is still in step with its source. */
const orderFields = {
  drawings: z
    .record(reference('sprite', { isWeak: true, mayDangle: true }), z.string(), 'must give a hash for each sprite')
    .optional()
    .describe("A hash of its drawing for each sprite's id, from when it last fitted."),
  unconfirmed: z.boolean().optional().describe("The source's drawings have changed places since then."),
};

const mapSchema = z.strictObject({
  name: name.describe('Such as normal, emission or mask.'),
  path,
  sequence,
  leftOut,
  onlyLayers,
  ...orderFields,
});

const maps = records(mapSchema, {
  kind: 'map',
  key: ['name'],
  omitsEmpty: true,
  units: [['path', 'sequence']],
  derived: ['drawings', 'unconfirmed'],
})
  .optional()
  .describe('Further images with the same layout.');

/** Other art with the layout of a source, for a skin or a part. */
export const sheetFields = {
  source: reference('source'),
  path,
  sequence,
  leftOut,
  key: colorKey.nullable().optional().describe("Null for none. Left out, it is the source's."),
  layers: layers.optional().describe("Layers to show or hide. Left out, they are the source's."),
  onlyLayers,
  maps,
  ...orderFields,
};

export const sourceSchema = z.strictObject({
  id,
  path,
  sequence,
  leftOut,
  pages: records(z.strictObject({ name: z.string(), path }), {
    kind: 'page',
    key: ['name'],
    mayRepeat: true,
    omitsEmpty: true,
  })
    .optional()
    .describe('For an atlas: the picture to use if one that it names is not found.'),
  asListed: z
    .boolean()
    .optional()
    .describe("For Aseprite's JSON: the frames' names add no empty frames and no animations, as in format 1."),
  size: z.tuple([extent, extent]).describe("The first image's width and height when it was sliced."),
  scaledBy: z
    .number()
    .positive()
    .optional()
    .describe('How much revisions have scaled the art in all. Left out, it is 1.'),
  key: colorKey.optional(),
  layers: layers.default([]).describe("Layers to show or hide, where that differs from the file's own setting."),
  onlyLayers,
  layersAs: z
    .enum(['frames', 'sheet'])
    .optional()
    .describe('For a PSD: what its layers make. Left out, it is guessed.'),
  maps,
  slicing: slicingSchema.optional().describe('Only for a sheet. Each image of any other source is one sprite.'),
  clips: list(z.strictObject({ name: z.string().optional(), frames: list(z.int().min(0)) }))
    .optional()
    .describe("The file's tags as last seen, so that only a new one becomes an animation."),
  sprites: records(spriteSchema, {
    kind: 'sprite',
    key: ['id'],
    isProjectWide: true,
    units: [
      ['image', 'x', 'y', 'width', 'height', 'ink', 'hash', 'signature'],
      ['pivot', 'autoPivot'],
    ],
    derived: ['ink', 'hash', 'signature'],
  }).default([]),
});
