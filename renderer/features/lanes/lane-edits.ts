/** Making boxes and points, for the stage's tools and the actions alike. */

import { geometryIn, placeShape, styleLane, valuesIn } from '../../../shared/project/edits/shapes.ts';
import { type Lane, lanesOf, poseHas, styleOf } from '../../../shared/project/lanes.ts';
import { uniqueName } from '../../../shared/project/names.ts';
import type { Geometry } from '../../../shared/project/pose-space.ts';
import type { Box } from '../../../shared/project/schema.ts';
import { putOnClipboard } from '../../core/document/clipboard.ts';
import { currentAnimation, edit, editor, type Recipe } from '../../core/document/editor.ts';
import { onPoses, selectedPoses } from '../../core/document/poses.ts';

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

/**
 * Puts a box or point on frames and selects it. It also shows and unlocks the lane, in case it was hidden or locked.
 */
export function placing(lane: Lane, frameIds: string[], geometry: Geometry, values?: Box['values']): Recipe {
  return onPoses((poses, project) => {
    for (const pose of poses) placeShape(project, pose, lane, geometry, values);
    styleLane(project, lane, { hidden: false, locked: false });
    return { lane };
  }, frameIds);
}

/** Copies the box or point from the first selected frame that has it. Pasting puts it on every selected frame. */
export function copyLane(lane: Lane): void {
  const pose = selectedPoses().find((other) => poseHas(other, lane));
  const geometry = pose && geometryIn(editor().project, pose, lane);
  if (!geometry) return;
  putOnClipboard(`The ${lane.kind} ${lane.name}`, () =>
    edit(`paste ${lane.kind}`, placing(lane, editor().selection.frameIds, geometry, valuesIn(pose, lane))),
  );
}
