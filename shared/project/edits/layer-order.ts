/** Edits of the order of a character's layers. Overrides name slots, and those on poses are seen by every set that plays them. */
import { isEqual } from '../../base/equality.ts';
import type { Facing } from '../../runtime/time/options.ts';
import { type FacingOfAnimation, nearestOf, oppositeOf, poseOf } from '../facings.ts';
import { hasOwnOrder, type LayerOrder, layerOrderOf, usualOrder } from '../layer-order.ts';
import { animationsOf, currentValue, posesOf, setsUsing } from '../queries.ts';
import type { Animation, AnimationSet, Pose, Project } from '../schema.ts';
import { removeWhere } from './lists.ts';

type Layer = LayerOrder[number];

const setsDressing = (project: Project, { id }: Animation) =>
  setsUsing(project, id).filter(({ slots }) => slots.length > 0);

/** Each of the set's poses that has an order, with the other sets that dress it. */
function overridingPoses(project: Project, set: AnimationSet) {
  return [...new Set(animationsOf(project, set))].flatMap((animation) => {
    if (!posesOf(currentValue(animation)).some(({ layerOrder }) => layerOrder)) return [];
    const others = setsDressing(project, animation).filter(({ id }) => id !== set.id);
    return posesOf(animation).flatMap((pose) => (pose.layerOrder ? { animation, pose, others } : []));
  });
}

/** How many of `others` lie on another side of `layer` in one order than in the other. */
function crossings(layer: Layer, others: LayerOrder, a: LayerOrder, b: LayerOrder): number {
  const isBehind = (order: LayerOrder, other: Layer) => order.indexOf(other) < order.indexOf(layer);
  return others.filter((other) => isBehind(a, other) !== isBehind(b, other)).length;
}

/** The few slots that `override` takes out of their places in `base`. */
export function movedSlots(base: LayerOrder, override: LayerOrder): Layer[] {
  const moved: Layer[] = [];
  for (let rest = base; ; rest = rest.filter((layer) => !moved.includes(layer))) {
    const counts = rest.map((layer) => (layer === null ? 0 : crossings(layer, rest, base, override)));
    if (Math.max(...counts) === 0) return moved;
    moved.push(rest[counts.lastIndexOf(Math.max(...counts))]);
  }
}

/** An override of `from`, made an override of `to`. The slots that it moved keep their places, and the rest follow `to`. */
function rebased(override: LayerOrder, from: LayerOrder, to: LayerOrder): LayerOrder {
  const moved = movedSlots(from, override);
  let order = to.filter((layer) => !moved.includes(layer));
  for (const slot of moved) {
    const tries = [...order, undefined].map((_, place) => order.toSpliced(place, 0, slot));
    // Its side of the body matters most.
    const costs = tries.map(
      (each) => to.length * crossings(slot, [null], each, override) + crossings(slot, order, each, override),
    );
    order = tries[costs.indexOf(Math.min(...costs))];
  }
  return order;
}

const facingOf = ({ facings }: Animation, pose: Pose) => nearestOf(facings, pose.facing);

/** Runs `change`, and carries what it did to the facings' orders into the poses that only this set dresses. */
function withPosesFollowing(project: Project, set: AnimationSet, change: () => void): void {
  const before = overridingPoses(project, set)
    .filter(({ others }) => others.length === 0)
    .map(({ animation, pose }) => {
      const facing = facingOf(animation, pose);
      return { pose, facing, base: layerOrderOf(set, facing), order: layerOrderOf(set, facing, pose) };
    });
  change();
  for (const { pose, facing, base, order } of before) {
    const now = layerOrderOf(set, facing);
    if (!isEqual(now, base)) pose.layerOrder = rebased(order, base, now);
  }
}

/** Orders the slots themselves, and says which are behind the body. Overrides follow, except in the slots that they move. */
export function setUsualOrder(project: Project, set: AnimationSet, wanted: LayerOrder): void {
  const before = usualOrder(set);
  const order = layerOrderOf(set, undefined, { layerOrder: wanted });
  if (isEqual(order, before)) return;
  withPosesFollowing(project, set, () => {
    for (const own of set.facingOrders)
      own.layerOrder = rebased(layerOrderOf(set, { name: own.facing }), before, order);
    set.slots.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
    for (const slot of set.slots) slot.behind = order.indexOf(slot.name) < order.indexOf(null);
  });
}

/** Orders a facing in all of the set's animations. With no order, or the one that it would have anyway, it resets it. */
export function setFacingOrder(
  project: Project,
  set: AnimationSet,
  facing: FacingOfAnimation,
  order?: LayerOrder,
): void {
  withPosesFollowing(project, set, () => {
    const place = set.facingOrders.findIndex((own) => own.facing === facing.name);
    if (place >= 0) set.facingOrders.splice(place, 1);
    if (!order || isEqual(order, layerOrderOf(set, facing))) return;
    set.facingOrders.splice(place < 0 ? Infinity : place, 0, { facing: facing.name, layerOrder: [...order] });
  });
}

/** The same for poses, as `facing` shows them. Slots that only other sets have keep their places. */
export function setPoseOrder(
  set: AnimationSet,
  facing: FacingOfAnimation | undefined,
  poses: Pose[],
  order?: LayerOrder,
): void {
  const inherited = layerOrderOf(set, facing);
  for (const pose of poses) {
    const old = pose.layerOrder ?? [];
    const merged = [...(order ?? inherited)];
    for (const [place, layer] of old.entries()) {
      if (!merged.includes(layer)) merged.splice(place > 0 ? merged.indexOf(old[place - 1]) + 1 : 0, 0, layer);
    }
    if (!order || isEqual(merged, inherited)) delete pose.layerOrder;
    else pose.layerOrder = merged;
  }
}

const anyHasSlot = (sets: AnimationSet[], name: string) =>
  sets.some(({ slots }) => slots.some((slot) => slot.name === name));

/** Call this when a slot is renamed. A pose keeps the old name too while another set that plays it has such a slot. */
export function renameInOrders(project: Project, set: AnimationSet, from: string, to: string): void {
  if (from === to) return;
  const renamed = (order: LayerOrder, others: AnimationSet[]) => {
    // If another set's slot already has a place under the new name, that place stands.
    const isPlaced = order.includes(to) && anyHasSlot(others, to);
    const names = [...(anyHasSlot(others, from) ? [from] : []), ...(isPlaced ? [] : [to])];
    return order.flatMap((layer) => (layer === from ? names : layer === to && !isPlaced ? [] : [layer]));
  };
  for (const own of set.facingOrders) own.layerOrder = renamed(own.layerOrder, []);
  for (const { pose, others } of overridingPoses(project, set))
    pose.layerOrder = renamed(pose.layerOrder ?? [], others);
}

/** Call this once a slot has been deleted. An override that then changes nothing goes too. */
export function forgetInOrders(project: Project, set: AnimationSet, name: string): void {
  for (const own of set.facingOrders) own.layerOrder = own.layerOrder.filter((layer) => layer !== name);
  const isUsual = (facing: Facing) => isEqual(layerOrderOf(set, { name: facing }), usualOrder(set));
  // A usual order still matters to a facing that mirrors one with another order.
  const idle = set.facingOrders
    .map(({ facing }) => facing)
    .filter((each) => isUsual(each) && isUsual(oppositeOf(each)));
  removeWhere(set.facingOrders, ({ facing }) => idle.includes(facing));

  for (const { animation, pose, others } of overridingPoses(project, set)) {
    if (anyHasSlot(others, name)) continue;
    pose.layerOrder = pose.layerOrder?.filter((layer) => layer !== name);
    const showing = animation.facings.filter((facing) => (facing.mirrors ?? facing.name) === pose.facing);
    const changesNothing = (each: AnimationSet) =>
      (showing.length > 0 ? showing : [undefined]).every((facing) => !hasOwnOrder(each, facing, pose));
    if ([set, ...others].every(changesNothing)) delete pose.layerOrder;
  }
}

/**
 * Runs a change of an animation's facings. A facing that had its order from the one that it mirrored, or was copied
 * from, keeps it on its poses. `kept` is the facing that stays if all are removed.
 */
export function keepingOrders<Result>(
  project: Project,
  animation: Animation,
  change: () => Result,
  kept?: Facing,
): Result {
  const before = animation.facings.map((facing) => ({ ...facing }));
  const result = change();
  const set = setsDressing(project, animation).find(({ facingOrders }) => facingOrders.length > 0);
  if (!set) return result;
  const drawn = animation.facings.length > 0 ? animation.facings.filter(({ mirrors }) => !mirrors) : [undefined];
  for (const facing of drawn) {
    if (set.facingOrders.some((own) => own.facing === facing?.name)) continue;
    const old = nearestOf(before, facing?.name ?? kept);
    if (isEqual(layerOrderOf(set, old), usualOrder(set))) continue;
    for (const pose of animation.frames.map((frame) => poseOf(frame, facing?.name))) {
      setPoseOrder(set, facing, [pose], layerOrderOf(set, old, pose));
    }
  }
  return result;
}
