/** Caches and draws the frames of the open blob. */

import { type AnimationFacts, readStills, type Stills } from '../../../shared/bake/blob/read-stills.ts';
import type { Point } from '../../../shared/base/geometry.ts';
import { drawPlacement } from '../../../shared/runtime/adapters/canvas/draw-placement.ts';
import type { Facing, Placement } from '../../../shared/runtime/index.ts';
import { type ShownBlob, shownAnimation, viewer } from './viewer-state.ts';

const known = new WeakMap<AnimationFacts, Map<Facing | undefined, Stills>>();

export function stillsOf(blob: ShownBlob, animation: AnimationFacts, facing?: Facing): Stills {
  const byFacing = known.get(animation) ?? new Map<Facing | undefined, Stills>();
  const stills = byFacing.get(facing) ?? readStills(blob.set, animation, facing);
  known.set(animation, byFacing.set(facing, stills));
  return stills;
}

export function shownStills(state = viewer()): Stills | undefined {
  const animation = shownAnimation(state);
  return state.blob && animation && stillsOf(state.blob, animation, state.facing);
}

/**
 * Draws a frame with its pivot at `at`. The pictures have straight alpha, even if the blob's pages are premultiplied.
 */
export function drawFrame(context: CanvasRenderingContext2D, placement: Placement, at: Point, scale: number): void {
  const image = viewer().blob?.pages[placement.page].image;
  context.imageSmoothingEnabled = scale * devicePixelRatio < 1;
  if (image) drawPlacement(context, placement, image, at.x, at.y, scale);
}
