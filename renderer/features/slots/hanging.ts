/** Making a part of a sprite or an animation that follows a point. */

import { addPart, showPart, slotNamed } from '../../../shared/project/edits/slots.ts';
import type { Hung } from '../../../shared/project/hung.ts';
import { lanesOf } from '../../../shared/project/lanes.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import { animationsOf, findById, getById, partsOf, spritesById } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Project } from '../../../shared/project/schema.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { leavingFlattened } from './outfit.ts';

export const pointsIn = (animation: Animation) =>
  lanesOf(animation).flatMap(({ kind, name }) => (kind === 'point' ? name : []));

export const pointsOf = (project: Project, set: AnimationSet) => [
  ...new Set(animationsOf(project, set).flatMap(pointsIn)),
];

/** The animation's name, or that of the sprite's file. */
function nameOf(project: Project, { animation, sprite = '' }: Hung): string {
  return findById(project.animations, animation)?.name ?? stemOf(spritesById(project).get(sprite)?.source.path ?? '');
}

/** Adds a part and wears it. It joins the slot of what already hangs on its point, or a new one named after the point. */
export function hangNew(hung: Hung): void {
  editSet('hang on a point', (set, project) => {
    const beside = set.slots.find(({ parts }) => parts.some((part) => part.hung?.point === hung.point));
    const slot = beside ?? slotNamed(set, hung.point);
    const partId = addPart(slot, nameOf(project, hung), { hung });
    showPart(slot, partId);
    return { partId, ...leavingFlattened() };
  });
}

export function rehang(partId: string, hung: Hung): void {
  editSet('change hung part', (set) => {
    getById(partsOf(set), partId).hung = hung;
  });
}
