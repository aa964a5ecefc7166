/** The visible parts of frames, from the pivot. */

import type { Rect } from '../../../shared/base/geometry.ts';
import { drawnFacing, mirrorFlips, nearestOf, poseOf } from '../../../shared/project/facings.ts';
import { toPivotSpace } from '../../../shared/project/pose-space.ts';
import { pivotOf, spritesById } from '../../../shared/project/queries.ts';
import type { Animation, Frame, Pose, Project } from '../../../shared/project/schema.ts';
import { FLIP_X } from '../../../shared/runtime/blob/format.ts';
import type { Facing } from '../../../shared/runtime/index.ts';

/** The visible part of a pose, from the pivot. Undefined for an empty one. */
export function inkOf(project: Pick<Project, 'sources'>, pose: Pose): Rect | undefined {
  const sprite = spritesById(project).get(pose.sprite ?? '')?.sprite;
  if (!sprite?.ink[2]) return undefined;
  const [x, y, width, height] = sprite.ink;
  return toPivotSpace({ x, y, width, height }, pose, pivotOf(sprite));
}

/** The visible part of a frame as a facing shows it, mirror included. */
export function inkFacing(
  project: Pick<Project, 'sources'>,
  animation: Animation,
  frame: Frame,
  facing?: Facing,
): Rect | undefined {
  const ink = inkOf(project, poseOf(frame, drawnFacing(animation, facing)));
  const flips = mirrorFlips(nearestOf(animation.facings, facing));
  if (!ink || !flips) return ink;
  return flips === FLIP_X ? { ...ink, x: -ink.x - ink.width } : { ...ink, y: -ink.y - ink.height };
}

export function inksFacing(project: Pick<Project, 'sources'>, animation: Animation, facing?: Facing): Rect[] {
  return animation.frames.flatMap((frame) => inkFacing(project, animation, frame, facing) ?? []);
}
