/** What can be done to boxes and points without the pointer. */

import { plural } from '../../../shared/base/wording.ts';
import {
  copyLaneToFacings,
  copyShape,
  copyShapeToAnimations,
  deleteLane,
  nearestPoseWith,
  removeShapes,
  styleLane,
} from '../../../shared/project/edits/shapes.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import { isSameLane, type Lane, lanesOf, poseHas, styleOf } from '../../../shared/project/lanes.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation, Pose, Project } from '../../../shared/project/schema.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { editAnimation, hasFrames } from '../../core/document/animation-edits.ts';
import {
  currentAnimation,
  currentEntry,
  currentSet,
  edit,
  editor,
  type Recipe,
  select,
} from '../../core/document/editor.ts';
import { onPoses, selectedPoses } from '../../core/document/poses.ts';
import { inkOf } from '../../core/playback/inks.ts';
import { frameOnStage, playhead, poseOnStage } from '../../core/playback/playhead.ts';
import { setView } from '../../core/view/view.ts';
import { focusPanel } from '../../ui/focus.ts';
import { notify } from '../../ui/notices.ts';
import { copyLane, cutLane, duplicateLane } from './clipboard.ts';
import { editableLane, newLane, placing } from './lane-edits.ts';

const selectedLane = () => editor().selection.lane;
const shownIndex = () => playhead.shown?.player.frame ?? 0;
const laneName = () => selectedLane()?.name ?? 'the box or point';

function isOnShownFrame(): boolean {
  const [lane, pose] = [editableLane(), poseOnStage()];
  return lane !== undefined && pose !== undefined && poseHas(pose, lane);
}

function editLane(
  verb: string,
  recipe: (lane: Lane, animation: Animation, project: Project) => ReturnType<Recipe>,
): void {
  const lane = selectedLane();
  if (lane) editAnimation(`${verb} ${lane.kind}`, (animation, project) => recipe(lane, animation, project));
}

/** A new box surrounds the drawing, and a new point is at its centre. */
function addLane(kind: Lane['kind']): void {
  // During playback, the frame on show may not be a selected one.
  const pose = selectedPoses().find((other) => other === poseOnStage()) ?? selectedPoses().at(0);
  const ink = (pose && inkOf(editor().project, pose)) ?? { x: -8, y: -16, width: 16, height: 16 };
  const middle = { x: ink.x + (ink.width >> 1), y: ink.y + (ink.height >> 1), width: 0, height: 0 };
  edit(
    `add ${kind}`,
    placing(newLane(kind), editor().selection.frameIds, { ...(kind === 'box' ? ink : middle), angle: 0 }),
  );
  setView({ renaming: 'lane' });
}

/** Gives the lane to those of the frames that lack it, from the nearest frame that has it. */
export function extendLane(lane: Lane, frameIds: string[]): void {
  const extend = (poses: Pose[], project: Project, all: Pose[]) => {
    for (const pose of poses.filter((other) => !poseHas(other, lane))) {
      const model = nearestPoseWith(all, lane, all.indexOf(pose));
      if (model) copyShape(project, model, [pose], lane);
    }
    return { lane };
  };
  edit(`copy ${lane.kind}`, onPoses(extend, frameIds));
}

const hasManyAnimations = () => editor().selection.animationIds.length > 1;

/** Puts the shape on show on the selected animations, or on all of the set's if only one is selected. */
function putOnAnimations(): void {
  const { lane, animationIds } = editor().selection;
  const pose = poseOnStage();
  if (!lane || !pose) return;
  const ids = new Set(hasManyAnimations() ? animationIds : currentSet()?.entries.map(({ animation }) => animation));
  edit(`put ${lane.kind} on animations`, (project) => {
    const animations = [...ids].map((id) => getById(project.animations, id));
    copyShapeToAnimations(project, pose, animations, lane);
  });
  notify(`Put "${lane.name}" on every frame of ${plural(ids.size, 'animation')}.`);
}

export function switchLane(lane: Lane, flag: 'hidden' | 'locked'): void {
  const isOn = styleOf(editor().project, lane)[flag];
  const verb = flag === 'hidden' ? (isOn ? 'show' : 'hide') : isOn ? 'unlock' : 'lock';
  edit(`${verb} ${lane.kind}`, (project) => styleLane(project, lane, { [flag]: !isOn }));
}

const laneSwitch = (flag: 'hidden' | 'locked', verb: string): Action => ({
  label: `${verb} the box or point`,
  liveLabel: () => `${verb} ${laneName()}`,
  enabled: () => selectedLane() !== undefined,
  checked: () => styleOf(editor().project, selectedLane() ?? { kind: 'box', name: '' })[flag],
  run: () => switchLane(selectedLane() as Lane, flag),
});

const cycleLanes = (label: string, key: string, by: 1 | -1): Action => ({
  label,
  keys: [key],
  enabled: () => hasFrames() && lanesOf(currentAnimation() as Animation).length > 0,
  run() {
    const lanes = lanesOf(currentAnimation() as Animation);
    const place = lanes.findIndex((lane) => isSameLane(lane, selectedLane()));
    select({ lane: lanes.at(place < 0 ? Math.min(0, by) : (place + by) % lanes.length) });
    focusPanel('stage'); // so that keys such as Delete act on it
  },
});

/**
 * It is enabled whenever a lane is selected, and refuses with a reason when it cannot work. If it were disabled, its key
 * would go to the frames.
 */
const clipboardAction = (verb: string, key: string, run: (lane: Lane) => void): Action => ({
  label: `${verb} the box or point`,
  liveLabel: () => `${verb} ${laneName()}`,
  keys: [key],
  panels: ['stage', 'inspector', 'lanes'],
  enabled: () => selectedLane() !== undefined,
  run: () => run(selectedLane() as Lane),
});

export const LANE_ACTIONS = defineActions({
  'lane.cut': { ...clipboardAction('Cut', 'Mod+X', cutLane), textAction: 'cut' },
  'lane.copy': { ...clipboardAction('Copy', 'Mod+C', copyLane), textAction: 'copy' },
  'lane.duplicate': clipboardAction('Duplicate', 'Mod+D', duplicateLane),
  'lane.addBox': { label: 'Add a box', keys: ['Shift+B'], enabled: hasFrames, run: () => addLane('box') },
  'lane.addPoint': { label: 'Add a point', keys: ['Shift+G'], enabled: hasFrames, run: () => addLane('point') },
  'lane.next': cycleLanes('Select the next box or point', ']', 1),
  'lane.previous': cycleLanes('Select the previous box or point', '[', -1),
  'lane.rename': {
    label: 'Rename the box or point',
    liveLabel: () => `Rename ${laneName()}`,
    keys: ['F2'],
    panels: ['stage', 'inspector', 'lanes'],
    enabled: () => selectedLane() !== undefined,
    run: () => setView({ renaming: 'lane' }),
  },
  'lane.copyNext': {
    label: 'Copy the box or point to the next frame',
    liveLabel: () => `Copy ${laneName()} to the next frame`,
    keys: ['C'],
    enabled: () => isOnShownFrame() && shownIndex() + 1 < (currentAnimation()?.frames.length ?? 0),
    run: () =>
      editLane('copy', (lane, animation, project) => {
        const [shown, next] = posesFacing(animation, editor().selection.facing).slice(shownIndex());
        copyShape(project, shown, [next], lane);
        return { frameIds: [animation.frames[shownIndex() + 1].id] };
      }),
  },
  'lane.copyAll': {
    label: 'Copy the box or point to all frames',
    liveLabel: () => `Copy ${laneName()} to all frames`,
    keys: ['Shift+C'],
    enabled: isOnShownFrame,
    run: () =>
      editLane('copy', (lane, animation, project) => {
        const poses = posesFacing(animation, editor().selection.facing);
        copyShape(project, poses[shownIndex()], poses, lane);
      }),
  },
  'lane.copyAnimations': {
    label: 'Put on all animations',
    liveLabel: () => (hasManyAnimations() ? 'Put on the selected animations' : 'Put on all animations'),
    enabled: () => isOnShownFrame() && (hasManyAnimations() || currentEntry() !== undefined),
    run: putOnAnimations,
  },
  'lane.copyFacings': {
    label: 'Make the box or point the same in all facings',
    liveLabel: () => `Make ${laneName()} the same in all facings`,
    enabled: () => editableLane() !== undefined && (frameOnStage()?.poses.length ?? 0) > 1,
    run: () =>
      editLane('copy', (lane, animation, project) =>
        copyLaneToFacings(project, animation, lane, poseOnStage()?.facing),
      ),
  },
  'lane.extend': {
    label: 'Put the box or point on the selected frames',
    liveLabel: () => `Put ${laneName()} on the selected frames`,
    enabled: () =>
      editableLane() !== undefined && !selectedPoses().every((pose) => poseHas(pose, selectedLane() as Lane)),
    run: () => extendLane(selectedLane() as Lane, editor().selection.frameIds),
  },
  'lane.remove': {
    label: 'Take the box or point off the selected frames',
    liveLabel: () => `Take ${laneName()} off the selected frames`,
    keys: ['Delete', 'Backspace'],
    panels: ['stage', 'inspector', 'lanes'],
    enabled: () =>
      editableLane() !== undefined && selectedPoses().some((pose) => poseHas(pose, selectedLane() as Lane)),
    run() {
      const lane = selectedLane() as Lane;
      edit(
        `remove ${lane.kind}`,
        onPoses((poses) => removeShapes(poses, lane)),
      );
    },
  },
  'lane.delete': {
    label: 'Delete the box or point from every frame',
    liveLabel: () => `Delete ${laneName()} from every frame`,
    enabled: () => editableLane() !== undefined,
    run: () => editLane('delete', (lane, animation, project) => deleteLane(project, animation, lane)),
  },
  'lane.hide': laneSwitch('hidden', 'Hide'),
  'lane.lock': laneSwitch('locked', 'Lock'),
});
