import { MAX_IMAGE_SIDE } from '../../base/limits.ts';
import { scaledLength } from '../../image/resample.ts';
import { pivotOf } from '../../project/queries.ts';
import type { Sprite } from '../../project/schema.ts';
import { type Layout, NOTHING_PLACED } from './layout.ts';
import type { BlobWriter, Row } from './writer.ts';

/** Adds a sprite, or an empty one, and returns its row. Its id finds its pixels in the layout. */
export type AddSprite = (sprite?: Pick<Sprite, 'id' | 'width' | 'height' | 'pivot'>) => number;

/** Sprites that are equal in every column share a row. */
export function spriteWriter(blob: BlobWriter, { sprites, scale = 1 }: Layout): AddSprite {
  // Only sprites at the same position in the pages can be equal, and that is rare. So keys are built only once a second
  // sprite turns up at a position.
  const firstByPlace = new Map<number, { row: Row<'sprite'>; index: number }>();
  const byKey = new Map<string, number>();
  const keyOf = (row: Row<'sprite'>) => Object.values(row).join();

  return (sprite) => {
    const { page, x, y, width, height, offsetX, offsetY } = (sprite && sprites.get(sprite.id)) ?? NOTHING_PLACED;
    const pivot = pivotOf(sprite);
    const row = {
      page,
      x,
      y,
      width,
      height,
      offsetX,
      offsetY,
      sourceWidth: scaledLength(sprite?.width ?? 0, scale),
      sourceHeight: scaledLength(sprite?.height ?? 0, scale),
      pivotX: pivot[0] * scale,
      pivotY: pivot[1] * scale,
    };
    const place = (page * MAX_IMAGE_SIDE + y) * MAX_IMAGE_SIDE + x;
    const first = firstByPlace.get(place);
    if (first) byKey.set(keyOf(first.row), first.index);
    const index = (first && byKey.get(keyOf(row))) ?? blob.add('sprite', row);
    if (first) byKey.set(keyOf(row), index);
    else firstByPlace.set(place, { row, index });
    return index;
  };
}
