/** Has Phaser's renderer for an image turn a part that hangs on a point. */
import * as Phaser from 'phaser';
import type { Layer } from '../../index.ts';
import { RADIANS_PER_DEGREE } from '../layer-bounds.ts';

type Image = Phaser.GameObjects.Image;
export type Matrix = Phaser.GameObjects.Components.TransformMatrix;

const { TransformMatrix } = Phaser.GameObjects.Components;
const [turned, own] = [new TransformMatrix(), new TransformMatrix()];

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
