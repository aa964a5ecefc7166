/**
 * Measures where a pose's drawing appears in a game, after its pivot, flips and offset, and how far it moves between
 * poses.
 */

import type { Rect, Size } from '../../base/geometry.ts';
import { alphaInSignature, THUMBNAIL_MAX, THUMBNAIL_SIDE } from '../../image/fingerprint.ts';
import { drawingIn, register } from '../../image/registration.ts';
import type { Pair } from '../../project/edits/poses.ts';
import { toPivotSpace } from '../../project/pose-space.ts';
import { type LocatedSprite, pivotOf, type SpriteIndex } from '../../project/queries.ts';
import type { Pose } from '../../project/schema.ts';
import { inkRect } from '../../slice/sprites/cutout.ts';
import { type ImagesOf, imageOf } from '../with-art.ts';

export interface PosedSprite extends LocatedSprite {
  pose: Pose;
  /** The bounds of its visible pixels, relative to the pivot. */
  bounds: Rect;
  /** Its centre of mass, from the corner of `bounds`. */
  centroid: Pair;
  /** About how many pixels it covers. */
  mass: number;
}

/** Estimates the centre of mass and the area from the sprite's stored signature, so that no pixels are read. */
function estimateMass(signature: string, { width, height }: Size): { x: number; y: number; mass: number } {
  let sum = 0;
  let x = 0;
  let y = 0;
  for (let cell = 0; cell < THUMBNAIL_SIDE ** 2; cell++) {
    const alpha = alphaInSignature(signature, cell);
    sum += alpha;
    x += alpha * ((cell % THUMBNAIL_SIDE) + 0.5);
    y += alpha * (Math.floor(cell / THUMBNAIL_SIDE) + 0.5);
  }
  if (sum === 0) return { x: width / 2, y: height / 2, mass: 1 };
  const mass = (sum * width * height) / (THUMBNAIL_MAX * THUMBNAIL_SIDE ** 2);
  return { x: (x * width) / (sum * THUMBNAIL_SIDE), y: (y * height) / (sum * THUMBNAIL_SIDE), mass };
}

/** Undefined if the pose shows nothing. */
export function posedSpriteOf(pose: Pose, sprites: SpriteIndex): PosedSprite | undefined {
  const located = sprites.get(pose.sprite ?? '');
  if (!located || located.sprite.ink[2] === 0) return undefined;
  const { source, sprite } = located;
  const ink = { x: sprite.ink[0], y: sprite.ink[1], width: sprite.ink[2], height: sprite.ink[3] };
  const { width, height } = ink;
  const { x, y, mass } = estimateMass(sprite.signature, ink);
  const bounds = toPivotSpace(ink, pose, pivotOf(sprite));
  return { source, sprite, pose, bounds, mass, centroid: [pose.flipX ? width - x : x, pose.flipY ? height - y : y] };
}

export const isSameDrawing = (a: PosedSprite, b: PosedSprite) =>
  a.sprite.hash === b.sprite.hash && a.pose.flipX === b.pose.flipX && a.pose.flipY === b.pose.flipY;

/** How a drawing moves from one pose to another. */
export interface Step {
  move: Pair;
  /** From 0 for two drawings with nothing in common, to 1 for the same one. */
  likeness: number;
}

const moveBy = ({ bounds: from }: PosedSprite, { bounds: to }: PosedSprite, shift: Pair): Pair => [
  to.x + shift[0] - from.x,
  to.y + shift[1] - from.y,
];

const centroidShift = (from: PosedSprite, to: PosedSprite): Pair => [
  to.centroid[0] - from.centroid[0],
  to.centroid[1] - from.centroid[1],
];

/** Estimates the move from the centres of mass. It is cheap, but a swinging limb or weapon distorts it. */
export const centroidMove = (from: PosedSprite, to: PosedSprite) => moveBy(from, to, centroidShift(from, to));

/** Measures the move by matching pixels. Returns undefined if the art is not available. */
export function measureStep(from: PosedSprite, to: PosedSprite, imagesOf: ImagesOf): Step | undefined {
  if (isSameDrawing(from, to)) return { move: moveBy(from, to, [0, 0]), likeness: 1 };
  const [first, second] = [from, to].map((posed) => {
    const image = imageOf(posed, imagesOf);
    return image && drawingIn(image, inkRect(posed.sprite), posed.pose.flipX, posed.pose.flipY);
  });
  if (!first || !second) return undefined;
  const [x, y] = centroidShift(from, to);
  const { shift, agreement } = register(first, second, [Math.round(x), Math.round(y)]);
  return { move: moveBy(from, to, shift), likeness: Math.min(1, (agreement * 2 * from.mass) / (from.mass + to.mass)) };
}
