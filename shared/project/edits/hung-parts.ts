/** Keeps the parts that hang on points in step with the points and animations that they name. */
import { animationsOf, partsOf, posesOf } from '../queries.ts';
import type { Project } from '../schema.ts';

/** Call it after renaming a point in some animation. A set's parts follow once none of its animations has the old name. */
export function followRenamedPoint(project: Project, from: string, to: string): void {
  for (const set of project.sets) {
    const hanging = partsOf(set).flatMap(({ hung }) => (hung?.point === from ? hung : []));
    if (hanging.length === 0) continue;
    const points = animationsOf(project, set)
      .flatMap(posesOf)
      .flatMap((pose) => pose.points.map(({ name }) => name));
    if (!points.includes(from) && points.includes(to)) for (const hung of hanging) hung.point = to;
  }
}

/** In every set, replaces one hung animation with another. */
export function redirectHungParts(project: Project, fromId: string, toId: string): void {
  for (const { hung } of project.sets.flatMap(partsOf)) if (hung?.animation === fromId) hung.animation = toId;
}
