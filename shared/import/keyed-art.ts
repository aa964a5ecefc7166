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
  { path, key, slicing, size }: Pick<Source, 'path' | 'key' | 'slicing'> & Partial<Pick<Source, 'size'>>,
): Loaded {
  if (!key) return art;
  // On a sheet that has changed its size, the old grid's edges may run through the drawings.
  const [{ width, height }] = art.images;
  const grid = size && (size[0] !== width || size[1] !== height) ? undefined : slicingForKey(key, slicing);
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
