import type { Project } from '../project/schema.ts';
import type { BakeCache } from './art/cache.ts';
import type { LoadImages } from './art/set-sprites.ts';
import type { Atlas } from './atlas/atlas.ts';
import { pageEncoder } from './atlas/page-file.ts';
import { blobSettings, type PageGroup } from './atlas/page-groups.ts';
import { type Look, lookOf } from './look.ts';

/** The group's pages. The atlas's members and the `looks` are the group's blobs, in their order. */
export async function packGroup(
  project: Project,
  { key, blobs }: PageGroup,
  loadImages: LoadImages,
  cache: BakeCache,
): Promise<Atlas & { looks: Look[] }> {
  const looks: Look[] = [];
  for (const blob of blobs) looks.push(await lookOf(project, blob, loadImages, cache));
  const members = looks.map(({ sprites }, index) => ({ sprites, settings: blobSettings(project, blobs[index]) }));
  return { ...cache.atlasOf(key, members, await pageEncoder(members[0].settings)), looks };
}
