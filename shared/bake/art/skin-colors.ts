import type { Image } from '../../image/image.ts';
import { recolor } from '../../image/recolor.ts';
import type { Skin } from '../../project/schema.ts';

/** Each skin's latest copy of an image. The cache of atlases knows images by identity, so it must be reused. */
const copies = new WeakMap<Image, Map<string, { colors: string; image: Image }>>();

/** An image as a skin shows it: with the skin's changes of colour, if it has any. */
export function inColorsOf(skin: Skin | undefined, image: Image): Image {
  if (!skin?.colors?.length) return image;
  const bySkin = copies.get(image) ?? new Map();
  const colors = JSON.stringify(skin.colors);
  if (bySkin.get(skin.id)?.colors !== colors)
    copies.set(image, bySkin.set(skin.id, { colors, image: recolor(image, skin.colors) }));
  return bySkin.get(skin.id).image;
}
