/** The way that the overview's cards look. The selection cannot say, since it is bound to one animation's facings. */
import { nearestOf } from '../../../shared/project/facings.ts';
import { FACINGS, type Facing } from '../../../shared/runtime/time/options.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { view } from '../../core/view/view.ts';

/** Those that any animation of the set has, clockwise. */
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
