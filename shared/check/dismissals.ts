/**
 * A dismissal is a word in the `dismissed` list of the pose, frame, entry or animation that the problem is about. So it
 * moves, is copied and is deleted with its subject, and no id that is used again can inherit it.
 */
import { addDismissal, forgetDismissal, gapDismissal } from '../project/edits/dismissed.ts';
import { framesWithIds } from '../project/edits/frames.ts';
import { posesFacing } from '../project/facings.ts';
import { findById, posesOf } from '../project/queries.ts';
import type { Project } from '../project/schema.ts';
import type { Problem } from './problem.ts';

const wordOf = ({ check, lane }: Problem) => (lane ? gapDismissal(lane.name) : check);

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
export function setDismissed(project: Project, problems: readonly Problem[], isWanted: boolean): void {
  const cutSprites = new Set(problems.flatMap(({ check, spriteId }) => (check === 'cut' && spriteId) || []));
  const set = isWanted ? addDismissal : forgetDismissal;
  for (const problem of problems) for (const subject of subjectsOf(project, problem)) set(subject, wordOf(problem));
  // It is the sprite that is cut, in every frame that shows it.
  const poses = cutSprites.size > 0 ? project.animations.flatMap(posesOf) : [];
  for (const pose of poses) if (cutSprites.has(pose.sprite ?? '')) set(pose, 'cut');
}
