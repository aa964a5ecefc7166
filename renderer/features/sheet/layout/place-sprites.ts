import type { Point } from '../../../../shared/base/geometry.ts';
import type { Sprite } from '../../../../shared/project/schema.ts';

/** The sprites that can be picked, moved to where the panel shows their images. */
export function placeSprites(sprites: readonly Sprite[], places: readonly Point[]): Sprite[] {
  return sprites
    .filter(({ retired, image }) => !retired && places[image])
    .map((sprite) => ({ ...sprite, x: sprite.x + places[sprite.image].x, y: sprite.y + places[sprite.image].y }));
}
