import type { Facing } from '../../runtime/time/options.ts';
import { type Animation, poseSchema } from '../schema.ts';
import { planFacings } from './facing-plan.ts';
import { assignFacings } from './facings.ts';
import { insertSprites } from './frames.ts';

export interface SpriteTrack {
  facing?: Facing;
  /** Undefined for an empty frame. */
  sprites: readonly (string | undefined)[];
}

/**
 * Gives an empty animation its frames. It takes one track with no facing, or equally long ones for each drawn facing. A
 * side that is not drawn mirrors the one that is.
 */
export function fillFromTracks(animation: Animation, tracks: readonly SpriteTrack[], frameMs?: number): void {
  insertSprites(animation, tracks[0].sprites, 0, frameMs);
  if (!tracks[0].facing) return;
  const roles = tracks.map(({ facing }) => ({ action: animation.name, facing }));
  const [{ facings, drawn }] = planFacings(tracks, roles, true);
  const poses = [...drawn].map(
    ([facing, { sprites }]) => [facing, sprites.map((sprite) => poseSchema.parse({ sprite }))] as const,
  );
  assignFacings(animation, facings, new Map(poses));
}
