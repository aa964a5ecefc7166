/** Reads what a pose draws and carries. Coordinates are pixels from the pivot, with y running down. */

import type { BakedAnimation } from './baked-animation.ts';
import { type Column, FLIP_X, FLIP_Y, runStart, type Tables } from './format.ts';
import type { Names } from './names.ts';
import type { SpriteSet, Value } from './sprite-set.ts';

/** What to draw and where. */
export interface Placement {
  /** The page, and the top left of the drawing in it. */
  page: number;
  pageX: number;
  pageY: number;
  /** The rectangle to fill. Its size is also the drawing's size in the page: 0 for an empty frame. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** Whether to mirror the drawing inside that rectangle. */
  flipX: boolean;
  flipY: boolean;
}

/** One of the drawings that make up a dressed character. */
export interface Layer extends Placement {
  /** Null for the body. */
  slot: string | null;
  /** An index for `set.sprite`. */
  sprite: number;
  /** Turn the rectangle by this many degrees clockwise, about the origin. It is 0 unless the part hangs on a point. */
  angle: number;
  /** Where the drawing's own pivot is. */
  originX: number;
  originY: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  values: Readonly<Record<string, Value>>;
}

export interface Point {
  x: number;
  y: number;
  /** Degrees clockwise from the right. */
  angle: number;
}

/** An animation that a marker spawns. Mirror it if `flipX`, turn it by `angle`, and put its pivot at x, y. */
export interface Effect<N extends Names = Names> extends Point {
  animation: N['animation'];
  flipX: boolean;
}

/** What a marker holds for the game. */
export interface MarkerData<N extends Names = Names> {
  payload: Value | undefined;
  /** The name of a file beside the blob. */
  sound?: string;
  effect?: Effect<N>;
}

const NO_VALUES = Object.freeze({});

/** The start of an interval, after mirroring it about 0 if `flipped`. */
function mirror(start: number, length: number, flipped: number): number {
  return flipped ? 0 - start - length : start;
}

/** The first row in `owner`'s run that has `name`, after skipping `index` such rows; or -1. */
export function findNamed(set: SpriteSet, runs: Column, owner: number, names: Column, name: string, index = 0): number {
  for (let row = runStart(runs, owner), found = 0; row < runs[owner]; row++) {
    if (set.text[names[row]] === name && found++ === index) return row;
  }
  return -1;
}

/** `row` is a pose, or a row of the layer table if that is given. */
export function readPlacement(
  set: SpriteSet,
  row: number,
  flips: number,
  out: Partial<Placement>,
  pose: Tables['pose' | 'layer'] = set.tables.pose,
): Placement {
  const { sprite } = set.tables;
  const index = pose.sprite[row];
  const own = pose.flips[row];
  const width = sprite.width[index];
  const height = sprite.height[index];
  const x = mirror(sprite.offsetX[index] - sprite.pivotX[index], width, own & FLIP_X) + pose.offsetX[row];
  const y = mirror(sprite.offsetY[index] - sprite.pivotY[index], height, own & FLIP_Y) + pose.offsetY[row];
  out.page = sprite.page[index];
  out.pageX = sprite.x[index];
  out.pageY = sprite.y[index];
  out.x = mirror(x, width, flips & FLIP_X);
  out.y = mirror(y, height, flips & FLIP_Y);
  out.width = width;
  out.height = height;
  out.flipX = ((own ^ flips) & FLIP_X) > 0;
  out.flipY = ((own ^ flips) & FLIP_Y) > 0;
  return out as Placement;
}

/** `row` is a pose for the body, and a row of the layer table for a slot. */
export function readLayer(set: SpriteSet, row: number, flips: number, slot: string | null, out: Partial<Layer>): Layer {
  const table = slot === null ? set.tables.pose : set.tables.layer;
  const angle = slot === null ? 0 : set.tables.layer.angle[row];
  readPlacement(set, row, flips, out, table);
  out.slot = slot;
  out.sprite = table.sprite[row];
  out.angle = flips === FLIP_X || flips === FLIP_Y ? 0 - angle : angle + 0;
  out.originX = mirror(table.offsetX[row], 0, flips & FLIP_X);
  out.originY = mirror(table.offsetY[row], 0, flips & FLIP_Y);
  return out as Layer;
}

export function readBox(
  set: SpriteSet,
  poseRow: number,
  flips: number,
  name: string,
  out: Partial<Box>,
  index = 0,
): boolean {
  const { box } = set.tables;
  const row = findNamed(set, set.tables.pose.boxes, poseRow, box.name, name, index);
  if (row < 0) return false;
  out.x = mirror(box.x[row], box.width[row], flips & FLIP_X);
  out.y = mirror(box.y[row], box.height[row], flips & FLIP_Y);
  out.width = box.width[row];
  out.height = box.height[row];
  out.values = set.value(box.values[row]) ?? NO_VALUES;
  return true;
}

export function countBoxes(set: SpriteSet, poseRow: number, name: string): number {
  let count = 0;
  while (findNamed(set, set.tables.pose.boxes, poseRow, set.tables.box.name, name, count) >= 0) count++;
  return count;
}

export function isInWindow(set: SpriteSet, frameRow: number, name: string): boolean {
  return findNamed(set, set.tables.frame.windows, frameRow, set.tables.window.name, name) >= 0;
}

/** An angle in degrees after flips, from above -180 to 180. */
export function flipAngle(angle: number, flips: number): number {
  const across = flips & FLIP_X ? 180 - angle : angle;
  const turned = flips & FLIP_Y ? -across : across;
  return turned - 360 * Math.ceil(turned / 360 - 0.5) + 0;
}

export function readPoint(set: SpriteSet, poseRow: number, flips: number, name: string, out: Partial<Point>): boolean {
  const { point } = set.tables;
  const row = findNamed(set, set.tables.pose.points, poseRow, point.name, name);
  if (row < 0) return false;
  out.x = mirror(point.x[row], 0, flips & FLIP_X);
  out.y = mirror(point.y[row], 0, flips & FLIP_Y);
  out.angle = flipAngle(point.angle[row], flips);
  return true;
}

/** The effect of the marker in `row`, on a pose. It lies at the pivot unless the pose has the marker's point. */
export function readEffect(set: SpriteSet, row: number, poseRow: number, flips: number, out: Partial<Effect>): Effect {
  const { marker, pose } = set.tables;
  const allFlips = flips ^ pose.flips[poseRow];
  out.animation = set.text[marker.effect[row]];
  out.x = out.y = 0;
  out.angle = flipAngle(0, allFlips);
  if (marker.point[row]) readPoint(set, poseRow, flips, set.text[marker.point[row]], out);
  // A mirrored drawing already points left, which is half of the turn.
  out.flipX = allFlips === FLIP_X || allFlips === FLIP_Y;
  if (out.flipX) out.angle = flipAngle(out.angle + 180, 0);
  return out as Effect;
}

/** The effect object that an `out` held before a marker without one was read into it. */
const spareEffects = new WeakMap<object, Effect>();

/** Reads the marker in `row`, on a pose. It reuses the `effect` object of `out`. */
export function readMarker(
  set: SpriteSet,
  row: number,
  poseRow: number,
  flips: number,
  out: Partial<MarkerData>,
): void {
  const { marker } = set.tables;
  out.payload = set.value(marker.payload[row]);
  if (marker.sound[row] || out.sound) out.sound = set.text[marker.sound[row]] || undefined;
  if (marker.effect[row]) out.effect = readEffect(set, row, poseRow, flips, out.effect ?? spareEffects.get(out) ?? {});
  else if (out.effect) {
    spareEffects.set(out, out.effect);
    out.effect = undefined;
  }
}

/**
 * The row of the facing of `animation` nearest to `angle`, or -1 if it has no facings. A tie goes to the direction
 * `shown`, so that a character who faces up and then walks up-right does not turn. Otherwise it goes to the first.
 */
export function nearestFacing(set: SpriteSet, animation: BakedAnimation, angle: number, shown: number): number {
  const { facings } = set.tables.animation;
  let best = -1;
  let bestTurn = Infinity;
  for (let row = runStart(facings, animation.index); row < facings[animation.index]; row++) {
    const direction = set.tables.facing.direction[row];
    const turn = Math.abs(flipAngle(direction * 45 - angle, 0)) || 0; // NaN stands for no angle: all tie
    if (turn < bestTurn || (turn === bestTurn && direction === shown)) {
      best = row;
      bestTurn = turn;
    }
  }
  return best;
}
