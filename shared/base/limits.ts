/** Limits on any image or file. `docs/reference/limits.md` states them. */

/** The longest side of a source image or a page, in pixels. */
export const MAX_IMAGE_SIDE = 16_384;

/** For all the images of one source together, at four bytes a pixel. It equals one image of the greatest size. */
export const MAX_DECODED_BYTES = MAX_IMAGE_SIDE * MAX_IMAGE_SIDE * 4;

/** For the decoded art of one bake, the pages of one imported atlas, or the sprites of one source. */
export const MAX_ART_BYTES = 4 * MAX_DECODED_BYTES;

export const MAX_FILE_BYTES = 2 ** 30;

/** Aseprite's own properties nest up to 128 deep. */
export const MAX_JSON_DEPTH = 200;
/** About six times the values in a project with 65,535 sprites, each shown by a frame. */
export const MAX_JSON_VALUES = 10_000_000;
