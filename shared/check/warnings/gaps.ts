/**
 * Finds boxes that seem to be missing by mistake. With a letter for a box and a dot for none, that is:
 *
 * - `ab.cde`: for one or two frames, while on most others, including the first and last;
 * - `.aa.aa`: for one frame between equal boxes, while on most others;
 * - `aaaaa.`: on just one end of an endless loop of four or more frames;
 * - from a facing, or between two of its frames, where another facing has it.
 *
 * Two hits (`.aa.bb`), a dodge (`a....a`) and empty frames are left alone.
 */

import { isEqual } from '../../base/equality.ts';
import { copiesIn, copyShape, nearestPoseWith } from '../../project/edits/shapes.ts';
import { posesFacing } from '../../project/facings.ts';
import { poseHas, type Run, runsOf, type ShapeLane } from '../../project/lanes.ts';
import { facingsToDraw, getById } from '../../project/queries.ts';
import type { Animation, Pose, Project } from '../../project/schema.ts';
import { isEndless } from '../../project/timing.ts';
import { atFrames, nameFacing, type Problem, wrapsAround } from '../problem.ts';

/** If a box is on the first and last frames, a gap longer than this is taken to be deliberate. */
const LONGEST_MISTAKE = 2;

const indexesOf = ({ first, last }: Run) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

function mistakenGapsIn(
  project: Project,
  animation: Animation,
  poses: Pose[],
  otherFacings: Pose[][],
  lane: ShapeLane,
): Run[] {
  const runs = runsOf(poses, lane);
  const end = poses.length - 1;
  const covered = poses.filter((pose) => poseHas(pose, lane)).length;
  // In an endless loop, a box missing from only the first or last frame is a gap like any other.
  if (covered === end && covered >= 3 && runs.length === 1 && isEndless(animation) && wrapsAround(animation)) {
    return [runs[0].first === 0 ? { first: end, last: end } : { first: 0, last: 0 }];
  }
  const isThroughout = runs[0].first === 0 && runs[runs.length - 1].last === end;
  const boxesAt = (index: number) => copiesIn(project, poses[index], lane);
  return runs
    .slice(1)
    .map((run, index) => ({ first: runs[index].last + 1, last: run.first - 1 }))
    .filter((gap) => {
      if (otherFacings.some((others) => indexesOf(gap).every((index) => poseHas(others[index], lane)))) return true;
      if (2 * covered <= poses.length) return false;
      if (isThroughout) return gap.last - gap.first < LONGEST_MISTAKE;
      return gap.first === gap.last && isEqual(boxesAt(gap.first - 1), boxesAt(gap.last + 1));
    });
}

export function* findLaneGaps(project: Project, animation: Animation): Generator<Problem> {
  const names = new Set<string>();
  for (const { poses } of animation.frames)
    for (const { boxes } of poses) for (const { name } of boxes) names.add(name);
  if (names.size === 0) return;
  const facings = facingsToDraw(animation);
  const all = facings.map((facing) => posesFacing(animation, facing));
  for (const name of names) {
    const lane: ShapeLane = { kind: 'box', name };
    const hasLane = (poses: Pose[]) => poses.some((pose) => poseHas(pose, lane));
    const model = all.findIndex(hasLane);
    for (const [order, poses] of all.entries()) {
      const facing = facings[order];
      if (!hasLane(poses)) {
        const place = atFrames(animation, runsOf(all[model], lane).flatMap(indexesOf), facing);
        const fault = `has no "${name}" box, though it has one facing ${facings[model]}`;
        yield { check: 'gap', ...place, lane, subject: nameFacing(animation, facing), fault };
        continue;
      }
      for (const gap of mistakenGapsIn(project, animation, poses, all.toSpliced(order, 1), lane)) {
        const drawn = indexesOf(gap).filter((index) => poses[index].sprite !== undefined);
        const fault = `${drawn.length > 1 ? 'have' : 'has'} no "${name}" box, unlike the frames on either side`;
        if (drawn.length > 0) yield { check: 'gap', ...atFrames(animation, drawn, facing), lane, fault };
      }
    }
  }
}

/**
 * Copies the box from the nearest frame of the same facing that has it, or else from another facing of the same frame.
 */
export function fillGap(project: Project, { animationId = '', facing, frameIds = [], lane }: Problem): void {
  if (!lane) return;
  const animation = getById(project.animations, animationId);
  const poses = posesFacing(animation, facing);
  const models = animation.frames.map((frame, index) =>
    frameIds.includes(frame.id)
      ? (nearestPoseWith(poses, lane, index) ?? frame.poses.find((pose) => poseHas(pose, lane)))
      : undefined,
  );
  for (const [index, model] of models.entries()) if (model) copyShape(project, model, [poses[index]], lane);
}
