/** Finds parts that would never be seen. */

import { partDrawing } from '../../bake/art/part-drawings.ts';
import { shownSheets } from '../../bake/art/part-sprites.ts';
import type { LoadImages } from '../../bake/art/set-sprites.ts';
import { UserError } from '../../base/errors.ts';
import { quoted } from '../../base/wording.ts';
import { animationsOf, posesOf } from '../../project/queries.ts';
import type { AnimationSet, Part, Project } from '../../project/schema.ts';
import { withSheet } from '../../project/skins.ts';
import type { Problem } from '../problem.ts';

/** Art that cannot be read is an error, and is reported as one. */
async function partsWithArt(project: Project, set: AnimationSet, load: LoadImages): Promise<Set<Part>> {
  const found = new Set<Part>();
  for (const { part, sheet, source, sprites } of shownSheets(project, set)) {
    if (found.has(part)) continue;
    const images = await load(withSheet(source, sheet)).catch((error) =>
      error instanceof UserError ? undefined : Promise.reject(error),
    );
    if (!images || sprites.some((sprite) => partDrawing(source, { sheet, images }, sprite))) found.add(part);
  }
  return found;
}

export async function findUnseenParts(project: Project, load: LoadImages): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const set of project.sets.filter(({ slots, entries }) => slots.length > 0 && entries.length > 0)) {
    const drawn = await partsWithArt(project, set, load);
    const poses = animationsOf(project, set).flatMap(posesOf);
    const points = new Set(poses.flatMap((pose) => pose.points.map(({ name }) => name)));
    for (const slot of set.slots) {
      for (const part of slot.parts) {
        const { hung } = part;
        if (hung ? points.has(hung.point) : drawn.has(part)) continue;
        problems.push({
          check: 'part',
          setId: set.id,
          partId: part.id,
          subject: `The part ${quoted(part.name)} of ${quoted(slot.name)} in the set "${set.name}"`,
          fault: hung ? `hangs on the point ${quoted(hung.point)}, which no frame has` : 'has no art on any frame',
        });
      }
    }
  }
  return problems;
}
