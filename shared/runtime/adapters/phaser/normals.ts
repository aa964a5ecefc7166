/** Normal maps for Phaser's lights. Phaser turns normals with a sprite but never mirrors them, so each flip has a copy. */
import * as Phaser from 'phaser';
import { FLIP_X, FLIP_Y } from '../../blob/format.ts';
import { readPixels } from '../page-canvas.ts';

type Texture = Phaser.Textures.Texture;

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

/** Gives a page the normals for a drawing that is mirrored by `flips`. Phaser reads them as it batches the drawing. */
export function chooseNormals(texture: Texture, flips: number): void {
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
