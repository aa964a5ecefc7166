/** What is on the pages of one set or skin, and what each animation costs. Areas are in the pages' pixels. */
import type { Rect, Size } from '../base/geometry.ts';
import { areaOf, totalArea } from '../base/geometry.ts';
import { entryName, getById, sourcesOf, spriteIdsIn } from '../project/queries.ts';
import type { AnimationSet, Project } from '../project/schema.ts';
import { BakeCache } from './art/cache.ts';
import { createArtLoader, followArt, type LoadArt } from './art/follow-art.ts';
import type { Atlas } from './atlas/atlas.ts';
import { blobId, type PageGroup, pageGroupsOf } from './atlas/page-groups.ts';
import { packGroup } from './pack-group.ts';

export interface ReportedPage extends Size {
  /** The PNG, as a bake writes it. The cache keeps it, so neither change nor transfer it. */
  bytes: Uint8Array;
  /** The checksum of `bytes`. A page whose checksum is unchanged need not be decoded again. */
  checksum: number;
  /** The share of the page that drawings cover. */
  occupancy: number;
}

/** A rectangle of a page, without its extrusion. */
export interface ReportedDrawing extends Rect {
  page: number;
  /** There is more than one if duplicate drawings were merged. */
  spriteIds: string[];
  animationIds: string[];
}

export interface AnimationCost {
  animationId: string;
  /** The animation's name in this set. */
  name: string;
  /** Indices into the report's drawings. */
  drawings: number[];
  /**
   * The area of the drawings that no other animation shows. Removing the animation from the set would save this much.
   */
  ownPixels: number;
  sharedPixels: number;
  /** Its share of the area of all drawings, with each shared drawing split evenly. The shares add up to 1. */
  share: number;
  /** How many of its sprites cost nothing, since an earlier sprite has the same drawing. */
  duplicates: number;
}

/** Plain data, which can be posted from a worker. */
export interface AtlasReport {
  pages: ReportedPage[];
  premultiplied: boolean;
  /** The share of all the pages that drawings cover. */
  occupancy: number;
  drawings: ReportedDrawing[];
  /** These are in the set's order. An animation that the set lists twice appears once. */
  animations: AnimationCost[];
  /** How many sprites were merged into another's drawing. */
  duplicates: number;
}

/**
 * Bakes the pages of one set, or of one of its skins. It throws the same `UserError`s about art as a bake, but accepts
 * an empty set or animation. A later bake with the same cache reuses these pages.
 */
export async function reportAtlas(
  original: Project,
  { setId, skinId }: { setId: string; skinId?: string },
  load: LoadArt,
  cache = new BakeCache(),
): Promise<AtlasReport> {
  const { loadOnce, loadImages } = createArtLoader(load);
  const sources = sourcesOf(original, getById(original.sets, setId));
  const { project } = await followArt(original, sources, loadOnce, { cache });
  const set = getById(project.sets, setId);
  const skin = skinId === undefined ? undefined : getById(set.skins, skinId);
  const isWanted = ({ blobs }: PageGroup) => blobId(blobs[0]) === blobId({ set, skin, factor: 1 });
  const [group] = pageGroupsOf({ sets: [set], atlases: [] }).filter(isWanted);
  return describeAtlas(project, set, await packGroup(project, group, loadImages, cache));
}

function describeAtlas(project: Project, set: AnimationSet, atlas: Atlas): AtlasReport {
  const { drawings, indexOfSprite } = listDrawings(atlas);
  const entries = set.entries.filter(
    (entry) => set.entries.find(({ animation }) => animation === entry.animation) === entry,
  );
  const shown = entries.map((entry) => {
    const indices = new Set<number>();
    let duplicates = 0;
    for (const id of spriteIdsIn([getById(project.animations, entry.animation)])) {
      const index = indexOfSprite.get(id);
      if (index === undefined) continue;
      indices.add(index);
      if (drawings[index].spriteIds[0] !== id) duplicates++;
    }
    for (const index of indices) drawings[index].animationIds.push(entry.animation);
    return { animationId: entry.animation, name: entryName(project, entry), drawings: [...indices], duplicates };
  });

  const allPixels = totalArea(drawings);
  const animations = shown.map((animation) => {
    const used = animation.drawings.map((index) => drawings[index]);
    const ownPixels = totalArea(used.filter(({ animationIds }) => animationIds.length === 1));
    const share = used.reduce((sum, drawing) => sum + areaOf(drawing) / drawing.animationIds.length / allPixels, 0);
    return { ...animation, ownPixels, sharedPixels: totalArea(used) - ownPixels, share };
  });
  return {
    pages: atlas.pages.map((page, index) => ({
      ...page,
      occupancy: totalArea(drawings.filter((drawing) => drawing.page === index)) / areaOf(page),
    })),
    premultiplied: set.bake.premultiply,
    occupancy: atlas.occupancy,
    drawings,
    animations,
    duplicates: atlas.members[0].size - drawings.length,
  };
}

function listDrawings(atlas: Atlas) {
  const drawings: ReportedDrawing[] = [];
  const indexOfPlace = new Map<string, number>();
  const indexOfSprite = new Map<string, number>();
  for (const [id, { page, x, y, width, height }] of atlas.members[0]) {
    const place = `${page} ${x} ${y}`;
    const index =
      indexOfPlace.get(place) ?? drawings.push({ page, x, y, width, height, spriteIds: [], animationIds: [] }) - 1;
    indexOfPlace.set(place, index);
    indexOfSprite.set(id, index);
    drawings[index].spriteIds.push(id);
  }
  return { drawings, indexOfSprite };
}
