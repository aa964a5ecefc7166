/**
 * Images whose pixels are let go when too many are held, and made again when they are next read. So a long sequence of
 * large frames takes little more memory than a short one. To keep that so, hold the image and not its `data`.
 */

import { areaOf } from '../base/geometry.ts';
import type { Image } from './image.ts';

/** The pixels that one thread holds. Art that fits is never made twice. */
export const MOST_HELD_BYTES = 256 * 2 ** 20;
/** However large they are, so that work which compares a few images does not keep making them. */
const FEWEST_HELD = 4;
/** A smaller image is not worth the bookkeeping. */
const LEAST_AREA = 128 * 128;

/** Oldest first. The references are weak, so that art which is closed is freed at once. */
const held: { image: WeakRef<EvictableImage>; bytes: number }[] = [];
let heldBytes = 0;

class EvictableImage implements Image {
  /** Each image has this as its own property, so that spreading or cloning it gives a plain image. */
  static readonly #dataProperty = {
    enumerable: true,
    get(this: EvictableImage) {
      return this.#data ?? this.#hold(this.#remake().data);
    },
  };

  readonly width: number;
  readonly height: number;
  declare readonly data: Uint8Array;
  #data: Uint8Array | undefined;
  readonly #remake: () => Image;

  constructor({ width, height, data }: Image, remake: () => Image) {
    this.width = width;
    this.height = height;
    this.#remake = remake;
    this.#hold(data);
    Object.defineProperty(this, 'data', EvictableImage.#dataProperty);
  }

  #hold(data: Uint8Array): Uint8Array {
    this.#data = data;
    held.push({ image: new WeakRef(this), bytes: data.length });
    heldBytes += data.length;
    while (heldBytes > MOST_HELD_BYTES && held.length > FEWEST_HELD) {
      const [oldest] = held.splice(0, 1);
      const image = oldest.image.deref();
      if (image) image.#data = undefined;
      heldBytes -= oldest.bytes;
    }
    return data;
  }
}

export const isEvictable = (image: Image): boolean => image instanceof EvictableImage;

/** `remake` must give the same pixels as `image`, and must not refer to it. A change to the pixels may be lost. */
export function evictable(image: Image, remake: () => Image): Image {
  return areaOf(image) < LEAST_AREA ? image : new EvictableImage(image, remake);
}

/** Gives `change(image)`, which is evictable if `image` is. */
export function derivedFrom(image: Image, change: (image: Image) => Image): Image {
  const changed = change(image);
  return isEvictable(image) && changed !== image ? evictable(changed, () => change(image)) : changed;
}
