import type { LoadImages } from '../bake/art/set-sprites.ts';
import { UserError } from '../base/errors.ts';
import { liesWithin } from '../base/geometry.ts';
import type { Image } from '../image/image.ts';
import { checkSpriteArea } from '../image/size-limits.ts';
import { fileNameOf, type LocatedSprite } from '../project/queries.ts';
import type { Source } from '../project/schema.ts';

/** Returns undefined if the source's art is not loaded, cannot be read, or has changed size since it was sliced. */
export type ImagesOf = (source: Source) => Image[] | undefined;

export function imageOf({ source, sprite }: LocatedSprite, imagesOf: ImagesOf): Image | undefined {
  const image = imagesOf(source)?.[sprite.image];
  return image && liesWithin(sprite, image) ? image : undefined;
}

/**
 * Runs `work`, loads the art that it asked for, and runs it again, until it asks for nothing new. Only the art whose
 * pixels are needed is read. `work` must have no side effects, since it runs more than once.
 */
export async function withArt<Result>(load: LoadImages, work: (imagesOf: ImagesOf) => Result): Promise<Result> {
  const loaded = new Map<Source, Image[] | undefined>();
  const loadWithinLimits = async (source: Source) => {
    checkSpriteArea(fileNameOf(source), source.sprites);
    return load(source);
  };
  for (;;) {
    const wanted = new Set<Source>();
    const result = work((source) => {
      if (!loaded.has(source)) wanted.add(source);
      return loaded.get(source);
    });
    if (wanted.size === 0) return result;
    for (const source of wanted) {
      const images = await loadWithinLimits(source).catch((error) =>
        error instanceof UserError ? [] : Promise.reject(error),
      );
      loaded.set(
        source,
        images[0]?.width === source.size[0] && images[0].height === source.size[1] ? images : undefined,
      );
    }
  }
}
