/** A pose's drawing as a game shows it: after its pivot, flips and offset. */

import type { Rect, Size } from '../../base/geometry.ts';
import { alphaInSignature, THUMBNAIL_MAX, THUMBNAIL_SIDE } from '../../image/fingerprint.ts';
import type { Pair } from '../../project/edits/poses.ts';
import { toPivotSpace } from '../../project/pose-space.ts';
import { type LocatedSprite, pivotOf, type SpriteIndex } from '../../project/queries.ts';
import type { Pose } from '../../project/schema.ts';
import { inkRect } from '../../slice/sprites/cutout.ts';
import { type ImagesOf, imageOf } from '../with-art.ts';
import { drawingIn, register } from './registration.ts';

export interface Figure extends LocatedSprite {
  pose: Pose;
  /** Of its visible pixels, from the pivot. */
  bounds: Rect;
  /** Its centre of mass, from the corner of `bounds`. */
  middle: Pair;
  /** About how many pixels it covers. */
  mass: number;
}

/** From the signature that the project keeps, so that no pixel is read. */
function weigh(signature: string, { width, height }: Size): { x: number; y: number; mass: number } {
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
export function figureOf(pose: Pose, sprites: SpriteIndex): Figure | undefined {
  const located = sprites.get(pose.sprite ?? '');
  if (!located || located.sprite.ink[2] === 0) return undefined;
  const { source, sprite } = located;
  const ink = { x: sprite.ink[0], y: sprite.ink[1], width: sprite.ink[2], height: sprite.ink[3] };
  const { width, height } = ink;
  const { x, y, mass } = weigh(sprite.signature, ink);
  const bounds = toPivotSpace(ink, pose, pivotOf(sprite));
  return { source, sprite, pose, bounds, mass, middle: [pose.flipX ? width - x : x, pose.flipY ? height - y : y] };
}

export const isSameDrawing = (a: Figure, b: Figure) =>
  a.sprite.hash === b.sprite.hash && a.pose.flipX === b.pose.flipX && a.pose.flipY === b.pose.flipY;

/** How a figure moves from one pose to another. */
export interface Step {
  move: Pair;
  /** From 0 for two drawings with nothing in common, to 1 for the same one. */
  likeness: number;
}

const moveBy = ({ bounds: from }: Figure, { bounds: to }: Figure, shift: Pair): Pair => [
  to.x + shift[0] - from.x,
  to.y + shift[1] - from.y,
];

const middleShift = (from: Figure, to: Figure): Pair => [to.middle[0] - from.middle[0], to.middle[1] - from.middle[1]];

/** By the centres of mass, which a limb or a weapon pulls about. */
export const roughMove = (from: Figure, to: Figure) => moveBy(from, to, middleShift(from, to));

/** By the pixels. Undefined if they are not to be had. */
export function stepBetween(from: Figure, to: Figure, imagesOf: ImagesOf): Step | undefined {
  if (isSameDrawing(from, to)) return { move: moveBy(from, to, [0, 0]), likeness: 1 };
  const [first, second] = [from, to].map((figure) => {
    const image = imageOf(figure, imagesOf);
    return image && drawingIn(image, inkRect(figure.sprite), figure.pose.flipX, figure.pose.flipY);
  });
  if (!first || !second) return undefined;
  const [x, y] = middleShift(from, to);
  const { shift, agreement } = register(first, second, [Math.round(x), Math.round(y)]);
  return { move: moveBy(from, to, shift), likeness: Math.min(1, (agreement * 2 * from.mass) / (from.mass + to.mass)) };
}
