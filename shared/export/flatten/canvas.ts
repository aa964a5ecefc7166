/** Paints a flattened set's pictures at their exported size. */

import type { Point } from '../../base/geometry.ts';
import { BLENDS, NORMAL } from '../../image/blend.ts';
import { createImage, type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import { neutralMap } from '../../image/map-pixels.ts';
import type { FlatSet, Picture } from './flat-set.ts';

export function filledImage(width: number, height: number, background: number): Image {
  const image = createImage(width, height);
  if (background) pixelsOf(image).fill(background);
  return image;
}

/** Draws over `target`, with the canvas's top left at `corner`. */
export function paintPicture(target: Image, picture: Picture | undefined, zoom: number, corner: Point): void {
  if (!picture) return;
  const { width, height } = picture.drawing;
  const [from, to] = [pixelsOf(picture.drawing), pixelsOf(target)];
  for (let y = 0; y < height; y++) {
    const row = (corner.y + picture.y + y * zoom) * target.width + corner.x + picture.x;
    for (let x = 0, at = row; x < width; x++, at += zoom) {
      const pixel = from[y * width + x];
      if (pixel <= LAST_TRANSPARENT) continue;
      const color = BLENDS[NORMAL](to[at], pixel, 255);
      for (let across = 0; across < zoom; across++) to[at + across] = color;
    }
    for (let down = 1; down < zoom; down++) to.copyWithin(row + down * target.width, row, row + width * zoom);
  }
  paintPicture(target, picture.over, zoom, corner);
}

export function paintCanvas({ width, height, zoom }: FlatSet, picture: Picture | undefined, background: number): Image {
  const canvas = filledImage(width, height, background);
  paintPicture(canvas, picture, zoom, { x: 0, y: 0 });
  return canvas;
}

/** As `paintPicture`, for one of the picture's maps. Its pixels replace those of `target`. */
export function paintMap(target: Image, picture: Picture | undefined, name: string, zoom: number, corner: Point): void {
  const map = picture?.drawing.maps?.get(name);
  if (!picture || !map) return;
  const [from, to] = [pixelsOf(map), pixelsOf(target)];
  for (let y = 0; y < map.height * zoom; y++) {
    const [row, start] = [
      (corner.y + picture.y + y) * target.width + corner.x + picture.x,
      Math.floor(y / zoom) * map.width,
    ];
    for (let x = 0; x < map.width * zoom; x++) to[row + x] = from[start + Math.floor(x / zoom)];
  }
}

export function paintMapCanvas({ width, height, zoom }: FlatSet, picture: Picture | undefined, name: string): Image {
  const canvas = neutralMap(name, width, height);
  paintMap(canvas, picture, name, zoom, { x: 0, y: 0 });
  return canvas;
}

/** Calls `make` once for each picture. */
export function oncePerPicture<Made>(make: (picture?: Picture) => Made): (picture?: Picture) => Made {
  const made = new Map<Picture | undefined, Made>();
  return (picture) => {
    const result = made.get(picture) ?? make(picture);
    made.set(picture, result);
    return result;
  };
}
