/** Reads the placement, markers, boxes and points of each frame of a baked animation, as a player would report them. */

import { rowsOf } from '../../bake/blob/inspect.ts';
import type { Rect } from '../../base/geometry.ts';
import type { Marker } from '../../project/schema.ts';
import type { Column } from '../../runtime/blob/format.ts';
import { readBox, readPlacement, readPoint } from '../../runtime/blob/pose.ts';
import type { Box, Facing, Placement, Point, SpriteSet, Value } from '../../runtime/index.ts';
import { FACINGS } from '../../runtime/time/options.ts';

/** What a frame holds for the game, apart from its picture. */
export interface FrameData {
  markers: Marker[];
  boxes: ({ name: string } & Box)[];
  points: ({ name: string } & Point)[];
}

/** Coordinates are relative to the pivot. */
export interface BakedFrame extends FrameData {
  placement: Placement;
  /** The untrimmed sprite. */
  cell: Rect;
}

export function readBakedFrames(set: SpriteSet, name: string, facing: Facing | undefined): BakedFrame[] {
  const { animation, facing: facings, frame, pose, marker, box, point } = set.tables;
  const { index, firstFrame } = set.animation(name);
  const facingRow = rowsOf(animation.facings, index).find((row) => FACINGS[facings.direction[row]] === facing);
  const firstPose = facingRow === undefined ? firstFrame : facings.firstPose[facingRow];
  const flips = facingRow === undefined ? 0 : facings.flips[facingRow];

  return rowsOf(animation.frames, index).map((frameRow) => {
    const row = firstPose + frameRow - firstFrame;
    const placement = readPlacement(set, row, flips, {});
    const { width, height, offsetX, offsetY, sourceWidth, sourceHeight } = set.sprite(pose.sprite[row]);
    const readAll = <Shape>(ends: Column, names: Column, read: typeof readBox | typeof readPoint) =>
      rowsOf(ends, row).map((at) => {
        const shape = { name: set.text[names[at]] };
        read(set, row, flips, shape.name, shape as object);
        return shape as { name: string } & Shape;
      });
    return {
      placement,
      cell: {
        x: placement.x - (placement.flipX ? sourceWidth - offsetX - width : offsetX),
        y: placement.y - (placement.flipY ? sourceHeight - offsetY - height : offsetY),
        width: sourceWidth,
        height: sourceHeight,
      },
      markers: rowsOf(frame.markers, frameRow).map((at) => ({
        name: set.text[marker.name[at]],
        payload: set.value<Value>(marker.payload[at]),
      })),
      boxes: readAll<Box>(pose.boxes, box.name, readBox),
      points: readAll<Point>(pose.points, point.name, readPoint),
    };
  });
}
