/** How a source's art differs from what the project stores. It is plain data, so that a worker can send it. */
import type { Art } from '../import/formats/art.ts';
import type { ColorKey, Slicing } from '../project/schema.ts';
import type { Cutout } from '../slice/sprites/cutout.ts';

export interface Match {
  spriteId: string;
  /**
   * `moved` means the same pixels in another cell or frame. `changed` means other pixels, or a shift within the cell.
   */
  status: 'same' | 'moved' | 'changed' | 'missing';
  /** An index into the cutouts, unless the sprite is missing. Identical drawings may share one. */
  cutout?: number;
  /** Add this to a point in the old sprite to get the same point in the cutout. Left out, it is 0, 0. */
  shift?: [number, number];
  /** Whether the match is beyond doubt. It is false for a missing sprite. */
  certain: boolean;
  /** Other likely cutouts, best first, at most 4. */
  alternatives: number[];
}

export interface Revision {
  /** False if the art is unchanged, or was repainted in place. */
  needsReview: boolean;
  size: [number, number];
  /** What the art was scaled by as a whole, if it was. Each `shift` applies after that scaling. */
  scale?: number;
  slicing?: Slicing;
  /** The colour key, if its flipped areas have moved with the drawings. */
  key?: ColorKey;
  /** The new sprites, in order. They are followed by one marked `retired` for each retired sprite that was found. */
  cutouts: Cutout[];
  /** For each cutout, the pivot that puts it in register with the matched sprites. Left out if none needs it. */
  pivots?: [number, number][];
  animated?: Art['animated'];
  /** One for each old sprite, in the source's order. */
  matches: Match[];
  /** The indices of the cutouts that match no old sprite. */
  added: number[];
}

/** The artist's answer for one sprite: an index into the cutouts, or null for none of them. */
export interface Choice {
  spriteId: string;
  cutout: number | null;
}
