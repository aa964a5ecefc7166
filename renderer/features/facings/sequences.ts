/** What the facings dialog lists: a sheet's rows or columns, or animations that each show one side. */

import type { Sequence } from '../../../shared/project/edits/facing-plan.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { roleInName } from '../../../shared/slice/facing-layouts.ts';
import { currentSet, editor } from '../../core/document/editor.ts';

export interface ListedSequence extends Sequence {
  label: string;
}

const nameInSet = ({ id, name }: Animation) =>
  currentSet()?.entries.find((entry) => entry.animation === id)?.name ?? name;

/** The selected animations. If only one is selected, all of the set's animations whose names include a facing. */
export function animationsToCombine(): Animation[] {
  const { project, selection } = editor();
  const areChosen = selection.animationIds.length > 1;
  const ids = areChosen ? selection.animationIds : (currentSet()?.entries ?? []).map((entry) => entry.animation);
  return [...new Set(ids)]
    .map((id) => getById(project.animations, id))
    .map((animation) => ({ ...animation, name: nameInSet(animation) }))
    .filter(({ name, facings, frames }) => !facings.length && frames.length && (areChosen || roleInName(name).facing));
}

export function sequenceOf({ id, name, frames }: Animation): ListedSequence {
  return { label: name, animationId: id, sprites: frames.map(({ poses }) => poses[0].sprite) };
}
