import type { Rect } from '../../shared/image/image.ts';
import { unionOf } from '../../shared/image/rect.ts';
import type { Sprite } from '../../shared/project/schema.ts';
import { artOf } from '../state/art.ts';
import { currentSource } from '../state/editor.ts';
import { Camera } from '../ui/canvas/camera.ts';
import { placeSprites } from './picking.ts';

export const sheetImages = () => artOf(currentSource())?.images;

const layouts = new WeakMap<ImageBitmap[], Rect[]>();

/** Where each image lies in the panel. A file of many frames is laid out as a contact sheet, about as wide as it is high. */
export function imagePlaces(): Rect[] {
  const images = sheetImages() ?? [];
  let places = layouts.get(images);
  if (!places) {
    const [cellWidth, cellHeight] = (['width', 'height'] as const).map((side) =>
      images.reduce((most, image) => Math.max(most, image[side]), 0),
    );
    const columns = Math.ceil(Math.sqrt((images.length * cellHeight) / cellWidth));
    places = images.map(({ width, height }, index) => ({
      x: (index % columns) * cellWidth,
      y: Math.floor(index / columns) * cellHeight,
      width,
      height,
    }));
    layouts.set(images, places);
  }
  return places;
}

let placed: { from: unknown[]; sprites: Sprite[] } = { from: [], sprites: [] };

/** The current source's sprites, in the panel's coordinates. */
export function sheetSprites(): Sprite[] {
  const [all, places] = [currentSource()?.sprites, imagePlaces()];
  if (placed.from[0] !== all || placed.from[1] !== places)
    placed = { from: [all, places], sprites: placeSprites(all ?? [], places) };
  return placed.sprites;
}

export const sheetCamera = new Camera(() => unionOf(imagePlaces()) ?? undefined, { margin: 14, maxZoom: 8 });
