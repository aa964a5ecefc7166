import { animationsOf } from '../project/queries.ts';
import type { Project } from '../project/schema.ts';
import { soundsOf } from '../project/sounds.ts';
import type { Problem } from './problem.ts';

/** An error for each sound of a set that cannot be used, at the first frame that plays it. `faults` are by path. */
export function soundErrors(project: Project, faults: Record<string, string>): Problem[] {
  const errors = new Map<string, Problem>();
  for (const set of project.sets) {
    for (const [index, animation] of animationsOf(project, set).entries()) {
      for (const { id, path } of soundsOf(project, [animation])) {
        if (!faults[path] || errors.has(id)) continue;
        const frames = animation.frames.filter(({ markers }) => markers.some(({ sound }) => sound === id));
        const place = { setId: set.id, entryId: set.entries[index].id, animationId: animation.id, soundId: id };
        const subject = `The set "${set.name}"`;
        errors.set(id, { check: 'error', ...place, frameIds: [frames[0].id], subject, fault: faults[path] });
      }
    }
  }
  return [...errors.values()];
}
