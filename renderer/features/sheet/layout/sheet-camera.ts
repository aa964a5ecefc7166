import { create } from 'zustand';
import { type Rect, unionOf } from '../../../../shared/base/geometry.ts';
import type { Sprite } from '../../../../shared/project/schema.ts';
import { artOf } from '../../../core/art/art.ts';
import { ownImagesOf } from '../../../core/art/fitted.ts';
import { currentSource } from '../../../core/document/editor.ts';
import { sourceCut } from '../../../core/document/source-cut.ts';
import { Camera } from '../../../ui/canvas/camera.ts';
import { placeSprites } from './place-sprites.ts';

/** Slicing shows the file as it is. Picking shows what the sprites hold, which differs while the art awaits review. */
export const useSheetLayout = create(() => ({ showsFile: false }));

export const sheetImages = () =>
  useSheetLayout.getState().showsFile ? artOf(currentSource())?.images : ownImagesOf(currentSource());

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

let placed = { from: [] as unknown[], sprites: [] as Sprite[], byId: new Map<string | undefined, Sprite>() };

function placedSprites() {
  const [all, places] = [sourceCut()?.sprites, imagePlaces()];
  if (placed.from[0] !== all || placed.from[1] !== places) {
    const sprites = placeSprites(all ?? [], places);
    placed = { from: [all, places], sprites, byId: new Map(sprites.map((sprite) => [sprite.id, sprite])) };
  }
  return placed;
}

/** The current source's sprites, in the panel's coordinates. Their pivots may be out of date. */
export const sheetSprites = () => placedSprites().sprites;
export const sheetSprite = (id: string | undefined) => placedSprites().byId.get(id);

export const sheetCamera = new Camera(() => unionOf(imagePlaces()) ?? undefined, { margin: 14, maxZoom: 8 });
