/** Pieces that the atlas readers' errors and notices share. */
import { UserError } from '../../base/errors.ts';

const MAX_QUOTED_LENGTH = 80;

/** Text from a file, short and on one line. A long one keeps its end, where names and paths differ. */
export function quoted(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `…${text.slice(-MAX_QUOTED_LENGTH)}` : text;
  return `"${short.replace(/[\p{Cc}\p{Surrogate}]/gu, ' ')}"`;
}

/** `position` counts from 0, and stands in for a missing name. */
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
