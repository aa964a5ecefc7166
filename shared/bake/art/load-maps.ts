/** Loads the maps of a sheet for a bake. */

import { UserError } from '../../base/errors.ts';
import type { Image } from '../../image/image.ts';
import type { MapImages } from '../../image/map-pixels.ts';
import { recordMapOrder } from '../../project/edits/maps.ts';
import { type MapOwner, mapNamed, mapOwners, mapsIn } from '../../project/maps.ts';
import { withMap } from '../../project/other-art.ts';
import { sourcesOf } from '../../project/queries.ts';
import type { LinkedMap, Project, Source } from '../../project/schema.ts';
import { cutMapNotice, mapFitOf } from './map-fit.ts';

type LoadImages = (source: Source) => Promise<Image[]>;

export async function fitMap(owner: MapOwner, map: LinkedMap, load: LoadImages) {
  const images = await load(withMap(owner.art, map));
  return { images, ...mapFitOf(owner, await load(owner.art), map, images) };
}

/**
 * Returns the maps of each of the art's images, or none if it has no maps. Of two owners with a map of one name, the
 * first wins, so a skin is listed before its source. Throws a `UserError` if a map does not fit.
 */
export async function loadMaps(owners: MapOwner[], load: LoadImages): Promise<MapImages[]> {
  const byImage: Map<string, Image>[] = [];
  for (const owner of owners) {
    for (const map of owner.art.maps ?? []) {
      if (owners.find(({ art }) => mapNamed(art, map.name)) !== owner) continue;
      const { images, misfit } = await fitMap(owner, map, load);
      if (misfit) throw new UserError(misfit);
      for (const [index, image] of images.entries())
        byImage[index] = (byImage[index] ?? new Map()).set(map.name, image);
    }
  }
  return byImage;
}

/** The maps of all the art that the project's sets show. */
function shownMaps(project: Project): [MapOwner, LinkedMap][] {
  const isShown = ({ id: { setId }, source }: MapOwner) =>
    project.sets.some((set) => set.id === (setId ?? set.id) && sourcesOf(project, set).includes(source));
  return mapsIn(mapOwners(project)).filter(([owner]) => isShown(owner));
}

/** A sentence for each map of which a bake has to leave something out. */
export async function mapNotices(project: Project, load: LoadImages): Promise<string[]> {
  const notices = new Set<string | undefined>();
  for (const [owner, map] of shownMaps(project))
    notices.add(cutMapNotice(owner, map, await load(withMap(owner.art, map))));
  return [...notices].flatMap((notice) => notice ?? []);
}

/** Records the order of the drawings of each map that fits, as the editor does. */
export async function rememberMaps(project: Project, load: LoadImages): Promise<void> {
  for (const [owner, map] of shownMaps(project)) {
    const { misfit, drawings } = await fitMap(owner, map, load);
    if (drawings && !misfit) recordMapOrder(map, drawings);
  }
}
