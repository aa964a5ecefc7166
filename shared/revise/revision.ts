/** How a source's art differs from what the project remembers. Plain data, so that it can cross from a worker. */
import type { Art } from '../import/formats/art.ts';
import type { Slicing } from '../project/schema.ts';
import type { Cutout } from '../slice/sprites/cutout.ts';

export interface Match {
  spriteId: string;
  /** `moved` is the same pixels in another cell or frame. `changed` is other pixels, or the same shifted in place. */
  status: 'same' | 'moved' | 'changed' | 'missing';
  /** An index into the cutouts, unless the sprite is missing. Identical drawings may share one. */
  cutout?: number;
  /** What to add to a place in the old sprite to reach the same place in that cutout. Left out, it is nothing. */
  shift?: [number, number];
  /** Never true of a missing sprite. */
  certain: boolean;
  /** Other likely cutouts, best first, at most 4. */
  alternatives: number[];
}

export interface Revision {
  /** False if the art is unchanged, or was repainted in place. */
  needsReview: boolean;
  size: [number, number];
  slicing?: Slicing;
  /** The new sprites, in order. After them come those marked `retired`, which only carry on a retired sprite. */
  cutouts: Cutout[];
  animated?: Art['animated'];
  /** One for each old sprite, in the source's order. */
  matches: Match[];
  /** The cutouts that succeed no sprite. */
  added: number[];
}

/** The artist's answer for one sprite: an index into the cutouts, or null for none of them. */
export interface Choice {
  spriteId: string;
  cutout: number | null;
}
