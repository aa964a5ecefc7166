/**
 * The facing of the overview's cards. It is kept apart from the selection, whose facing must exist in one animation.
 */

import { nearestOf } from '../../../shared/project/facings.ts';
import { FACINGS, type Facing } from '../../../shared/runtime/time/options.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';

/** The facings that any animation of the set has, in clockwise order. */
export function facingsOfSet(state = editor()): Facing[] {
  const listed = new Set(currentSet(state)?.entries.map(({ animation }) => animation));
  const used = state.project.animations.flatMap(({ id, facings }) => (listed.has(id) ? facings : []));
  return FACINGS.filter((facing) => used.some(({ name }) => name === facing));
}

export function overviewFacing(facings = facingsOfSet(), wanted = view().overviewFacing): Facing | undefined {
  return nearestOf(
    facings.map((name) => ({ name })),
    wanted,
  )?.name;
}
