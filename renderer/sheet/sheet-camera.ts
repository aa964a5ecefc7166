import type { Rect } from '../../shared/image/image.ts';
import { unionOf } from '../../shared/image/rect.ts';
import { artOf } from '../state/art.ts';
import { currentSource } from '../state/editor.ts';
import { Camera } from '../ui/canvas/camera.ts';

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

export const sheetCamera = new Camera(() => unionOf(imagePlaces()) ?? undefined, { margin: 14, maxZoom: 8 });
