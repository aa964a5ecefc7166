import { wearingOnly } from '../project/parts.ts';
import type { AnimationSet, Project, Skin } from '../project/schema.ts';
import type { BakeCache } from './art/cache.ts';
import { type LoadImages, spritesOfSet } from './art/set-sprites.ts';
import { flattenOutfit, type Look } from './parts/flatten-outfit.ts';

export type { Look };

/** What to bake for a set or a skin. With an `outfit` it is flattened, and then has sprites and poses of its own. */
export async function lookOf(
  project: Project,
  { set, skin, outfit = skin?.outfit }: { set: AnimationSet; skin?: Skin; outfit?: Skin['outfit'] },
  load: LoadImages,
  cache: BakeCache,
): Promise<Look> {
  const worn = outfit ? wearingOnly(set, outfit) : set;
  const look = { project, set: worn, sprites: await spritesOfSet(project, worn, skin, load, cache) };
  return outfit && set.slots.length > 0 ? flattenOutfit(look) : look;
}
