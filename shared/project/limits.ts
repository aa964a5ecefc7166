/** Limits on projects and bakes. `docs/reference/limits.md` states them. */
import { TICKS_PER_MS } from '../runtime/time/ticks.ts';

/** A pose names its sprite in 16 bits. */
export const MAX_SPRITES = 65_535;

/** Two hours. A frame's end within its cycle is stored in 32 bits of ticks. */
export const MAX_CYCLE_MS = 7_200_000;
export const MAX_CYCLE_TICKS = MAX_CYCLE_MS * TICKS_PER_MS;

/** A year, for a delay, a gap or `repeatFor`. */
export const MAX_OPTION_MS = 365 * 24 * 3_600_000;

/** How far a pivot, offset, box or point may lie from its sprite's corner, and a frame may carry its character, in pixels. */
export const MAX_COORDINATE = 65_535;

/** The range of a set's scale. */
export const MIN_SCALE = 0.01;
export const MAX_SCALE = 16;

export const MAX_NAME_LENGTH = 200;

/** For one set, or for one imported atlas. */
export const MAX_PAGES = 1000;

/** For the frames, boxes and markers of all the animations in one file. A frame in two tags counts twice. */
export const MAX_IMPORTED_ITEMS = 250_000;

/** For the poses, boxes, points, windows and markers of one set. An animation that it lists twice counts twice. */
export const MAX_BAKED_ITEMS = 2_000_000;

export const MAX_PROJECT_BYTES = 256 * 2 ** 20;
export const MAX_DESCRIPTION_BYTES = 64 * 2 ** 20;

/** For one sound. The editor holds it decoded, which takes about 23 MB a minute. */
export const MAX_SOUND_BYTES = 64 * 2 ** 20;
export const MAX_SOUND_MINUTES = 5;
/** For all the sounds of one bake. */
export const MAX_BAKED_SOUND_BYTES = 512 * 2 ** 20;

/** Of Play-test's jump, in pixels a second squared. */
export const MAX_GRAVITY = 1_000_000;
