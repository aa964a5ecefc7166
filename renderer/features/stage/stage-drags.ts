/** The drags that a press on the stage can start. Each edits the frames that were on the stage when it began. */

import { type Point, rectBetween } from '../../../shared/base/geometry.ts';
import { setOffsets, setPivots } from '../../../shared/project/edits/poses.ts';
import { changeShapes, geometryIn, nearestPoseWith, valuesIn } from '../../../shared/project/edits/shapes.ts';
import { poseHas, type ShapeLane, wholeLane } from '../../../shared/project/lanes.ts';
import type { Geometry } from '../../../shared/project/pose-space.ts';
import { edit, editor, type Recipe, select } from '../../core/document/editor.ts';
import { currentPoses, onPoses } from '../../core/document/poses.ts';
import { framesOnStage, type StagedAnimation } from '../../core/playback/playhead.ts';
import { editDrag } from '../../core/view/edit-drag.ts';
import { setView, view } from '../../core/view/view.ts';
import { type Grip, gripCursor, moveSide } from '../../ui/canvas/grips.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';
import { attempt } from '../../ui/notices.ts';
import { editableShape, furtherBox, newLane, placing, titleOf } from '../lanes/index.ts';
import { spritesOfFrames } from './pivots.ts';
import { laneOfShape, type ShownShape, toUnflipped } from './shown-shapes.ts';
import { stageCamera } from './stage-camera.ts';
import { stageFlips } from './stage-flips.ts';

/** Rounds to whole pixels of art, or to half pixels with Alt. */
const snap = (value: number, { alt }: Pointer) => (alt ? Math.round(value * 2) / 2 : Math.round(value)) + 0;

/** How far the pointer has gone, in unflipped pixels of art. Shift keeps it to one axis. */
function travel(press: Pointer, pointer: Pointer): Point {
  const { zoom } = stageCamera.view;
  const x = snap(((pointer.x - press.x) / zoom) * (stageFlips().flipX ? -1 : 1), pointer);
  const y = snap(((pointer.y - press.y) / zoom) * (stageFlips().flipY ? -1 : 1), pointer);
  if (!pointer.shift) return { x, y };
  return Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
}

export function offsetDrag(press: Pointer): Drag {
  const frameIds = framesOnStage();
  select({ lane: undefined });
  return editDrag(
    'move drawing',
    (pointer) => {
      const by = travel(press, pointer);
      return onPoses((poses) => setOffsets(poses, ([x, y]) => [x + by.x, y + by.y]), frameIds);
    },
    { cursor: 'move' },
  );
}

/** With `jumps`, the pivot first goes to where the press is. With the Pivot tool, a click always puts it there. */
export function pivotDrag({ player }: StagedAnimation, press: Pointer, jumps: boolean): Drag {
  const spriteIds = spritesOfFrames(framesOnStage());
  const { flipX, flipY } = currentPoses()[player.frame];
  const atPivot = { ...press, x: stageCamera.view.x, y: stageCamera.view.y };
  const moving =
    (from: Pointer, to: Pointer): Recipe =>
    (project) => {
      const by = travel(from, to);
      setPivots(project, spriteIds, (_, [x, y]) => [x + (flipX ? -by.x : by.x), y + (flipY ? -by.y : by.y)]);
    };
  return editDrag('move pivot', (pointer) => moving(jumps ? atPivot : press, pointer), {
    cursor: 'crosshair',
    immediate: jumps,
    click: () => view().tool === 'pivot' && attempt(() => edit('move pivot', moving(atPivot, press))),
  });
}

type Change = (old: Geometry, pointer: Pointer) => Partial<Geometry>;

function shapeDrag(verb: string, shape: ShownShape, cursor: string, change: Change): Drag {
  const lane = laneOfShape(shape);
  const frameIds = framesOnStage();
  select({ lane });
  return editDrag(
    `${verb} ${lane.kind}`,
    (pointer) =>
      onPoses((poses, project) => changeShapes(project, poses, lane, (old) => change(old, pointer)), frameIds),
    { cursor },
  );
}

export function moveShapeDrag(shape: ShownShape, press: Pointer): Drag {
  return shapeDrag('move', shape, 'move', (old, pointer) => {
    const by = travel(press, pointer);
    return { x: old.x + by.x, y: old.y + by.y };
  });
}

export function resizeBoxDrag(shape: ShownShape, grip: Grip, press: Pointer): Drag {
  return shapeDrag('resize', shape, gripCursor(grip), (old, pointer) => {
    const by = travel(press, { ...pointer, shift: false });
    const [x, width] = moveSide(old.x, old.width, stageFlips().flipX ? -grip.x : grip.x, by.x);
    const [y, height] = moveSide(old.y, old.height, stageFlips().flipY ? -grip.y : grip.y, by.y);
    return { x, y, width, height };
  });
}

/** Turns a point in whole degrees, or in steps of 15 with Shift. */
export function turnPointDrag(shape: ShownShape): Drag {
  const centre = toUnflipped(shape.area);
  return shapeDrag('turn', shape, 'grabbing', (_, pointer) => {
    const { x, y } = toUnflipped(pointer);
    const step = pointer.shift ? 15 : 1;
    return { angle: Math.round((Math.atan2(y - centre.y, x - centre.x) * 180) / Math.PI / step) * step };
  });
}

/** The pointer's position, snapped to the corners of the drawing's own pixels. */
function pixelCornerAt({ player }: StagedAnimation, pointer: Pointer): Point {
  const corner = toUnflipped(stageCamera.toCanvas(player.placement()));
  const { x, y } = toUnflipped(pointer);
  return { x: corner.x + snap(x - corner.x, pointer), y: corner.y + snap(y - corner.y, pointer) };
}

/**
 * The selected lane, if drawing now should add to it rather than start another. With Shift, a frame that has the
 * selected box gains one more of its name.
 */
function laneToDraw({ player }: StagedAnimation, kind: ShapeLane['kind'], { shift }: Pointer): ShapeLane | undefined {
  const lane = editableShape();
  if (lane?.kind !== kind) return undefined;
  if (kind === 'point' || !poseHas(currentPoses()[player.frame], lane)) return lane;
  return shift ? furtherBox(lane) : undefined;
}

export function drawHint(shown: StagedAnimation, kind: ShapeLane['kind'], pointer: Pointer): string {
  const [lane, selected] = [laneToDraw(shown, kind, pointer), editableShape()];
  const how = kind === 'box' ? 'Drag to draw' : 'Click to place';
  if (lane && lane !== selected) return `${how} another ${lane.name} box on the selected frames.`;
  if (lane) return `${how} ${titleOf(lane)} on the selected frames. Esc first starts another ${kind}.`;
  const further = selected?.kind === kind ? ` Shift-drag draws another ${selected.name} box.` : '';
  return `${how} a new ${kind} on the selected frames.${further}`;
}

/** Draws a box, or places a point. It takes its values or angle from the nearest frame that has it, or else its name. */
export function drawDrag(shown: StagedAnimation, kind: ShapeLane['kind'], press: Pointer): Drag {
  const existing = laneToDraw(shown, kind, press);
  const lane = existing ?? newLane(kind);
  const frameIds = framesOnStage();
  const like = currentPoses().some((pose) => poseHas(pose, lane)) ? lane : wholeLane(lane);
  const model = nearestPoseWith(currentPoses(), like, shown.player.frame);
  const angle = (model && geometryIn(editor().project, model, like)?.angle) ?? 0;
  const from = pixelCornerAt(shown, press);
  return editDrag(
    kind === 'box' ? 'draw box' : 'place point',
    (pointer) => {
      const to = pixelCornerAt(shown, pointer);
      const area = rectBetween(kind === 'box' ? from : to, to);
      if (kind === 'box' && area.width * area.height === 0) return () => {};
      return placing(lane, frameIds, { ...area, angle }, model && valuesIn(model, like));
    },
    {
      cursor: 'crosshair',
      immediate: kind === 'point',
      click: () => select({ lane: undefined }),
      drop: () => !existing && editor().selection.lane?.name === lane.name && setView({ renaming: 'lane' }),
    },
  );
}
