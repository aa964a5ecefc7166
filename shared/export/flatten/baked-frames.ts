/** Reads the placement, markers, windows, boxes, points and motion of each frame of a baked animation, as a player would report them. */

import { rowsOf } from '../../bake/blob/inspect.ts';
import type { Rect } from '../../base/geometry.ts';
import { readBox, readMarker, readPlacement, readPoint } from '../../runtime/blob/pose.ts';
import type { Box, Facing, MarkerData, Motion, Placement, Point, SpriteSet } from '../../runtime/index.ts';
import { addMotion } from '../../runtime/player/motion.ts';
import { FACINGS } from '../../runtime/time/options.ts';

/** What a frame holds for the game, apart from its picture. */
export interface FrameData {
  markers: ({ name: string } & MarkerData)[];
  windows: { name: string }[];
  boxes: ({ name: string } & Box)[];
  points: ({ name: string } & Point)[];
}

/** Coordinates are relative to the pivot. */
export interface BakedFrame extends FrameData {
  placement: Placement;
  /** The untrimmed sprite. */
  cell: Rect;
}

/** An item with this name, and the fields that `read` writes. */
function named<Item>(name: string, read: (out: Partial<Item>) => void) {
  const item = { name } as { name: string } & Item;
  read(item);
  return item;
}

function posesOf(set: SpriteSet, name: string, facing: Facing | undefined) {
  const { animation, facing: facings } = set.tables;
  const { index, firstFrame } = set.animation(name);
  const facingRow = rowsOf(animation.facings, index).find((row) => FACINGS[facings.direction[row]] === facing);
  const firstPose = facingRow === undefined ? firstFrame : facings.firstPose[facingRow];
  const flips = facingRow === undefined ? 0 : facings.flips[facingRow];
  return { firstPose, flips };
}

/** Gives the motion between two positions in ticks, if the animation has any. */
export function readMotion(set: SpriteSet, name: string, facing: Facing | undefined) {
  const { pose } = set.tables;
  const { timeline } = set.animation(name);
  const { firstPose, flips } = posesOf(set, name, facing);
  const columns = [pose.motionX, pose.motionY].map((all) => all.subarray(firstPose, firstPose + timeline.frameCount));
  if (!columns.some((column) => column.some(Boolean))) return undefined;
  return (from: number, to: number): Motion => {
    const sum = { x: 0, y: 0 };
    addMotion(sum, pose, firstPose, flips, timeline, from, to, 1);
    return sum;
  };
}

export function readBakedFrames(set: SpriteSet, name: string, facing: Facing | undefined): BakedFrame[] {
  const { animation, frame, pose, marker, window, box, point } = set.tables;
  const { index, firstFrame } = set.animation(name);
  const { firstPose, flips } = posesOf(set, name, facing);

  return rowsOf(animation.frames, index).map((frameRow) => {
    const row = firstPose + frameRow - firstFrame;
    const placement = readPlacement(set, row, flips, {});
    const { width, height, offsetX, offsetY, sourceWidth, sourceHeight } = set.sprite(pose.sprite[row]);
    const boxNames = rowsOf(pose.boxes, row).map((at) => set.text[box.name[at]]);
    return {
      placement,
      cell: {
        x: placement.x - (placement.flipX ? sourceWidth - offsetX - width : offsetX),
        y: placement.y - (placement.flipY ? sourceHeight - offsetY - height : offsetY),
        width: sourceWidth,
        height: sourceHeight,
      },
      markers: rowsOf(frame.markers, frameRow).map((at) =>
        named<MarkerData>(set.text[marker.name[at]], (out) => readMarker(set, at, row, flips, out)),
      ),
      windows: rowsOf(frame.windows, frameRow).map((at) => ({ name: set.text[window.name[at]] })),
      boxes: boxNames.map((name, at) => {
        const earlier = boxNames.slice(0, at).filter((other) => other === name).length;
        return named<Box>(name, (out) => readBox(set, row, flips, name, out, earlier));
      }),
      points: rowsOf(pose.points, row).map((at) => {
        const name = set.text[point.name[at]];
        return named<Point>(name, (out) => readPoint(set, row, flips, name, out));
      }),
    };
  });
}
