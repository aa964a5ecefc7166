/** The boxes and points on the stage, read from the runtime as a game reads them, and what the pointer is on. */

import { containsPoint, type Point, type Rect } from '../../../shared/base/geometry.ts';
import { isSameLane, type Lane, lanesOf, type ShapeLane, styleOf } from '../../../shared/project/lanes.ts';
import type { Geometry } from '../../../shared/project/pose-space.ts';
import type { LaneStyle } from '../../../shared/project/schema.ts';
import type { Player } from '../../../shared/runtime/index.ts';
import { editor } from '../../core/document/editor.ts';
import { inkOf } from '../../core/playback/inks.ts';
import { playhead, poseOnStage } from '../../core/playback/playhead.ts';
import type { Camera } from '../../ui/canvas/camera.ts';
import { type Grip, gripAt } from '../../ui/canvas/grips.ts';
import { stageCamera } from './stage-camera.ts';
import { stageFlips } from './stage-flips.ts';

export interface ShownShape {
  lane: Required<LaneStyle>;
  /** Which of the frame's boxes of that name it is, if there are several. */
  index?: number;
  isSelected: boolean;
  /** Its area on the canvas. A point's has no size. */
  area: Rect;
  angle: number;
}

/** The lane, narrowed to this box. */
export function laneOfShape({ lane: { kind, name }, index = 0 }: ShownShape): ShapeLane {
  return kind === 'box' ? { kind, name, index } : { kind: 'point', name };
}

export const titleOfShape = ({ lane, index }: ShownShape) =>
  index === undefined ? lane.name : `${lane.name} #${index + 1}`;

/** The boxes or the point that the player's frame has in a lane. */
export function readShapes(player: Player, { kind, name }: Lane): Geometry[] {
  const blank = (): Geometry => ({ x: 0, y: 0, width: 0, height: 0, angle: 0 });
  if (kind === 'point') return [blank()].filter((point) => player.point(name, point));
  const boxes = Array.from({ length: kind === 'box' ? player.boxCount(name) : 0 }, blank);
  return boxes.filter((box, index) => player.box(name, box, index));
}

/** Those of `lanes` that the player's frame has. */
export function shapesOn(player: Player, lanes: Required<LaneStyle>[], camera: Camera, selected?: Lane): ShownShape[] {
  if (!player.visible) return [];
  return lanes.flatMap((lane) =>
    readShapes(player, lane).map((geometry, index, all) => ({
      lane,
      index: all.length > 1 ? index : undefined,
      isSelected: isSameLane(lane, selected) && (selected?.index ?? index) === index,
      area: camera.toCanvas(geometry),
      angle: geometry.angle,
    })),
  );
}

export function shownShapes(): ShownShape[] {
  const { shown } = playhead;
  if (!shown) return [];
  const { project, selection } = editor();
  const lanes = lanesOf(shown.animation)
    .map((lane) => styleOf(project, lane))
    .filter(({ hidden }) => !hidden);
  return shapesOn(shown.player, lanes, stageCamera, selection.lane);
}

/** Converts a canvas point to the space that edits use: pixels from the pivot, without the stage's flips. */
export function toUnflipped(onCanvas: Point): Point {
  const { x, y } = stageCamera.toArt(onCanvas);
  return { x: stageFlips().flipX ? -x : x, y: stageFlips().flipY ? -y : y };
}

const ARM_LENGTH = 30;

/** The end of the arm that shows a point's angle. */
export function armEnd({ area, angle }: ShownShape): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: area.x + ARM_LENGTH * Math.cos(radians), y: area.y + ARM_LENGTH * Math.sin(radians) };
}

export type StageTarget =
  | { kind: 'pivot' | 'drawing' | 'nothing' }
  | { kind: 'shape' | 'arm'; shape: ShownShape }
  | { kind: 'grip'; shape: ShownShape; grip: Grip };

const REACH = 7;
const isNear = (a: Point, b: Point, reach = REACH) => Math.hypot(a.x - b.x, a.y - b.y) <= reach;

/** Finds what the pointer is on. Small targets win over large ones, and locked shapes are ignored. */
export function targetAt(pointer: Point): StageTarget {
  const shapes = shownShapes().filter(({ lane }) => !lane.locked);
  const selected = shapes.find(({ isSelected }) => isSelected);
  if (selected?.lane.kind === 'point' && isNear(armEnd(selected), pointer)) return { kind: 'arm', shape: selected };
  const points = shapes.filter(({ lane, area }) => lane.kind === 'point' && isNear(area, pointer, REACH + 1));
  if (points.length > 0) return { kind: 'shape', shape: points.find(({ isSelected }) => isSelected) ?? points[0] };
  for (const shape of shapes.filter(({ lane, isSelected }) => isSelected && lane.kind === 'box')) {
    const grip = gripAt(shape.area, pointer);
    if (grip) return { kind: 'grip', shape, grip };
  }
  if (isNear(stageCamera.view, pointer, REACH + 1)) return { kind: 'pivot' };

  const [smallest] = shapes
    .filter(({ area }) => containsPoint(area, pointer))
    .sort((a, b) => a.area.width * a.area.height - b.area.width * b.area.height);
  if (smallest) return { kind: 'shape', shape: smallest };
  const pose = poseOnStage();
  const ink = pose && inkOf(editor().project, pose);
  return { kind: ink && containsPoint(ink, toUnflipped(pointer)) ? 'drawing' : 'nothing' };
}
