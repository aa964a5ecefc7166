/** Has the worker plan an import, and makes what it planned. */

import { Cancelled } from '../../../shared/base/errors.ts';
import type { FoundFile } from '../../../shared/import/batch.ts';
import { applyPlan } from '../../../shared/import/plan/apply-plan.ts';
import type { ImportChoices, ImportPlan } from '../../../shared/import/plan/plan.ts';
import { relinkSource } from '../../../shared/project/edits/sources.ts';
import type { LinkedFiles } from '../../../shared/project/sequences.ts';
import { linksOf } from '../../core/art/art.ts';
import { edit, editor } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';

/** A source that is to follow other files. */
export interface Relink {
  sourceId: string;
  files: LinkedFiles;
}

/** Files that no folder claims join the set `setId`. The plan is for the document as it is when the promise settles. */
export async function planFor(
  found: FoundFile[],
  choices: ImportChoices,
  setId: string | undefined,
): Promise<ImportPlan> {
  for (;;) {
    const { project, generation } = editor();
    const plan = await pixels.planImport(updateFor(project), found, setId, choices);
    if (generation !== editor().generation) throw new Cancelled();
    if (project === editor().project) return plan;
  }
}

/** Frees what the worker has read and worked out for a drop, so that the next one reads its files anew. */
export function endStudy(): void {
  pixels.endStudy(linksOf(editor().project)).catch(() => {}); // a failure means that the worker was replaced
}

/** For an import that only relinks. */
export const NOTHING_NEW = { sets: [], sources: [] };

/** Makes an import as one undo step, and selects the first set's initial animation, or else its first. */
export function makePlanned(subject: string, plan: Pick<ImportPlan, 'sets' | 'sources'>, relinks: Relink[] = []): void {
  edit(`import ${subject}`, (project) => {
    for (const { sourceId, files } of relinks) relinkSource(project, sourceId, files);
    const made = applyPlan(project, plan);
    const set = plan.sets.find(({ key }) => made.sets[key]);
    const shown = set?.initial ?? set?.animations.find(({ isLeftOut }) => !isLeftOut)?.key;
    return set && shown
      ? { setId: made.sets[set.key], animationId: made.animations[shown] }
      : { sourceId: relinks[0]?.sourceId };
  });
  setView({ showsOverview: false });
}
