/** Finds the pixels of the sprites that a set shows. */

import { UserError } from '../../base/errors.ts';
import { liesWithin } from '../../base/geometry.ts';
import { basename } from '../../base/path.ts';
import type { Image } from '../../image/image.ts';
import { checkSpriteArea } from '../../image/size-limits.ts';
import { isCounter } from '../../project/ids.ts';
import { mapOwner } from '../../project/maps.ts';
import { animationsOf, describeFirstUse, fileNameOf, usedSpriteIds } from '../../project/queries.ts';
import type { AnimationSet, Project, Skin, Source, Sprite } from '../../project/schema.ts';
import { sheetFor, withSheet } from '../../project/skins.ts';
import type { AtlasSprite } from '../atlas/drawings.ts';
import type { BakeCache } from './cache.ts';
import { loadMaps } from './load-maps.ts';
import { partSprites } from './part-sprites.ts';
import { skinFitOf } from './skin-fit.ts';

/** This is called for each source of each set and skin, so it should cache what it loads. */
export type LoadImages = (source: Source) => Promise<Image[]>;

/** The sprites as the set or the skin shows them, which is with the skin's changes of colour. */
export const spritesOfSet: typeof spritesAsDrawn = async (project, set, skin, loadImages, cache) => {
  const sprites = await spritesAsDrawn(project, set, skin, loadImages, cache);
  if (!skin?.colors?.length) return sprites;
  const recolored = cache.recolorerOf(set, skin);
  return sprites.map((sprite) => ({ ...sprite, image: recolored(sprite.image) }));
};

/**
 * Returns the sprites sorted, so that reordering frames or rearranging a sheet does not change the pages. Throws
 * a `UserError` if the art is missing a sprite, or the skin does not fit. That error names each file that does not.
 */
export async function spritesAsDrawn(
  project: Project,
  set: AnimationSet,
  skin: Skin | undefined,
  loadImages: LoadImages,
  cache: BakeCache,
): Promise<AtlasSprite[]> {
  const wanted = usedSpriteIds({ ...project, sets: [set] }, animationsOf(project, set));
  const found: (AtlasSprite & { rank: string })[] = [];
  const misfits: string[] = [];
  for (const linked of project.sources) {
    const sprites = linked.sprites.filter(({ id }) => wanted.delete(id));
    if (sprites.length === 0) continue;
    checkSpriteArea(fileNameOf(linked), linked.sprites);
    const base = { source: linked, images: await loadImages(linked) };
    checkSize(base.images[0], linked);
    const sheet = sheetFor(linked, skin);
    const skinned = sheet && withSheet(linked, sheet);
    const shown = skinned ? { ...sheet, source: skinned, images: await loadImages(skinned) } : base;
    if (skin && skinned) {
      const describeUse = ({ id }: Sprite) => describeFirstUse(project, set, id);
      const check = () => skinFitOf(base, shown, sprites, describeUse).misfit;
      const misfit = cache.misfitOf(set, skin, [base, shown], sprites, check);
      if (misfit) {
        misfits.push(misfit);
        continue;
      }
    }
    const { source, images } = shown;
    const maps = await loadMaps([sheet ? mapOwner(linked, sheet) : [], mapOwner(linked)].flat(), loadImages);
    for (const sprite of sprites) {
      const label = () => describeSprite(project, set, source, sprite);
      const image = images[sprite.image];
      if (!image || !liesWithin(sprite, image)) {
        throw new UserError(`${label()} reaches outside the image; slice it again, or delete the frames that show it.`);
      }
      found.push({ id: sprite.id, image, area: sprite, maps: maps[sprite.image], label, rank: rankOf(sprite) });
    }
  }
  if (misfits.length > 0) throw new UserError(misfits.join(' '));
  for (const id of wanted) throw new UserError(`A frame shows the sprite "${id}", which no sheet has.`);
  found.sort(({ rank: a }, { rank: b }) => a.length - b.length || Number(a > b) - Number(a < b));
  const order = found.map(({ id }) => id);
  return [...found, ...(await partSprites(project, set, order, loadImages, cache))];
}

/** A random id must not reach the pages, so the drawing stands in for it. Format 1's counted ids keep their order. */
const rankOf = ({ id, hash }: Sprite) => (isCounter(id) ? id : hash);

function checkSize(image: Image, { path, size: [width, height] }: Source): void {
  if (image.width === width && image.height === height) return;
  throw new UserError(
    `${basename(path)} is ${image.width} × ${image.height}, but was sliced at ${width} × ${height}; slice it again in the editor.`,
  );
}

/** Such as: The sprite at 32,0 of hero.png (frame 2 of "run" in the set "hero"). */
function describeSprite(project: Project, set: AnimationSet, source: Source, sprite: Sprite): string {
  const file = fileNameOf(source, sprite.image);
  const isOneOfMany = !source.slicing && source.sequence.length === 0;
  const place = isOneOfMany ? `Image ${sprite.image + 1}` : `The sprite at ${sprite.x},${sprite.y}`;
  return `${place} of ${file} (${describeFirstUse(project, set, sprite.id)} in the set "${set.name}")`;
}
