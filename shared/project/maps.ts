/** Questions about maps: further images with the layout of a sheet, such as normals. */

import { basename } from '../base/path.ts';
import { listed, quoted } from '../base/wording.ts';
import { sheetsOf } from './other-art.ts';
import { type PartSheet, partCell } from './parts.ts';
import { findById, partsOf } from './queries.ts';
import type { LinkedMap, Project, Source, Sprite } from './schema.ts';
import { withSheet } from './skins.ts';

/** Names art that can have maps: a source, or a skin's or a part's sheet for it. */
export interface MapOwnerId {
  sourceId: string;
  setId?: string;
  skinId?: string;
  partId?: string;
}

export interface MapOwner {
  id: MapOwnerId;
  source: Source;
  /** Undefined for the source's own art. */
  sheet?: PartSheet;
  /** Reads its colours, and lists its own maps. */
  art: Source;
}

export function mapOwner(source: Source, sheet?: PartSheet, id?: Omit<MapOwnerId, 'sourceId'>): MapOwner {
  return { id: { ...id, sourceId: source.id }, source, sheet, art: sheet ? withSheet(source, sheet) : source };
}

/** Every source, and then every sheet of a skin or a part, whether or not it has maps. */
export function mapOwners({ sources, sets }: Pick<Project, 'sources' | 'sets'>): MapOwner[] {
  const ownersOf = (sheets: PartSheet[], id: Omit<MapOwnerId, 'sourceId'>) =>
    sheets.flatMap((sheet) => {
      const source = findById(sources, sheet.source);
      return source ? mapOwner(source, sheet, id) : [];
    });
  return [
    ...sources.map((source) => mapOwner(source)),
    ...sets.flatMap((set) => [
      ...set.skins.flatMap(({ id, sheets }) => ownersOf(sheets, { setId: set.id, skinId: id })),
      ...partsOf(set).flatMap(({ id, sheets }) => ownersOf(sheets, { setId: set.id, partId: id })),
    ]),
  ];
}

export const mapOwnerKey = ({ sourceId, setId, skinId, partId }: MapOwnerId) =>
  JSON.stringify([sourceId, setId, skinId, partId]);

export function findMapOwner(project: Pick<Project, 'sources' | 'sets'>, id: MapOwnerId): MapOwner | undefined {
  return mapOwners(project).find((owner) => mapOwnerKey(owner.id) === mapOwnerKey(id));
}

export const mapNamed = ({ maps }: Pick<Source, 'maps'>, name: string) => maps?.find((map) => map.name === name);

/** The source's sprites, each at the place where the owner's images hold its drawing. */
export function cellsOf({ source, sheet }: MapOwner): Sprite[] {
  const sprites = source.sprites.filter(({ retired }) => !retired);
  if (!sheet?.cells) return sprites;
  return sprites.map((sprite) => {
    const { image, area } = partCell(source, sheet, sprite);
    return { ...sprite, ...area, image };
  });
}

/** Such as: hero_n.png, or the layer "normal" of hero.aseprite. */
export function describeMapArt({ path, onlyLayers }: Pick<LinkedMap, 'path' | 'onlyLayers'>): string {
  return onlyLayers ? `the layer ${listed(onlyLayers.map(quoted))} of ${basename(path)}` : basename(path);
}

export const mapsIn = (owners: MapOwner[]) =>
  owners.flatMap((owner) => (owner.art.maps ?? []).map((map): [MapOwner, LinkedMap] => [owner, map]));

/** Whether any art has a map, or one of this name. */
export function hasMaps({ sources, sets }: Pick<Project, 'sources' | 'sets'>, name?: string): boolean {
  const has = ({ maps }: Pick<Source, 'maps'>) => maps?.some((map) => map.name === (name ?? map.name));
  return sources.some(has) || sets.some((set) => sheetsOf(set).some(has));
}
