/** Applies a source's colour key to its art, and says what the artist should check. */
import { basename } from '../base/path.ts';
import { listed, plural } from '../base/wording.ts';
import { isScreenColor } from '../image/color-key.ts';
import type { ColorKey, Source } from '../project/schema.ts';
import { applyColorKey, type KeyedAreas, keyWithAreas, slicingForKey, withFlips } from '../slice/key/apply-key.ts';
import type { Art } from './formats/art.ts';

const isUnchecked = ({ enclosed, color }: ColorKey) => enclosed === 'unchecked' && !isScreenColor(color);

export function withColorKey<Loaded extends Art>(
  art: Loaded,
  { path, key, slicing }: Pick<Source, 'path' | 'key' | 'slicing'>,
): Loaded {
  if (!key) return art;
  const grid = slicingForKey(key, slicing);
  if (!key.flipped?.length && (art.animated || !isUnchecked(key))) {
    return { ...art, images: art.images.map((image) => applyColorKey(image, key, grid)) };
  }
  const keyed = keyWithAreas(art.images, key, grid);
  const keyDoubt = describeDoubt(basename(path), key, keyed);
  return { ...art, images: keyed.images, ...(keyDoubt ? { keyDoubt } : { followedKey: withFlips(key, keyed) }) };
}

function describeDoubt(file: string, key: ColorKey, { areas, doubtful }: KeyedAreas): string | undefined {
  if (doubtful.length > 0) {
    const places = listed(doubtful.map(({ x, y }) => `${x},${y}`));
    return `${file} has changed round ${plural(doubtful.length, 'flipped area')} of its transparent colour, at ${places}.`;
  }
  if (!isUnchecked(key) || areas.length === 0) return undefined;
  return `${file} has ${plural(areas.length, 'hole')} where its drawings enclose ${key.color}, which may be eyes or highlights.`;
}
