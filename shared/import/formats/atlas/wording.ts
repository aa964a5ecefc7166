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

export function notAnAtlas(file: string, cause: string): UserError {
  return new UserError(
    `${file} is not an atlas: ${cause}; choose an Aseprite, TexturePacker, Pixi, Phaser or Sparrow export.`,
  );
}
