/**
 * The facing of the overview's cards. It is kept apart from the selection, whose facing must exist in one animation.
 */

import { nearestOf } from '../../../shared/project/facings.ts';
import { FACINGS, type Facing } from '../../../shared/runtime/time/options.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';

/** The facings that any animation on show has, in clockwise order. */
export function facingsOnShow(state = editor(), isOneSet = view().isOverviewOfOneSet): Facing[] {
  const sets = state.project.sets.filter((set) => !isOneSet || set === currentSet(state));
  const listed = new Set(sets.flatMap(({ entries }) => entries.map(({ animation }) => animation)));
  const used = state.project.animations.flatMap(({ id, facings }) => (listed.has(id) ? facings : []));
  return FACINGS.filter((facing) => used.some(({ name }) => name === facing));
}

export function overviewFacing(facings = facingsOnShow(), wanted = view().overviewFacing): Facing | undefined {
  return nearestOf(
    facings.map((name) => ({ name })),
    wanted,
  )?.name;
}
