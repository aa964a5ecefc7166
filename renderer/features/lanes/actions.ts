/** What can be done to boxes, points and windows without the pointer. */

import { plural } from '../../../shared/base/wording.ts';
import { deleteLane, styleLane } from '../../../shared/project/edits/lanes.ts';
import { copyLaneToFacings, copyShape, copyShapeToAnimations, valuesIn } from '../../../shared/project/edits/shapes.ts';
import { effectIdsIn } from '../../../shared/project/effects.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import {
  isSameLane,
  type Lane,
  lanesOf,
  poseHas,
  type ShapeLane,
  styleOf,
  wholeLane,
} from '../../../shared/project/lanes.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../shared/project/schema.ts';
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
import { currentPoses } from '../../core/document/poses.ts';
import { frameOnStage, playhead, poseOnStage } from '../../core/playback/playhead.ts';
import { setView } from '../../core/view/view.ts';
import { focusPanel } from '../../ui/focus.ts';
import { notify } from '../../ui/notices.ts';
import { copyLane, cutLane, duplicateLane } from './clipboard.ts';
import { drawnAreas, fitBox, fitBoxThroughout } from './fitting.ts';
import {
  checkUnlocked,
  editableLane,
  editableShape,
  extendLane,
  furtherBox,
  leadingPose,
  newLane,
  placing,
  selectedPresence,
  takeLaneOff,
  titleOf,
} from './lane-edits.ts';

const selectedLane = () => editor().selection.lane;
const shownIndex = () => playhead.shown?.player.frame ?? 0;
const laneName = () => selectedLane()?.name ?? 'the box or point';
const hasEditableBox = () => editableLane()?.kind === 'box';

/** Like `laneName`, for an action that acts on one of several boxes alone. */
function shapeName(): string {
  const lane = selectedLane();
  return lane ? titleOf(lane) : laneName();
}

function isOnShownFrame(): boolean {
  const [lane, pose] = [editableShape(), poseOnStage()];
  return lane !== undefined && pose !== undefined && poseHas(pose, lane);
}

function copyShapes(recipe: (lane: ShapeLane, animation: Animation, project: Project) => ReturnType<Recipe>): void {
  const lane = editableShape();
  if (lane) editAnimation(`copy ${lane.kind}`, (animation, project) => recipe(lane, animation, project));
}

function drawnArea() {
  const areas = drawnAreas(currentAnimation() as Animation, editor().selection.facing);
  const leading = leadingPose();
  return (leading && areas[currentPoses().indexOf(leading)]) ?? { x: -8, y: -16, width: 16, height: 16 };
}

/** A new box surrounds the drawing, and a new point is at its centre. */
function addLane(kind: ShapeLane['kind']): void {
  const ink = drawnArea();
  const middle = { x: ink.x + (ink.width >> 1), y: ink.y + (ink.height >> 1), width: 0, height: 0 };
  edit(
    `add ${kind}`,
    placing(newLane(kind), editor().selection.frameIds, { ...(kind === 'box' ? ink : middle), angle: 0 }),
  );
  setView({ renaming: 'lane' });
}

/** It is half the drawing's size, so that it can be told from a box that surrounds that. */
function addFurtherBox(lane: ShapeLane): void {
  const { x, y, width, height } = drawnArea();
  const half = {
    x: x + (width >> 2),
    y: y + (height >> 2),
    width: Math.ceil(width / 2),
    height: Math.ceil(height / 2),
  };
  const model = leadingPose();
  const values = model && (valuesIn(model, lane) ?? valuesIn(model, wholeLane(lane)));
  edit('add box', placing(furtherBox(lane), editor().selection.frameIds, { ...half, angle: 0 }, values));
}

function addWindow(name: string): void {
  const lane = { kind: 'window', name } as const;
  checkUnlocked(lane);
  extendLane(lane, undefined, 'add');
}

const usualWindow = (label: string, name: string): Action => ({
  label,
  enabled: hasFrames,
  run: () => addWindow(name),
});

const hasManyAnimations = () => editor().selection.animationIds.length > 1;

function fittedNoun(): string {
  if (hasManyAnimations()) return 'each drawing of the selected animations';
  return editor().selection.frameIds.length > 1 ? 'each selected drawing' : 'the drawing';
}

/** Puts the shape on show on the selected animations, or on all of the set's but its effects if only one is selected. */
function putOnAnimations(): void {
  const { animationIds } = editor().selection;
  const [lane, pose] = [editableShape(), poseOnStage()];
  if (!lane || !pose) return;
  const effectIds = effectIdsIn(editor().project.animations);
  const ofSet = currentSet()?.entries.flatMap(({ animation }) => (effectIds.has(animation) ? [] : animation));
  const ids = new Set(hasManyAnimations() ? animationIds : ofSet);
  edit(`put ${lane.kind} on animations`, (project) => {
    const animations = [...ids].map((id) => getById(project.animations, id));
    copyShapeToAnimations(project, pose, animations, lane);
  });
  notify(`Put "${titleOf(lane)}" on every frame of ${plural(ids.size, 'animation')}.`);
}

export function switchLane(lane: Lane, flag: 'hidden' | 'locked'): void {
  const isOn = styleOf(editor().project, lane)[flag];
  const verb = flag === 'hidden' ? (isOn ? 'show' : 'hide') : isOn ? 'unlock' : 'lock';
  edit(`${verb} ${lane.kind}`, (project) => styleLane(project, lane, { [flag]: !isOn }));
}

const laneSwitch = (flag: 'hidden' | 'locked', verb: string): Action => ({
  label: `${verb} the box or point`,
  liveLabel: () => `${verb} ${laneName()}`,
  enabled: () => selectedLane() !== undefined && (flag === 'locked' || selectedLane()?.kind !== 'window'),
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
  liveLabel: () => `${verb} ${shapeName()}`,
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
  'box.another': {
    label: 'Add another box of the same name',
    liveLabel: () => (hasEditableBox() ? `Add another ${laneName()} box` : 'Add another box of the same name'),
    enabled: hasEditableBox,
    run: () => addFurtherBox(editableShape() as ShapeLane),
  },
  'box.fit': {
    label: 'Fit the box to the drawing',
    liveLabel: () => `Fit ${hasEditableBox() ? shapeName() : 'the box'} to ${fittedNoun()}`,
    enabled: hasEditableBox,
    run() {
      const lane = editableShape() as ShapeLane;
      if (hasManyAnimations()) fitBoxThroughout(lane, false);
      else fitBox(lane);
    },
  },
  'box.everywhere': {
    label: 'Add a hurt box to every frame',
    enabled: hasFrames,
    run: () => fitBoxThroughout({ kind: 'box', name: 'hurt' }, true),
  },
  'window.add': {
    label: 'Add a window over the selected frames',
    keys: ['Shift+M'],
    enabled: hasFrames,
    run() {
      extendLane(newLane('window'), undefined, 'add');
      setView({ renaming: 'lane' });
    },
  },
  'window.cancel': usualWindow('Add a cancel window', 'cancel'),
  'window.invulnerable': usualWindow('Add an invulnerable window', 'invulnerable'),
  'lane.next': cycleLanes('Select the next box or point', ']', 1),
  'lane.previous': cycleLanes('Select the previous box or point', '[', -1),
  'lane.rename': {
    label: 'Rename the box or point',
    liveLabel: () => `Rename ${shapeName()}`,
    keys: ['F2'],
    panels: ['stage', 'inspector', 'lanes'],
    enabled: () => selectedLane() !== undefined,
    run: () => setView({ renaming: 'lane' }),
  },
  'lane.copyNext': {
    label: 'Copy the box or point to the next frame',
    liveLabel: () => `Copy ${shapeName()} to the next frame`,
    keys: ['C'],
    enabled: () => isOnShownFrame() && shownIndex() + 1 < (currentAnimation()?.frames.length ?? 0),
    run: () =>
      copyShapes((lane, animation, project) => {
        const [shown, next] = posesFacing(animation, editor().selection.facing).slice(shownIndex());
        copyShape(project, shown, [next], lane);
        return { frameIds: [animation.frames[shownIndex() + 1].id] };
      }),
  },
  'lane.copyAll': {
    label: 'Copy the box or point to all frames',
    liveLabel: () => `Copy ${shapeName()} to all frames`,
    keys: ['Shift+C'],
    enabled: isOnShownFrame,
    run: () =>
      copyShapes((lane, animation, project) => {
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
    liveLabel: () => `Make ${shapeName()} the same in all facings`,
    enabled: () => editableShape() !== undefined && (frameOnStage()?.poses.length ?? 0) > 1,
    run: () =>
      copyShapes((lane, animation, project) => copyLaneToFacings(project, animation, lane, poseOnStage()?.facing)),
  },
  'lane.extend': {
    label: 'Put the box or point on the selected frames',
    liveLabel: () => `Put ${shapeName()} on the selected frames`,
    enabled: () => editableLane() !== undefined && selectedPresence(selectedLane() as Lane).includes(false),
    run: () => extendLane(selectedLane() as Lane),
  },
  'lane.remove': {
    label: 'Take the box or point off the selected frames',
    liveLabel: () => `Take ${shapeName()} off the selected frames`,
    keys: ['Delete', 'Backspace'],
    panels: ['stage', 'inspector', 'lanes'],
    enabled: () => editableLane() !== undefined && selectedPresence(selectedLane() as Lane).includes(true),
    run: () => takeLaneOff(selectedLane() as Lane),
  },
  'lane.delete': {
    label: 'Delete the box or point from every frame',
    liveLabel: () => `Delete ${laneName()} from every frame`,
    enabled: () => editableLane() !== undefined,
    run() {
      const lane = selectedLane() as Lane;
      editAnimation(`delete ${lane.kind}`, (animation, project) => deleteLane(project, animation, lane));
    },
  },
  'lane.hide': laneSwitch('hidden', 'Hide'),
  'lane.lock': laneSwitch('locked', 'Lock'),
});
