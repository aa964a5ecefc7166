/** Finds a part's drawings in its art. */
import { liesWithin, type Rect } from '../../base/geometry.ts';
import { type Image, inkBounds } from '../../image/image.ts';
import { type PartCell, type PartSheet, partCell } from '../../project/parts.ts';
import type { Source, Sprite } from '../../project/schema.ts';

/** A part's sheet, and the images that it links. */
export interface PartArt {
  sheet: PartSheet;
  images: readonly Image[];
}

export interface PartDrawing extends Omit<PartCell, 'image'> {
  image: Image;
  /** The bounds of its visible pixels, in the image. */
  ink: Rect;
}

/** Undefined where the part is blank, or has no cell for the sprite. */
export function partDrawing(source: Source, { sheet, images }: PartArt, sprite: Sprite): PartDrawing | undefined {
  const cell = partCell(source, sheet, sprite);
  const image: Image | undefined = images[cell.image];
  const ink = image && liesWithin(cell.area, image) && inkBounds(image, cell.area);
  return ink ? { ...cell, image, ink } : undefined;
}

/** The sprites of a source as it is sliced now. */
export const liveSprites = ({ sprites }: Source) => sprites.filter(({ retired }) => !retired);
