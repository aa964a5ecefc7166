/** Animations, with their frames and poses. */
import { z } from 'zod';
import { FILLS, ORDERS, STYLES } from '../../runtime/time/options.ts';
import { list, records, reference } from '../declarations.ts';
import { MAX_CYCLE_MS, MAX_OPTION_MS } from '../limits.ts';
import { boxFields, coordinate, dismissed, facing, id, length, name, pause, position, share, value } from './fields.ts';

export const EASING_NAMES = ['linear', 'ease-in', 'ease-out', 'ease-in-out', 'ease'] as const;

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

/** Slots that it leaves out stay next to their usual neighbours. */
export const layerOrder = list(name.nullable()).describe(
  'The names of slots from back to front, with null for the body.',
);

export const poseSchema = z.strictObject({
  facing: facing.optional(),
  sprite: reference('sprite').optional().describe('Left out for an empty frame.'),
  offset: position.default([0, 0]),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  motion: position.optional().describe('How far it carries the character while it shows, before its flips.'),
  boxes: records(boxSchema, { kind: 'box', key: ['name'], mayRepeat: true, isNumbered: true })
    .default([])
    .describe("In the untrimmed sprite's pixels."),
  points: records(pointSchema, { kind: 'point', key: ['name'] })
    .default([])
    .describe("In the untrimmed sprite's pixels."),
  layerOrder: layerOrder.optional(),
  dismissed: dismissed('jump, seam, cut, or gap: and the name of a box'),
});

export const markerSchema = z.strictObject({
  name,
  payload: value.optional(),
  sound: reference('sound').optional(),
  effect: z
    .strictObject({ animation: reference('animation'), point: name.optional().describe('Left out, it is the pivot.') })
    .optional()
    .describe('Another animation of the set to spawn.'),
});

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
  windows: records(z.strictObject({ name }), { kind: 'window', key: ['name'], omitsEmpty: true })
    .optional()
    .describe('The named ranges that it lies in.'),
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
