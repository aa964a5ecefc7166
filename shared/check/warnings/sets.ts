/** Finds chains that cannot be followed, and animations that are in no set. */

import { entryName, findById, getById } from '../../project/queries.ts';
import type { AnimationSet, Entry, Project } from '../../project/schema.ts';
import { isEndless } from '../../project/timing.ts';
import type { Problem } from '../problem.ts';

function faultOfNext(project: Project, set: AnimationSet, entry: Entry): string | undefined {
  const target = findById(set.entries, entry.next);
  if (!target) return `leads to the entry "${entry.next}", which the set does not have`;
  const name = entryName(project, target);
  if (isEndless(getById(project.animations, entry.animation))) return `repeats forever, so "${name}" never follows it`;
  if (getById(project.animations, target.animation).frames.length === 0)
    return `leads to "${name}", which has no frames`;
  return undefined;
}

export function* findBrokenChains(project: Project): Generator<Problem> {
  for (const set of project.sets) {
    for (const entry of set.entries) {
      const fault = entry.next && faultOfNext(project, set, entry);
      if (!fault) continue;
      const subject = `"${entryName(project, entry)}" in the set "${set.name}"`;
      yield { check: 'next', setId: set.id, entryId: entry.id, animationId: entry.animation, subject, fault };
    }
  }
}

export function findUnlistedAnimations({ sets, animations }: Project, listedElsewhere: string[] = []): Problem[] {
  const listed = new Set([
    ...listedElsewhere,
    ...sets.flatMap(({ entries }) => entries.map(({ animation }) => animation)),
  ]);
  return animations
    .filter(({ id }) => !listed.has(id))
    .map(({ id, name }) => ({
      check: 'unlisted',
      animationId: id,
      subject: `"${name}"`,
      fault: 'is in no set, so it is not baked',
    }));
}
