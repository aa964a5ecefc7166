/** Making boxes and points, for the stage's tools and the actions alike. */

import { placeShape, styleLane } from '../../../shared/project/edits/shapes.ts';
import { type Lane, lanesOf, styleOf } from '../../../shared/project/lanes.ts';
import { uniqueName } from '../../../shared/project/names.ts';
import type { Geometry } from '../../../shared/project/pose-space.ts';
import type { Box } from '../../../shared/project/schema.ts';
import { currentAnimation, editor, type Recipe } from '../../core/document/editor.ts';
import { onPoses } from '../../core/document/poses.ts';

/** The usual names of a character's first boxes and point. The artist can rename each as it is made. */
const FIRST_NAMES = { box: ['hurt', 'hit'], point: ['hand'] };

export function newLane(kind: Lane['kind']): Lane {
  const animation = currentAnimation();
  const taken = (animation ? lanesOf(animation) : []).filter((lane) => lane.kind === kind).map(({ name }) => name);
  return { kind, name: FIRST_NAMES[kind].find((name) => !taken.includes(name)) ?? uniqueName(kind, taken) };
}

/** The selected lane, if it may be changed. */
export function editableLane(): Lane | undefined {
  const { project, selection } = editor();
  return selection.lane && !styleOf(project, selection.lane).locked ? selection.lane : undefined;
}

/** Puts a box or point on frames and selects it. It also shows the lane, in case it was hidden. */
export function placing(lane: Lane, frameIds: string[], geometry: Geometry, values?: Box['values']): Recipe {
  return onPoses((poses, project) => {
    for (const pose of poses) placeShape(project, pose, lane, geometry, values);
    styleLane(project, lane, { hidden: false });
    return { lane };
  }, frameIds);
}
