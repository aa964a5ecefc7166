/** Normal maps for Phaser's lights. Phaser turns normals with a sprite but never mirrors them, so each flip has a copy. */
import * as Phaser from 'phaser';
import { FLIP_X, FLIP_Y } from '../../blob/format.ts';
import type { Layer } from '../../index.ts';
import { readPixels } from '../page-canvas.ts';

type Texture = Phaser.Textures.Texture;

/** Phaser 4 lights an image that has `lighting`, and Phaser 3 one whose pipeline is for lights. */
type Image = Phaser.GameObjects.Image & {
  pipeline?: { lightsActive?: boolean; currentNormalMapRotation?: number; flush(): void };
};

const { TransformMatrix } = Phaser.GameObjects.Components;
const [world, ofParents] = [new TransformMatrix(), new TransformMatrix()];

/** `copies` is indexed by flips. Each is made when a lit sprite first needs it. */
const normalMaps = new WeakMap<Texture, { image: ImageBitmap; copies: Phaser.Textures.TextureSource[] }>();

const FLAT = [128, 128, 255];

/** The copy is opaque, because Phaser premultiplies whatever it uploads. */
function mirroredCopy(image: ImageBitmap, flips: number): OffscreenCanvas {
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const pixels = readPixels(image, context);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (!(data[at] | data[at + 1] | data[at + 2] | data[at + 3])) data.set(FLAT, at);
    if (flips & FLIP_X) data[at] = 255 - data[at];
    if (flips & FLIP_Y) data[at + 1] = 255 - data[at + 1];
    data[at + 3] = 255;
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

export function setNormalMap(texture: Texture, image: ImageBitmap): void {
  normalMaps.set(texture, { image, copies: [] });
}

/** If `image` is lit, readies the normals of the layer that it is about to draw. */
export function lightLayer(image: Image, { flipX, flipY }: Layer): void {
  const { pipeline } = image;
  if (!(image.lighting || pipeline?.lightsActive)) return;
  let { rotation } = image;
  let flips = (image.scaleX < 0 ? FLIP_X : 0) | (image.scaleY < 0 ? FLIP_Y : 0);
  if (image.parentContainer) {
    // In a container, Phaser turns normals to follow the x axis, so any mirroring is left for y.
    const { a, b, c, d, rotationNormalized } = image.getWorldTransformMatrix(world, ofParents);
    rotation = rotationNormalized;
    flips = a * d < b * c ? FLIP_Y : 0;
  }
  chooseNormals(image.texture, flips ^ (flipX ? FLIP_X : 0) ^ (flipY ? FLIP_Y : 0));
  // Phaser 3 ends its batch for a new rotation too, but then draws without the normal map.
  if (pipeline && pipeline.currentNormalMapRotation !== rotation) pipeline.flush();
}

/** Gives a page the normals for a drawing that is mirrored by `flips`. Phaser reads them as it batches the drawing. */
function chooseNormals(texture: Texture, flips: number): void {
  const map = normalMaps.get(texture);
  if (!map) return;
  const { image, copies } = map;
  copies[flips] ??= new Phaser.Textures.TextureSource(
    texture,
    mirroredCopy(image, flips) as unknown as HTMLCanvasElement,
    image.width,
    image.height,
  );
  texture.dataSource[0] = copies[flips];
}

/** Hands every copy to the texture, which destroys them with itself. */
export function gatherNormals(texture: Texture): void {
  const map = normalMaps.get(texture);
  if (map) texture.dataSource = map.copies.filter(Boolean);
}
