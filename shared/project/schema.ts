/**
 * The project document in the current format. Keys are written in the order given here, and
 * `docs/reference/project-file.md` explains them. Lists of records and references to them are declared here and
 * nowhere else, with the functions of `declarations.ts`.
 */
import { z } from 'zod';
import { MAX_IMAGE_SIDE } from '../base/limits.ts';
import { basename } from '../base/path.ts';
import { FACINGS, FILLS, ORDERS, STYLES } from '../runtime/time/options.ts';
import { byField, list, records, reference } from './declarations.ts';
import { MAX_COORDINATE, MAX_CYCLE_MS, MAX_NAME_LENGTH, MAX_OPTION_MS, MAX_SCALE, MIN_SCALE } from './limits.ts';

export const PROJECT_VERSION = 2;
export const PROJECT_EXTENSION = '.flipbake';
export const EASING_NAMES = ['linear', 'ease-in', 'ease-out', 'ease-in-out', 'ease'] as const;

/** The least number of milliseconds that rounds to a tick. */
const SHORTEST_MS = 0.001;

const id = z.string().min(1);
const path = z.string().min(1).describe('Relative to the project file, with forward slashes.');
const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #ff00ff');
const pixels = z.int().min(0).max(MAX_IMAGE_SIDE);
const extent = z.int().min(1).max(MAX_IMAGE_SIDE);
const pixelPair = z.tuple([pixels, pixels]);
const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
export const positionSchema = z.tuple([coordinate, coordinate]);
const position = positionSchema;
const share = z.number().min(0).max(1);
const pause = z.number().min(0, 'cannot be negative').max(MAX_OPTION_MS, 'must be at most a year');
const length = z.number().min(SHORTEST_MS, 'must be more than 0 ms');
const value = z.union([z.string(), z.number(), z.boolean()], 'must be text, a number, true or false');
const facing = z.enum(FACINGS);
const dismissed = (words: string) =>
  list(z.string().normalize('NFC')).optional().describe(`Warnings not to give: ${words}.`);

export const nameSchema = z
  .string()
  .normalize('NFC')
  .min(1, 'cannot be empty')
  .max(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`)
  .refine(
    (text) => !/[\p{Cc}\p{Surrogate}]/u.test(text),
    'cannot hold a line break, a tab or another control character',
  );
const name = nameSchema;

const sheetLabel = ({ path }: { path: string }) => `sheet "${basename(path)}"`;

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

const boxFields = { name, x: coordinate, y: coordinate, width: coordinate.positive(), height: coordinate.positive() };

const statedSchema = z.strictObject({
  pivot: position.optional(),
  boxes: list(z.strictObject(boxFields)).default([]),
  markers: list(name).default([]),
});

const spriteSchema = z.strictObject({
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

const flippedAreaSchema = z.strictObject({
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

const sourceSchema = z.strictObject({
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
  key: colorKey.optional(),
  layers: records(z.strictObject({ path: z.string(), visible: z.boolean() }), {
    kind: 'layer',
    key: ['path'],
    mayRepeat: true,
    label: (layer) => `layer "${layer.path}"`,
  })
    .default([])
    .describe("Layers to show or hide, where that differs from the file's own setting."),
  layersAs: z
    .enum(['frames', 'sheet'])
    .optional()
    .describe('For a PSD: what its layers make. Left out, it is guessed.'),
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

export const boxSchema = z.strictObject({
  ...boxFields,
  values: records(z.strictObject({ name, value }), { kind: 'value', key: ['name'] }).default([]),
});

export const pointSchema = z.strictObject({
  name,
  x: coordinate,
  y: coordinate,
  angle: z.number().min(-360).max(360).default(0).describe('Degrees clockwise from the right.'),
});

export const poseSchema = z.strictObject({
  facing: facing.optional(),
  sprite: reference('sprite').optional().describe('Left out for an empty frame.'),
  offset: position.default([0, 0]),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  boxes: records(boxSchema, { kind: 'box', key: ['name'] })
    .default([])
    .describe("In the untrimmed sprite's pixels."),
  points: records(pointSchema, { kind: 'point', key: ['name'] })
    .default([])
    .describe("In the untrimmed sprite's pixels."),
  dismissed: dismissed('jump, seam, cut, or gap: and the name of a box'),
});

const markerSchema = z.strictObject({ name, payload: value.optional() });

export const frameSchema = z.strictObject({
  id,
  duration: length.max(MAX_CYCLE_MS, 'must be at most two hours').describe('Milliseconds.'),
  poses: records(poseSchema, {
    kind: 'pose',
    key: ['facing'],
    mayRepeat: true,
    label: (pose) => (pose.facing ? `facing ${pose.facing}` : ''),
  })
    .min(1)
    .describe('One for each drawn facing.'),
  markers: records(markerSchema, { kind: 'marker', key: ['name'], mayRepeat: true }).default([]),
  dismissed: dismissed('short'),
  origin: z
    .strictObject({
      source: reference('source', { isWeak: true }),
      index: z.int().min(0),
      duration: length.optional().describe("The file's own. While the frame has this one, it follows the file."),
    })
    .optional()
    .describe('The frame of a source that this one was imported from.'),
});

/** The options that a file's tag can give. */
const tagOptions = {
  order: z.enum(ORDERS).default('forward'),
  style: z.enum(STYLES).default('loop'),
  repeat: z
    .union([z.int().min(1, 'must be at least 1'), z.literal('forever')], 'must be a whole number or "forever"')
    .default('forever'),
};

export const animationSchema = z.strictObject({
  id,
  name,
  ...tagOptions,
  repeatFor: length.max(MAX_OPTION_MS, 'must be at most a year').optional(),
  delay: pause.default(0),
  gap: pause.default(0),
  fill: z.enum(FILLS).default('both'),
  easing: z
    .union(
      [z.enum(EASING_NAMES), z.tuple([share, share, share, share])],
      `must be ${EASING_NAMES.join(', ')} or four numbers from 0 to 1`,
    )
    .default('linear'),
  facings: list(
    z.strictObject({ name: facing, mirrors: facing.optional().describe('Its opposite, which is drawn.') }),
  ).default([]),
  origin: z
    .strictObject({
      source: reference('source', { isWeak: true }),
      clip: z.string().optional().describe('The name of its tag, or its group of frames.'),
      frames: list(z.int().min(0)),
      ...tagOptions,
    })
    .optional()
    .describe('What the source said of this animation. An option that still has that value follows the file.'),
  dismissed: dismissed('unlisted'),
  frames: records(frameSchema, {
    kind: 'frame',
    key: ['id'],
    isSequence: true,
    baseOf: ({ origin }) => ({ duration: origin?.duration }),
  }).default([]),
});

const entrySchema = z.strictObject({
  id,
  animation: reference('animation'),
  name: name.optional().describe("What games call it in this set. Left out, it is the animation's name."),
  next: reference('entry', { mayDangle: true }).optional().describe('The entry that plays when this one completes.'),
  dismissed: dismissed('next'),
});

const skinSheetSchema = z.strictObject({
  source: reference('source'),
  path,
  sequence,
  leftOut,
  key: colorKey.nullable().optional().describe("Null for none. Left out, it is the source's."),
  drawings: z
    .record(reference('sprite', { isWeak: true, mayDangle: true }), z.string(), 'must give a hash for each sprite')
    .optional()
    .describe("A hash of the skin's drawing for each sprite's id, from when it last fitted."),
  unconfirmed: z.boolean().optional().describe("The source's drawings have changed places since then."),
});

const skinSchema = z.strictObject({
  id,
  name,
  sheets: records(skinSheetSchema, {
    kind: 'sheet',
    key: ['source'],
    label: sheetLabel,
    units: [['path', 'sequence']],
    derived: ['drawings', 'unconfirmed'],
  }).describe('Files to use in place of these sources.'),
});

export const bakeSettingsSchema = z.strictObject({
  scale: z
    .number()
    .min(MIN_SCALE)
    .max(MAX_SCALE)
    .default(1)
    .describe('Of the pixels, and of every length in the blob.'),
  pageLimit: z.int().min(16).max(MAX_IMAGE_SIDE).default(4096),
  powerOfTwo: z.boolean().default(false),
  padding: z.int().min(0).max(64).default(1),
  extrusion: z.int().min(0).max(64).default(1),
  trim: z.boolean().default(true),
  bleed: z.boolean().default(true).describe('Has no effect on premultiplied pages.'),
  premultiply: z.boolean().default(false),
  embed: z.boolean().default(false).describe('Puts the pages in the blob, and writes no PNG files.'),
});

export const bindingSchema = z.strictObject({
  key: z.string().regex(/^([A-Z0-9]|Space|Enter)$/, 'must be a capital letter, a digit, "Space" or "Enter"'),
  entry: reference('entry').describe('What the key plays.'),
  hold: z.boolean().default(false).describe('Letting go of the key ends it, after the current cycle.'),
  release: reference('entry').optional().describe('The entry that then plays.'),
});

const attachmentSchema = z.strictObject({
  point: name,
  sprite: reference('sprite', { isEssential: true }).optional(),
  animation: reference('animation', { isEssential: true }).optional().describe('In place of a sprite.'),
});

export const playtestSchema = z.strictObject({
  standing: reference('entry').nullable().optional().describe('An entry, or null for none. Left out, it is guessed.'),
  moving: reference('entry').nullable().optional().describe('An entry, or null for none. Left out, it is guessed.'),
  speed: z.number().min(0).max(MAX_COORDINATE).optional().describe('Pixels of art a second. Left out, it is guessed.'),
  looksLeft: z.boolean().default(false).describe('Of art that has no facings.'),
  keys: records(bindingSchema, {
    kind: 'key',
    key: ['key'],
    label: ({ key }) => `key "${key}"`,
    units: [['hold', 'release']],
  })
    .optional()
    .describe('Left out, they are guessed.'),
  attachments: records(attachmentSchema, {
    kind: 'attachment',
    key: ['point'],
    label: ({ point }) => `point "${point}"`,
    units: [['sprite', 'animation']],
  })
    .default([])
    .describe('What hangs on points.'),
});

export const setSchema = z.strictObject({
  id,
  name,
  initial: reference('entry').optional().describe('An entry. Left out, it is the first.'),
  entries: records(entrySchema, { kind: 'entry', key: ['id'] }).default([]),
  skins: records(skinSchema, { kind: 'skin', key: ['id'], hasUniqueNames: true }).default([]),
  bake: byField(bakeSettingsSchema).prefault({}),
  playtest: byField(playtestSchema).prefault({}).describe('How the editor play-tests the set. It is never baked.'),
});

export const laneSchema = z.strictObject({
  kind: z.enum(['box', 'point']),
  name,
  color: color.optional(),
  hidden: z.boolean().default(false),
  locked: z.boolean().default(false),
});

export const projectSchema = z
  .strictObject({
    flipbake: z.literal(PROJECT_VERSION).describe('The format version.'),
    rate: z.number().min(1).max(1000).default(60).describe('Frames a second, for showing and snapping times.'),
    output: path.default('baked'),
    types: z.boolean().default(false).describe('A bake also writes a TypeScript module of the names in each set.'),
    bakeOnSave: z.boolean().default(false).describe('The editor bakes after each save.'),
    backdrop: z
      .strictObject({ path, offset: position.default([0, 0]).describe("Of the picture's middle, from the pivot.") })
      .optional()
      .describe('A picture that the editor can show behind the stage. It is never baked.'),
    lanes: records(laneSchema, {
      kind: 'lane',
      key: ['kind', 'name'],
      label: (lane) => `${lane.kind} lane "${lane.name}"`,
    })
      .default([])
      .describe('How the editor shows the boxes and points of each name.'),
    sources: records(sourceSchema, {
      kind: 'source',
      key: ['id'],
      label: sheetLabel,
      units: [['path', 'sequence']],
    }).default([]),
    animations: records(animationSchema, {
      kind: 'animation',
      key: ['id'],
      hasUniqueNames: true,
      units: [['repeat', 'repeatFor']],
    }).default([]),
    sets: records(setSchema, { kind: 'set', key: ['id'], hasUniqueNames: true }).default([]),
  })
  .meta({ title: 'Flipbake project' });

/** In memory every path but `output` is absolute, so that saving elsewhere keeps the links. */
export type Project = z.output<typeof projectSchema>;
export type Source = z.output<typeof sourceSchema>;
export type LayersAs = NonNullable<Source['layersAs']>;
export type ColorKey = NonNullable<Source['key']>;
export type FlippedArea = z.output<typeof flippedAreaSchema>;
export type Slicing = z.output<typeof slicingSchema>;
/** A slicing that can be worked out from the pixels. */
export type AutoSlicing = Exclude<Slicing, { by: 'hand' }>;
export type GridSlicing = Extract<Slicing, { by: 'size' | 'count' }>;
export type Sprite = z.output<typeof spriteSchema>;
export type Stated = z.output<typeof statedSchema>;
export type Animation = z.output<typeof animationSchema>;
export type Easing = Animation['easing'];
export type Frame = z.output<typeof frameSchema>;
export type Pose = z.output<typeof poseSchema>;
export type Box = z.output<typeof boxSchema>;
export type AttachPoint = z.output<typeof pointSchema>;
export type LaneStyle = z.output<typeof laneSchema>;
export type Marker = z.output<typeof markerSchema>;
export type AnimationSet = z.output<typeof setSchema>;
export type Entry = z.output<typeof entrySchema>;
export type Skin = z.output<typeof skinSchema>;
export type Playtest = z.output<typeof playtestSchema>;
export type Binding = z.output<typeof bindingSchema>;
export type Attachment = z.output<typeof attachmentSchema>;
export type BakeSettings = z.output<typeof bakeSettingsSchema>;

export function projectJsonSchema(): object {
  return z.toJSONSchema(projectSchema, { io: 'input' });
}

export const isGrid = (slicing?: Slicing) => slicing?.by === 'size' || slicing?.by === 'count';
