/** Limits on any image or file. `docs/reference/limits.md` states them. */

/** The longest side of a source image or a page, in pixels. */
export const MAX_IMAGE_SIDE = 16_384;

/** All the images of one source together, at four bytes a pixel: as much as one image of the greatest size. */
export const MAX_DECODED_BYTES = MAX_IMAGE_SIDE * MAX_IMAGE_SIDE * 4;

/** The decoded art that one bake holds, or that one atlas's pages or one source's sprites have it look through. */
export const MAX_ART_BYTES = 4 * MAX_DECODED_BYTES;

export const MAX_FILE_BYTES = 2 ** 30;

/** Aseprite's own properties nest up to 128 deep. */
export const MAX_JSON_DEPTH = 200;
/** Six times what a project has whose frames show the most sprites that a set may. */
export const MAX_JSON_VALUES = 10_000_000;
