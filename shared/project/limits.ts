import { TICKS_PER_MS } from '../runtime/time.ts';

/** The longest side of a source image or a page, in pixels. */
export const MAX_IMAGE_SIDE = 16_384;

/** A pose names its sprite in 16 bits. */
export const MAX_SPRITES = 65_535;

/** Two hours. A frame's end within its cycle is stored in 32 bits of ticks. */
export const MAX_CYCLE_MS = 7_200_000;
export const MAX_CYCLE_TICKS = MAX_CYCLE_MS * TICKS_PER_MS;

/** A year, for a delay, a gap or `repeatFor`. */
export const MAX_OPTION_MS = 365 * 24 * 3_600_000;

/** How far a pivot, offset, box or point may lie from its sprite's corner, in pixels. */
export const MAX_COORDINATE = 65_535;

/** The range of a set's scale. */
export const MIN_SCALE = 0.01;
export const MAX_SCALE = 16;

export const MAX_NAME_LENGTH = 200;

/** All the images of one source together, at four bytes a pixel: as much as one image of the greatest size. */
export const MAX_DECODED_BYTES = MAX_IMAGE_SIDE * MAX_IMAGE_SIDE * 4;
