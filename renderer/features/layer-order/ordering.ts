/** Which order of layers is being edited: the set's usual one, the facing's, or the selected frames'. */

import { create } from 'zustand';
import { isEqual } from '../../../shared/base/equality.ts';
import { setFacingOrder, setPoseOrder, setUsualOrder } from '../../../shared/project/edits/layer-order.ts';
import { hasOwnOrder, type LayerOrder, layerOrderOf, usualOrder } from '../../../shared/project/layer-order.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { AnimationSet } from '../../../shared/project/schema.ts';
import { edit, editor, type Recipe } from '../../core/document/editor.ts';
import { currentFacing, onPoses, selectedPoses } from '../../core/document/poses.ts';
import { setOnStage } from '../../core/playback/dress.ts';

/** From the widest to the narrowest, which wins. */
const SCOPES = ['all', 'facing', 'frames'] as const;
export type Scope = (typeof SCOPES)[number];

export type Layer = LayerOrder[number];

interface OrderingState {
  chosen: Scope;
  /** What was on show when it was chosen. */
  chosenAt?: string;
  /** The layer that the keys move. */
  cursor?: Layer;
}

export const useOrdering = create<OrderingState>(() => ({ chosen: 'all' }));

function placeOnShow({ selection: { setId, animationId, facing, frameIds } } = editor()): string {
  return [setId, animationId, facing, frameIds].join();
}

export const chooseScope = (chosen: Scope) => useOrdering.setState({ chosen, chosenAt: placeOnShow() });

/** The set on the stage, if it has layers to order. */
export function setToOrder(state = editor()): AnimationSet | undefined {
  const set = setOnStage(state);
  return set?.slots.length ? set : undefined;
}

/** The narrowest scope with an order of its own for what is on show. */
function scopeInForce(set: AnimationSet, state = editor()): Scope {
  const facing = currentFacing(state);
  if (selectedPoses(state).some((pose) => hasOwnOrder(set, facing, pose))) return 'frames';
  return isEqual(layerOrderOf(set, facing), usualOrder(set)) ? 'all' : 'facing';
}

/** The artist's choice. On coming to an override it narrows to that, so that the list is what the stage shows. */
export function scopeOf(set: AnimationSet, state = editor(), { chosen, chosenAt } = useOrdering.getState()): Scope {
  const wanted = chosen === 'facing' && !currentFacing(state) ? 'all' : chosen;
  if (chosenAt === placeOnShow(state)) return wanted;
  return SCOPES[Math.max(SCOPES.indexOf(wanted), SCOPES.indexOf(scopeInForce(set, state)))];
}

export function orderIn(scope: Scope, set: AnimationSet, state = editor()): LayerOrder {
  if (scope === 'all') return usualOrder(set);
  const [facing, poses] = [currentFacing(state), scope === 'frames' ? selectedPoses(state) : []];
  return layerOrderOf(
    set,
    facing,
    poses.find((pose) => hasOwnOrder(set, facing, pose)),
  );
}

/** A recipe that gives a scope an order. Without one, it takes the scope's override away. */
export function ordering(scope: Scope, { id }: AnimationSet, order?: LayerOrder): Recipe {
  const facing = currentFacing();
  if (scope === 'frames') {
    return onPoses((poses, { sets }) => setPoseOrder(getById(sets, id), facing, poses, order));
  }
  return (project) => {
    if (scope === 'all' && order) setUsualOrder(project, getById(project.sets, id), order);
    if (scope === 'facing' && facing) setFacingOrder(project, getById(project.sets, id), facing, order);
  };
}

/** Starts to move a layer. Returns a function that gives the recipe for moving it `by` places toward the front. */
export function layerMover(set: AnimationSet, layer: Layer): (by: number) => Recipe {
  const scope = scopeOf(set);
  const order = orderIn(scope, set);
  const from = order.indexOf(layer);
  chooseScope(scope);
  useOrdering.setState({ cursor: layer });
  return (by) => ordering(scope, set, order.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, layer));
}

export const MOVE_LABEL = 'reorder layers';

export function moveLayer(layer: Layer | undefined, by: 1 | -1): void {
  const set = setToOrder();
  if (set && layer !== undefined && usualOrder(set).includes(layer)) edit(MOVE_LABEL, layerMover(set, layer)(by));
}
