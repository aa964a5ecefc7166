/** Pictures in a skin's colours. The worker makes each from the exact pixels, when it is first drawn. */

import type { Skin } from '../../../shared/project/schema.ts';
import { adoptPicture } from '../../ui/canvas/pictures.ts';
import { pixels } from '../worker/client.ts';
import { originOf, useArt } from './art.ts';

interface Copy {
  /** The colours that were last asked for. */
  colors?: Skin['colors'];
  picture?: ImageBitmap;
  isBusy?: boolean;
}

/** By the id of the skin. */
const copies = new WeakMap<ImageBitmap, Map<string, Copy>>();
const originals = new WeakMap<ImageBitmap, ImageBitmap>();

/** The picture that one was recoloured from, or else itself. */
export const originalOf = (picture: ImageBitmap) => originals.get(picture) ?? picture;

/** Has whatever draws pictures ask for them again. */
export const noteRecolor = () => useArt.setState(({ recolors }) => ({ recolors: recolors + 1 }));

async function make(original: ImageBitmap, copy: Copy, colors: NonNullable<Skin['colors']>): Promise<void> {
  const origin = originOf(original);
  if (!origin) return;
  Object.assign(copy, { colors, isBusy: true });
  try {
    const made = await pixels.recolor(origin.link, origin.checksum, origin.index, colors);
    if (made) {
      copy.picture = adoptPicture(made);
      originals.set(copy.picture, original);
    }
  } catch {
    // The file has gone, which is reported where it is loaded, or the worker was replaced.
  }
  copy.isBusy = false;
  noteRecolor();
}

/**
 * Until the picture is ready, this gives the one for the skin's previous colours, or the original. `useArt` changes when
 * it is. Only one is made at a time, so colours that pass during a drag are skipped.
 */
export function inColorsOf(skin: Skin | undefined, original: ImageBitmap): ImageBitmap {
  if (!skin?.colors?.length) return original;
  const bySkin = copies.get(original) ?? new Map<string, Copy>();
  const copy = bySkin.get(skin.id) ?? {};
  copies.set(original, bySkin.set(skin.id, copy));
  if (copy.colors !== skin.colors && !copy.isBusy) void make(original, copy, skin.colors);
  return copy.picture ?? original;
}
