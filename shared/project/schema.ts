/**
 * The project document in the current format. Keys are written in the order given here and in `schema/`, and
 * `docs/reference/project-file.md` explains them. Lists of records and references to them are declared there and
 * nowhere else, with the functions of `declarations.ts`.
 */
import { z } from 'zod';
import { basename } from '../base/path.ts';
import { records } from './declarations.ts';
import {
  animationSchema,
  type boxSchema,
  type frameSchema,
  type markerSchema,
  type pointSchema,
  type poseSchema,
} from './schema/animation.ts';
import type { partSchema, skinSchema, slotSchema } from './schema/cast.ts';
import { color, id, name, path, position, sheetLabel } from './schema/fields.ts';
import {
  atlasSchema,
  type bakeSettingsSchema,
  type bindingSchema,
  type entrySchema,
  type opponentSchema,
  type playtestSchema,
  setSchema,
} from './schema/set.ts';
import {
  type flippedAreaSchema,
  type slicingSchema,
  sourceSchema,
  type spriteSchema,
  type statedSchema,
} from './schema/source.ts';

export { animationSchema, boxSchema, EASING_NAMES, frameSchema, pointSchema, poseSchema } from './schema/animation.ts';
export { partSchema, skinSchema, slotSchema } from './schema/cast.ts';
export { name as nameSchema, position as positionSchema } from './schema/fields.ts';
export { atlasSchema, bakeSettingsSchema, bindingSchema, playtestSchema, setSchema } from './schema/set.ts';
export { slicingSchema } from './schema/source.ts';

export const PROJECT_VERSION = 2;
export const PROJECT_EXTENSION = '.flipbake';

export const laneSchema = z.strictObject({
  kind: z.enum(['box', 'point', 'window']),
  name,
  color: color.optional(),
  hidden: z.boolean().default(false),
  locked: z.boolean().default(false),
});

const soundSchema = z.strictObject({ id, path });

export const projectSchema = z
  .strictObject({
    flipbake: z.literal(PROJECT_VERSION).describe('The format version.'),
    rate: z.number().min(1).max(1000).default(60).describe('Frames a second, for showing and snapping times.'),
    output: path.default('baked'),
    types: z.boolean().default(false).describe('A bake also writes a TypeScript module of the names in each set.'),
    csharp: z.boolean().default(false).describe('A bake also writes a C# class of the names in each set.'),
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
      .describe('How the editor shows the boxes, points and windows of each name.'),
    sources: records(sourceSchema, {
      kind: 'source',
      key: ['id'],
      label: sheetLabel,
      units: [['path', 'sequence']],
    }).default([]),
    sounds: records(soundSchema, { kind: 'sound', key: ['id'], label: ({ path }) => `sound "${basename(path)}"` })
      .default([])
      .describe('The files that markers play.'),
    animations: records(animationSchema, {
      kind: 'animation',
      key: ['id'],
      hasUniqueNames: true,
      units: [['repeat', 'repeatFor']],
    }).default([]),
    atlases: records(atlasSchema, { kind: 'atlas', key: ['id'], hasUniqueNames: true })
      .default([])
      .describe('Pages that several sets and skins share.'),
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
export type Sound = z.output<typeof soundSchema>;
export type Marker = z.output<typeof markerSchema>;
export type AnimationSet = z.output<typeof setSchema>;
export type Entry = z.output<typeof entrySchema>;
export type Skin = z.output<typeof skinSchema>;
export type Slot = z.output<typeof slotSchema>;
export type Part = z.output<typeof partSchema>;
export type SharedAtlas = z.output<typeof atlasSchema>;
export type LinkedMap = NonNullable<Source['maps']>[number];
export type Playtest = z.output<typeof playtestSchema>;
export type Opponent = z.output<typeof opponentSchema>;
export type Binding = z.output<typeof bindingSchema>;
export type BakeSettings = z.output<typeof bakeSettingsSchema>;

export function projectJsonSchema(): object {
  return z.toJSONSchema(projectSchema, { io: 'input' });
}

export const isGrid = (slicing?: Slicing) => slicing?.by === 'size' || slicing?.by === 'count';
