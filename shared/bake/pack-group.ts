import type { Project } from '../project/schema.ts';
import type { BakeCache } from './art/cache.ts';
import { type LoadImages, spritesOfSet } from './art/set-sprites.ts';
import type { Atlas, AtlasMember } from './atlas/atlas.ts';
import { blobSettings, type PageGroup } from './atlas/page-groups.ts';

/** The group's pages. The atlas's members are the group's blobs, in their order. */
export async function packGroup(
  project: Project,
  { key, blobs }: PageGroup,
  loadImages: LoadImages,
  cache: BakeCache,
): Promise<Atlas> {
  const members: AtlasMember[] = [];
  for (const blob of blobs) {
    const sprites = await spritesOfSet(project, blob.set, blob.skin, loadImages, cache);
    members.push({ sprites, settings: blobSettings(project, blob) });
  }
  return cache.atlasOf(key, members);
}
