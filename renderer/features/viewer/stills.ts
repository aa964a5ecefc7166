/** Caches and draws the frames of the open blob. */

import { type AnimationFacts, readStills, type Stills, type Worn } from '../../../shared/bake/blob/read-stills.ts';
import type { Point } from '../../../shared/base/geometry.ts';
import { drawPlacement } from '../../../shared/runtime/adapters/canvas/draw-placement.ts';
import type { Facing, Layer } from '../../../shared/runtime/index.ts';
import { type ShownBlob, shownAnimation, viewer } from './viewer-state.ts';

const known = new WeakMap<AnimationFacts, { outfit: Worn; byFacing: Map<Facing | undefined, Stills> }>();

export function stillsOf(blob: ShownBlob, animation: AnimationFacts, facing?: Facing): Stills {
  const { outfit } = viewer();
  const last = known.get(animation);
  const byFacing = last?.outfit === outfit ? last.byFacing : new Map<Facing | undefined, Stills>();
  // A panel may still hold the blob before this one, whose slots may be others.
  const stills =
    byFacing.get(facing) ?? readStills(blob.set, animation, facing, blob === viewer().blob ? outfit : undefined);
  known.set(animation, { outfit, byFacing: byFacing.set(facing, stills) });
  return stills;
}

export function shownStills(state = viewer()): Stills | undefined {
  const animation = shownAnimation(state);
  return state.blob && animation && stillsOf(state.blob, animation, state.facing);
}

/**
 * Draws a frame with its pivot at `at`. The pictures have straight alpha, even if the blob's pages are premultiplied.
 */
export function drawFrame(context: CanvasRenderingContext2D, layers: Layer[], at: Point, scale: number): void {
  context.imageSmoothingEnabled = scale * devicePixelRatio < 1;
  for (const layer of layers) {
    const image = viewer().blob?.pages[layer.page].image;
    if (image) drawPlacement(context, layer, image, at.x, at.y, scale);
  }
}
