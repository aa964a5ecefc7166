/** Changes of art that one job cannot follow by itself: new or renamed tags, and whatever the project is then saved with. */

import { sourcesOf } from '../../project/queries.ts';
import type { Project } from '../../project/schema.ts';
import { BakeCache } from '../art/cache.ts';
import { type BakeOptions, createArtLoader, type FollowedArt, followArt, type LoadArt } from '../art/follow-art.ts';
import { rememberMaps } from '../art/load-maps.ts';
import { rememberSkins } from '../art/remember-skins.ts';
import type { WholeBake } from './bake-jobs.ts';

export function followWhole(project: Project, sourceIds: string[], load: LoadArt, options: BakeOptions) {
  const sources = project.sources.filter(({ id }) => sourceIds.includes(id));
  return followArt(project, sources, load, { ...options, cache: options.cache ?? new BakeCache() });
}

/** Prepares a project to be saved: it records the order of the skins, parts and maps that have just been found to fit. */
export async function rememberOrders(
  { project, accepted }: FollowedArt,
  sourceIds: string[],
  { sets }: WholeBake,
  load: LoadArt,
): Promise<void> {
  for (const set of accepted.length > 0 ? project.sets : []) {
    const isBaked = sets.some(({ id }) => id === set.id);
    if (!isBaked || !sourcesOf(project, set).some(({ id }) => sourceIds.includes(id))) continue;
    const { loadImages } = createArtLoader(load);
    await rememberSkins({ ...project, sets: [set] }, loadImages);
    await rememberMaps({ ...project, sets: [set] }, loadImages);
  }
}
