/** What is on the pages of a set or skin, and what each of their users costs. Areas are in the pages' pixels. */
import type { Rect, Size } from '../base/geometry.ts';
import { areaOf, totalArea } from '../base/geometry.ts';
import { type MemberId, type PageFormat, pageFormatOf } from '../project/atlases.ts';
import { partSpriteId } from '../project/parts.ts';
import { entryName, getById, partsOf, sourcesOf, spriteIdsIn } from '../project/queries.ts';
import type { AnimationSet, Project } from '../project/schema.ts';
import { bakedName } from '../project/skins.ts';
import { BakeCache } from './art/cache.ts';
import { createArtLoader, followArt, type LoadArt } from './art/follow-art.ts';
import type { Atlas, AtlasPage } from './atlas/atlas.ts';
import { blobId, blobSettings, type PageGroup, pageGroupsOf } from './atlas/page-groups.ts';
import { hasEntries } from './file-names.ts';
import { packGroup } from './pack-group.ts';

export interface ReportedPage extends Size {
  /** The file, as a bake writes it. The cache keeps it, so neither change nor transfer it. */
  bytes: Uint8Array;
  /** The checksum of `bytes`. A page whose checksum is unchanged need not be decoded again. */
  checksum: number;
  maps: AtlasPage['maps'];
  /** The share of the page that drawings cover. */
  occupancy: number;
}

/** A rectangle of a page, without its extrusion. */
export interface ReportedDrawing extends Rect {
  page: number;
  /** The sets and skins that show it, by the ids of their costs. */
  memberIds: string[];
  /** These two are of the reported set or skin alone. There is more than one sprite if duplicates were merged. */
  spriteIds: string[];
  animationIds: string[];
}

/** What an animation costs among those of its set, or a set or skin among those of its atlas. */
export interface Cost {
  id: string;
  name: string;
  /** Indices into the report's drawings. */
  drawings: number[];
  /** The area of the drawings that nothing else shows. Removing it would save this much. */
  ownPixels: number;
  sharedPixels: number;
  /** How many of its drawings something else shows too. */
  sharedCount: number;
  /** Its share of the area of all drawings, with each shared drawing split evenly. */
  share: number;
}

export interface AnimationCost extends Cost {
  /** How many of its sprites cost nothing, since an earlier sprite has the same drawing. */
  duplicates: number;
}

/** Plain data, which can be posted from a worker. */
export interface AtlasReport {
  pages: ReportedPage[];
  premultiplied: boolean;
  format: PageFormat;
  /** The share of all the pages that drawings cover. */
  occupancy: number;
  drawings: ReportedDrawing[];
  /** These are in the set's order. An animation that the set lists twice appears once. */
  animations: AnimationCost[];
  /** The atlas, if the pages are shared, and all that is on it. */
  shared?: { name: string; members: (Cost & MemberId)[] };
  /** How many sprites were merged into another's drawing. */
  duplicates: number;
}

/** The group that a bake packs a set or skin in, and its place among the group's blobs. */
function groupOf({ sets, atlases }: Project, { setId, skinId }: MemberId) {
  const packed = sets.filter((set) => hasEntries(set) || set.id === setId);
  const set = getById(sets, setId);
  const id = blobId({ set, skin: skinId === undefined ? undefined : getById(set.skins, skinId), factor: 1 });
  const indexIn = ({ blobs }: PageGroup) => blobs.findIndex((blob) => blobId(blob) === id);
  const [group] = pageGroupsOf({ sets: packed, atlases }).filter((each) => indexIn(each) >= 0);
  return { group, member: indexIn(group) };
}

/**
 * Bakes the pages of one set or skin, with whatever shares them. It throws the same `UserError`s about art as a bake,
 * but accepts an empty set or animation. A later bake with the same cache reuses these pages.
 */
export async function reportAtlas(
  original: Project,
  wanted: MemberId,
  load: LoadArt,
  cache = new BakeCache(),
): Promise<AtlasReport> {
  const { loadOnce, loadImages } = createArtLoader(load);
  const sets = new Set(groupOf(original, wanted).group.blobs.map(({ set }) => set));
  const sources = new Set([...sets].flatMap((set) => sourcesOf(original, set)));
  cache.keepOnly(original);
  const { project } = await followArt(original, [...sources], loadOnce, { cache });
  const { group, member } = groupOf(project, wanted);
  const atlas = await packGroup(project, group, loadImages, cache);

  const { drawings, indices } = listDrawings(atlas);
  const members = group.blobs.map((blob, at) => {
    const { set, skin } = blob;
    const shown = [...new Set(indices[at].values())];
    return { id: blobId(blob), name: bakedName(set, skin), setId: set.id, skinId: skin?.id, drawings: shown };
  });
  for (const { id, drawings: shown } of members) for (const index of shown) drawings[index].memberIds.push(id);
  for (const [id, index] of indices[member]) drawings[index].spriteIds.push(id);
  const look = atlas.looks[member];
  const animations = listAnimations(look.project, look.set, drawings, indices[member]);
  const settings = blobSettings(project, group.blobs[member]);
  return {
    pages: atlas.pages.map((page, index) => ({
      ...page,
      occupancy: totalArea(drawings.filter((drawing) => drawing.page === index)) / areaOf(page),
    })),
    premultiplied: settings.premultiply,
    format: pageFormatOf(settings),
    occupancy: atlas.occupancy,
    drawings,
    animations: priced(animations, drawings, ({ memberIds, animationIds }) => memberIds.length * animationIds.length),
    ...(group.atlas && {
      shared: { name: group.atlas.name, members: priced(members, drawings, ({ memberIds }) => memberIds.length) },
    }),
    duplicates: indices.reduce((sum, { size }) => sum + size, 0) - drawings.length,
  };
}

/** `indices` gives each member's drawings by sprite id. */
function listDrawings(atlas: Atlas) {
  const drawings: ReportedDrawing[] = [];
  const indexOfPlace = new Map<string, number>();
  const indices = atlas.members.map((sprites) => {
    const indexOfSprite = new Map<string, number>();
    for (const [id, { page, x, y, width, height }] of sprites) {
      const place = `${page} ${x} ${y}`;
      const index = indexOfPlace.get(place) ?? drawings.length;
      drawings[index] ??= { page, x, y, width, height, memberIds: [], spriteIds: [], animationIds: [] };
      indexOfPlace.set(place, index);
      indexOfSprite.set(id, index);
    }
    return indexOfSprite;
  });
  return { drawings, indices };
}

/** Also adds each animation to the `animationIds` of its drawings, which include those of the set's parts. */
function listAnimations(
  project: Project,
  set: AnimationSet,
  drawings: ReportedDrawing[],
  indexOfSprite: ReadonlyMap<string, number>,
) {
  const entries = set.entries.filter(
    (entry) => set.entries.find(({ animation }) => animation === entry.animation) === entry,
  );
  const parts = partsOf(set);
  return entries.map((entry) => {
    const own = [...spriteIdsIn([getById(project.animations, entry.animation)])];
    const indices = new Set<number>();
    let duplicates = 0;
    for (const id of [...own, ...parts.flatMap((part) => own.map((sprite) => partSpriteId(part, sprite)))]) {
      const index = indexOfSprite.get(id);
      if (index === undefined) continue;
      indices.add(index);
      if (drawings[index].spriteIds[0] !== id) duplicates++;
    }
    for (const index of indices) drawings[index].animationIds.push(entry.animation);
    return { id: entry.animation, name: entryName(project, entry), drawings: [...indices], duplicates };
  });
}

/** `ways` is how many ways a drawing's area is split. */
function priced<User extends Pick<Cost, 'id' | 'name' | 'drawings'>>(
  users: User[],
  drawings: ReportedDrawing[],
  ways: (drawing: ReportedDrawing) => number,
): (User & Cost)[] {
  const allPixels = totalArea(drawings);
  return users.map((user) => {
    const used = user.drawings.map((index) => drawings[index]);
    const shared = used.filter((drawing) => ways(drawing) > 1);
    const sharedPixels = totalArea(shared);
    const share = used.reduce((sum, drawing) => sum + areaOf(drawing) / ways(drawing) / allPixels, 0);
    return { ...user, ownPixels: totalArea(used) - sharedPixels, sharedPixels, sharedCount: shared.length, share };
  });
}
