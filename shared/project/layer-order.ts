/** The order of a character's layers, from back to front. Slots go by name, and null is the body. */
import { isEqual } from '../base/equality.ts';
import type { FacingOfAnimation } from './facings.ts';
import type { AnimationSet, Pose } from './schema.ts';

export type LayerOrder = (string | null)[];

export function usualOrder({ slots }: Pick<AnimationSet, 'slots'>): LayerOrder {
  const namesOf = (isBehind: boolean) => slots.filter(({ behind }) => behind === isBehind).map(({ name }) => name);
  return [...namesOf(true), null, ...namesOf(false)];
}

/** `usual`, as `override` orders it. A layer that the override leaves out goes just in front of its usual neighbour. */
function reordered(usual: LayerOrder, override: LayerOrder | undefined): LayerOrder {
  if (!override) return usual;
  const order = [...new Set(override)].filter((layer) => usual.includes(layer));
  for (const [index, layer] of usual.entries()) {
    if (!order.includes(layer)) order.splice(index > 0 ? order.indexOf(usual[index - 1]) + 1 : 0, 0, layer);
  }
  return order;
}

/** A pose's override beats its facing's. A mirrored facing with none of its own takes its original's. */
export function layerOrderOf(
  set: Pick<AnimationSet, 'slots' | 'facingOrders'>,
  facing?: FacingOfAnimation,
  pose?: Pick<Pose, 'layerOrder'>,
): LayerOrder {
  const overrideOf = (name: string | undefined) => set.facingOrders.find((each) => each.facing === name)?.layerOrder;
  const ofFacing = reordered(usualOrder(set), overrideOf(facing?.name) ?? overrideOf(facing?.mirrors));
  return reordered(ofFacing, pose?.layerOrder);
}

/** Whether a pose's override changes the order that its facing has in this set. */
export function hasOwnOrder(set: AnimationSet, facing: FacingOfAnimation | undefined, pose: Pose): boolean {
  return pose.layerOrder !== undefined && !isEqual(layerOrderOf(set, facing, pose), layerOrderOf(set, facing));
}
