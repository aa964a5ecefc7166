/** Applies a colour key to a source's images. `docs/internals/detection.md` gives the rules. */
import { clearEverywhere, isScreenColor, usesTransparency } from '../../image/color-key.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import { type ColorKey, type FlippedArea, isGrid, type Slicing } from '../../project/schema.ts';
import { type EnclosedArea, listAreas } from './areas.ts';
import { type FollowedFlips, followFlips, saveFlips } from './flips.ts';
import { type Mask, PIXEL } from './mask.ts';
import { findBackground } from './outside.ts';

/** While this share of what is visible is background of the key's colour, transparency has not replaced the key. */
const LEAST_BACKGROUND_LEFT = 0.1;

/** Whether enclosed areas are cleared, unless they are flipped. */
export function clearsEnclosed({ color, enclosed }: ColorKey): boolean {
  return enclosed ? enclosed === 'clear' : isScreenColor(color);
}

const clearsEverywhere = (key: ColorKey) => clearsEnclosed(key) && !key.flipped?.length;

/** The slicing, if it has any bearing on what the key clears. */
export function slicingForKey(key: ColorKey | undefined, slicing: Slicing | undefined): Slicing | undefined {
  return key && !clearsEverywhere(key) && isGrid(slicing) ? slicing : undefined;
}

/** Marks a key that is being chosen for art that has transparency already, so that it is not taken for a lapsed one. */
export function chosenFor(images: readonly Image[], { always: _, ...key }: ColorKey): ColorKey {
  return images.some(usesTransparency) ? { ...key, always: true } : key;
}

/** Whether the image has been saved again with real transparency in place of the key's colour. */
export function hasLapsed(key: ColorKey, image: Image): boolean {
  if (key.always || !usesTransparency(image)) return false;
  const [{ kinds }, pixels] = [findBackground(image, key), pixelsOf(image)];
  let [visible, background] = [0, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] <= LAST_TRANSPARENT) continue;
    visible++;
    if (kinds[at] === PIXEL.background) background++;
  }
  return background < visible * LEAST_BACKGROUND_LEFT;
}

function withoutBackground(image: Image, { kinds }: Mask): Image {
  const copy = { ...image, data: new Uint8Array(image.data) };
  const pixels = pixelsOf(copy);
  for (let at = 0; at < pixels.length; at++) if (kinds[at] === PIXEL.background) pixels[at] &= LAST_TRANSPARENT;
  return copy;
}

export interface KeyedAreas extends FollowedFlips {
  images: Image[];
  areas: EnclosedArea[];
}

/** Applies a key, and lists the enclosed areas. */
export function keyWithAreas(originals: readonly Image[], key: ColorKey, slicing?: Slicing): KeyedAreas {
  const keyed = originals.map((original, index) => {
    if (hasLapsed(key, original)) return { image: original, areas: [] };
    const mask = findBackground(original, key, slicing);
    const drawings = withoutBackground(original, mask);
    const areas = listAreas(drawings, mask, index);
    return { image: clearsEnclosed(key) ? clearEverywhere(original, key) : drawings, areas };
  });
  const [images, areas] = [keyed.map(({ image }) => image), keyed.flatMap(({ areas }) => areas)];
  const hasKey = ({ image }: FlippedArea) => images[image] !== originals[image];
  const followed = followFlips(areas, key.flipped?.filter(hasKey) ?? []);
  for (const { image, runs } of followed.flipped) {
    const [pixels, original] = [pixelsOf(images[image]), pixelsOf(originals[image])];
    for (const { x, y, width } of runs) {
      for (let at = y * images[image].width + x, end = at + width; at < end; at++) {
        pixels[at] = clearsEnclosed(key) ? original[at] : original[at] & LAST_TRANSPARENT;
      }
    }
  }
  return { images, areas, ...followed };
}

/** The key with exactly these areas flipped. */
export function withFlips(
  { flipped: _, ...key }: ColorKey,
  { areas, flipped }: Pick<KeyedAreas, 'areas' | 'flipped'>,
): ColorKey {
  return flipped.size > 0 ? { ...key, flipped: saveFlips(areas, flipped) } : key;
}

/** Gives the key of a skin's sheet the flips that clear an enclosed area just where most of it is transparent in `base`. */
export function keyLike(base: Image, sheet: Image, key: ColorKey, slicing?: Slicing): ColorKey {
  if (clearsEverywhere(key)) return key;
  const pixels = pixelsOf(base);
  const isClearInBase = ({ runs }: EnclosedArea) => {
    let lead = 0;
    for (const { x, y, width } of runs) {
      for (let at = y * base.width + x, end = at + width; at < end; at++)
        lead += pixels[at] > LAST_TRANSPARENT ? -1 : 1;
    }
    return lead > 0;
  };
  const { areas } = keyWithAreas([sheet], key, slicing);
  return withFlips(key, {
    areas,
    flipped: new Set(areas.filter((area) => isClearInBase(area) !== clearsEnclosed(key))),
  });
}

/** Returns a copy of a sheet with the key applied, or `image` itself if no key applies. */
export function applyColorKey(image: Image, key: ColorKey | undefined, slicing?: Slicing): Image {
  if (!key || hasLapsed(key, image)) return image;
  if (key.flipped?.length) return keyWithAreas([image], key, slicing).images[0];
  return clearsEnclosed(key)
    ? clearEverywhere(image, key)
    : withoutBackground(image, findBackground(image, key, slicing));
}
