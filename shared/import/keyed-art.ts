/** Applies a source's colour key to its art, and says what the artist should check. */
import { basename } from '../base/path.ts';
import { listed, plural } from '../base/wording.ts';
import { derivedFrom } from '../image/evictable.ts';
import type { FlippedArea, Source } from '../project/schema.ts';
import { applyColorKey, keyWithAreas, slicingForKey, withFlips } from '../slice/key/apply-key.ts';
import type { Art } from './formats/art.ts';

export function withColorKey<Loaded extends Art>(
  art: Loaded,
  { path, key, slicing, size }: Pick<Source, 'path' | 'key' | 'slicing'> & Partial<Pick<Source, 'size'>>,
): Loaded {
  if (!key) return art;
  // On a sheet that has changed its size, the old grid's edges may run through the drawings.
  const [{ width, height }] = art.images;
  const grid = size && (size[0] !== width || size[1] !== height) ? undefined : slicingForKey(key, slicing);
  if (!key.flipped?.length) {
    return { ...art, images: art.images.map((image) => derivedFrom(image, (it) => applyColorKey(it, key, grid))) };
  }
  const keyed = keyWithAreas(art.images, key, grid);
  if (keyed.doubtful.length > 0) return { ...art, images: keyed.images, keyDoubt: describeDoubt(path, keyed.doubtful) };
  return { ...art, images: keyed.images, followedKey: withFlips(key, keyed) };
}

function describeDoubt(path: string, doubtful: FlippedArea[]): string {
  const places = listed(doubtful.map(({ x, y }) => `${x},${y}`));
  return `${basename(path)} has changed round ${plural(doubtful.length, 'flipped area')} of its transparent colour, at ${places}.`;
}
