import { isEqual } from '../../base/equality.ts';
import { UserError } from '../../base/errors.ts';
import { findMapOwner, type MapOwner, type MapOwnerId, mapOwners } from '../maps.ts';
import type { LinkedMap, Project } from '../schema.ts';
import { removeWhere } from './lists.ts';

function getOwner(project: Project, id: MapOwnerId): MapOwner {
  const owner = findMapOwner(project, id);
  if (!owner) throw new UserError('That art is no longer in the project.');
  return owner;
}

/**
 * Hides layers in all the colours that are read from their file. The choice is saved even if the file hides them too,
 * since the artist will show them to paint on them.
 */
function hideLayers(project: Project, file: string, paths: string[]): void {
  for (const { source, sheet, art } of mapOwners(project)) {
    if (art.path !== file) continue;
    const others = art.layers.filter(({ path }) => !paths.includes(path)).map((choice) => ({ ...choice }));
    const layers = [...others, ...paths.map((path) => ({ path, visible: false }))];
    if (isEqual(layers, art.layers)) continue;
    if (!sheet) source.layers = layers;
    else if (sheet.layers || sheet.onlyLayers || source.path !== file)
      Object.assign(sheet, { layers }, art.onlyLayers && { onlyLayers: [...art.onlyLayers] });
  }
}

/** Adds a map, or replaces the one of its name. Whether it fits is for the caller to check. */
export function setMap(project: Project, id: MapOwnerId, map: LinkedMap): void {
  const { source, sheet } = getOwner(project, id);
  const holder = sheet ?? source;
  holder.maps ??= [];
  const place = holder.maps.findIndex(({ name }) => name === map.name);
  holder.maps[place < 0 ? holder.maps.length : place] = map;
  if (map.onlyLayers) hideLayers(project, map.path, map.onlyLayers);
}

/** A layer that held the map stays hidden. */
export function removeMap(project: Project, id: MapOwnerId, name: string): void {
  const { source, sheet } = getOwner(project, id);
  const holder = sheet ?? source;
  removeWhere(holder.maps ?? [], (map) => map.name === name);
  if (holder.maps?.length === 0) delete holder.maps;
}

/** Records the drawings of a map that is known to be in step with its colours. */
export function recordMapOrder(map: LinkedMap, drawings: NonNullable<LinkedMap['drawings']>): void {
  if (!isEqual(drawings, map.drawings)) map.drawings = drawings;
  delete map.unconfirmed;
}

/** Notes that a source's drawings have moved, so that maps in other files must show that theirs have too. */
export function doubtMapOrders(project: Project, sourceId: string): void {
  for (const { art } of mapOwners(project)) {
    for (const map of art.maps ?? []) if (art.id === sourceId && map.path !== art.path) map.unconfirmed = true;
  }
}
