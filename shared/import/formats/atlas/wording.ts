/** Pieces that the atlas readers' errors and notices share. */
import { UserError } from '../../../base/errors.ts';
import { quoted } from '../../../base/wording.ts';

/** What messages call a frame: its name, or else its position from 0. */
export function frameLabel(name: string | undefined, position: number): string {
  return name ? `frame ${quoted(name)}` : `frame ${position}`;
}

export function broken(file: string, cause: string): UserError {
  return new UserError(`${file} is broken: ${cause}; mend it or export the atlas again.`);
}

/** The file is not damaged, but is of some other kind. A folder may hold many such files beside its art. */
export class NotAnAtlas extends UserError {}

export function notAnAtlas(file: string, cause: string): UserError {
  return new NotAnAtlas(
    `${file} is not an atlas: ${cause}; choose one from Aseprite, TexturePacker, Sparrow, libGDX, Spine, Cocos, Godot or Unity.`,
  );
}

export const UNKNOWN_START = 'it does not start as one';
export const NINE_SLICE_DROPPED = 'Nine-slice borders were dropped';
export const POLYGONS_IGNORED = 'Polygon outlines were ignored, so parts of neighbours may show; pack as rectangles';
