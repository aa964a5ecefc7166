/** What Phaser's renderer for an image must be told, beyond the frame, to draw one layer of a character. */
import * as Phaser from 'phaser';
import { FLIP_X, FLIP_Y } from '../../blob/format.ts';
import type { Layer } from '../../index.ts';
import { RADIANS_PER_DEGREE } from '../layer-bounds.ts';

type Image = Phaser.GameObjects.Image;
export type Matrix = Phaser.GameObjects.Components.TransformMatrix;

const { TransformMatrix } = Phaser.GameObjects.Components;
const [turned, own, world, ofParents] = Array.from({ length: 4 }, () => new TransformMatrix());

/** Phaser 4 has a flag for lighting, and Phaser 3 a pipeline. */
export const isLit = (image: Image & { pipeline?: { lightsActive?: boolean } }) =>
  image.lighting || image.pipeline?.lightsActive;

/** The flips that a layer's normals need before Phaser turns them. */
export function normalFlips(image: Image, { flipX, flipY }: Layer): number {
  const ofLayer = (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0);
  if (!image.parentContainer) return ofLayer ^ (image.scaleX < 0 ? FLIP_X : 0) ^ (image.scaleY < 0 ? FLIP_Y : 0);
  // In a container, Phaser turns normals to follow the x axis, so any mirroring is left for y.
  const { a, b, c, d } = image.getWorldTransformMatrix(world, ofParents);
  return ofLayer ^ (a * d < b * c ? FLIP_Y : 0);
}

/** The `rotation` setter wraps the angle, which would let it drift from frame to frame. */
export const setRotation = (image: Image, rotation: number) => Reflect.set(image, '_rotation', rotation);

/**
 * Turns `image` by a hung layer's angle, so that its normals turn. Returns the matrix to use in place of `parent`, under
 * which the drawing turns about the layer's origin, and before the image's scale. The caller restores the rotation.
 */
export function turnForLayer(image: Image, layer: Layer, parent: Matrix | undefined): Matrix {
  const { x, y, rotation, scaleX, scaleY, frame } = image;
  const angle = layer.angle * RADIANS_PER_DEGREE;
  // An origin that the game has moved off the pivot shifts every drawing.
  const originX = layer.originX + (layer.flipX ? -1 : 1) * (frame.pivotX * frame.realWidth - image.displayOriginX);
  const originY = layer.originY + (layer.flipY ? -1 : 1) * (frame.pivotY * frame.realHeight - image.displayOriginY);
  setRotation(image, rotation + Math.sign(scaleX * scaleY) * angle);

  if (parent) turned.copyFrom(parent);
  else turned.loadIdentity();
  turned.multiply(own.applyITRS(x, y, rotation, scaleX, scaleY));
  turned.translate(originX, originY).rotate(angle).translate(-originX, -originY);
  turned.multiply(own.applyITRS(x, y, image.rotation, scaleX, scaleY).invert());
  return turned;
}
