/**
 * A dismissal is stored as a word in the `dismissed` list of the pose, frame, entry or animation that the problem is
 * about. It is therefore moved, copied and deleted with that object, and cannot pass to a new object that reuses its
 * id.
 */
import { addDismissal, forgetDismissal, gapDismissal } from '../project/edits/dismissed.ts';
import { framesWithIds } from '../project/edits/frames.ts';
import { posesFacing } from '../project/facings.ts';
import { findById, posesOf } from '../project/queries.ts';
import type { Project } from '../project/schema.ts';
import type { Problem } from './problem.ts';

function wordOf({ check, lane, skinId }: Problem): string {
  if (skinId) return `${check}:${skinId}`;
  return lane ? gapDismissal(lane.name) : check;
}

function subjectsOf(project: Project, problem: Problem): { dismissed?: string[] }[] {
  const animation = findById(project.animations, problem.animationId);
  if (!animation || problem.check === 'error') return [];
  if (problem.check === 'unlisted') return [animation];
  if (problem.check === 'next') {
    return findById(project.sets, problem.setId)?.entries.filter(({ id }) => id === problem.entryId) ?? [];
  }
  const frames = framesWithIds(animation, problem.frameIds ?? []);
  return problem.check === 'short' ? frames : posesFacing(animation, problem.facing, frames);
}

export function isDismissed(project: Project, problem: Problem): boolean {
  return subjectsOf(project, problem).some(({ dismissed }) => dismissed?.includes(wordOf(problem)));
}

/** Errors cannot be dismissed. */
export function setDismissed(project: Project, problems: readonly Problem[], dismiss: boolean): void {
  const cutSprites = new Set(problems.flatMap(({ check, spriteId }) => (check === 'cut' && spriteId) || []));
  const apply = dismiss ? addDismissal : forgetDismissal;
  for (const problem of problems) for (const subject of subjectsOf(project, problem)) apply(subject, wordOf(problem));
  // Cut art is a problem of the sprite, so the change applies to every pose that shows that sprite.
  const poses = cutSprites.size > 0 ? project.animations.flatMap(posesOf) : [];
  for (const pose of poses) if (cutSprites.has(pose.sprite ?? '')) apply(pose, 'cut');
}
