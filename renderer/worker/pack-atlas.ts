/** The worker's side of the Atlas view: packs one set as a bake would, and makes pictures of its pages. */

import type { BakeCache } from '../../shared/bake/art/cache.ts';
import { createArtLoader, type LoadArt } from '../../shared/bake/art/follow-art.ts';
import { SpriteTooLarge } from '../../shared/bake/atlas/drawings.ts';
import { blobId } from '../../shared/bake/atlas/page-groups.ts';
import { type AtlasReport, type ReportedPage, reportAtlas } from '../../shared/bake/atlas-report.ts';
import { bakeProject } from '../../shared/bake/bake.ts';
import { UserError } from '../../shared/base/errors.ts';
import { groupedBy } from '../../shared/base/groups.ts';
import { atlasOf, membersOf, type SetOrSkin, settingsOf } from '../../shared/project/atlases.ts';
import { findById, getById } from '../../shared/project/queries.ts';
import type { Project } from '../../shared/project/schema.ts';
import { type Picture, pictureOfPage, transferPictures } from './pictures.ts';

export type TooLarge = SpriteTooLarge['facts'];

export interface PackedPage extends Omit<ReportedPage, 'bytes' | 'maps'> {
  /** The names of its maps. `checksum` and `picture` are those of the one that was asked for, if it has that. */
  maps: string[];
  /** Of the page and its maps together. */
  fileBytes: number;
  /** Left out if the caller has it already. */
  picture?: Picture;
}

export interface PackedAtlas extends Omit<AtlasReport, 'pages'> {
  pages: PackedPage[];
  isEmbedded: boolean;
  /** Only one of these is set. A set can be packed even though something else stops its bake. */
  blobBytes?: number;
  blobProblem?: string;
}

export interface AtlasRequest {
  setId: string;
  skinId?: string;
  /** The map to make pictures of, in place of the colours. */
  map?: string;
  /** The checksums of the pages whose pictures the caller has. */
  knownPages: number[];
}

/** The project with only this set or skin and whatever shares its pages, at one scale. */
function withItsPages(project: Project, member: SetOrSkin): Project {
  const atlas = atlasOf(project, member);
  const members = atlas ? membersOf(project, atlas.id) : [member];
  const sets = [...groupedBy(members, ({ set }) => set)].map(([set, ofSet]) => ({
    ...set,
    skins: ofSet.flatMap(({ skin }) => skin ?? []),
    bake: { ...set.bake, extraScales: [] },
    // A set that is here only for a skin's sake must not replace its own atlas in the cache.
    ...(atlasOf(project, { set }) !== atlas && { atlas: undefined }),
  }));
  return { ...project, sets };
}

export async function packAtlas(
  project: Project,
  request: AtlasRequest,
  load: LoadArt,
  cache: BakeCache,
): Promise<PackedAtlas | { message: string; tooLarge: TooLarge }> {
  const { loadOnce, loadImages } = createArtLoader(load);
  let report: AtlasReport;
  try {
    report = await reportAtlas(project, request, loadOnce, cache);
  } catch (error) {
    if (error instanceof SpriteTooLarge) return { message: error.message, tooLarge: error.facts };
    throw error;
  }

  const set = getById(project.sets, request.setId);
  const member = { set, skin: findById(set.skins, request.skinId) };
  const blob = await bakeProject(withItsPages(project, member), loadImages, cache).then(
    ({ sets }) => ({ blobBytes: sets.find(({ id }) => id === blobId({ ...member, factor: 1 }))?.blob.bytes.length }),
    (error) => (error instanceof UserError ? { blobProblem: error.message } : Promise.reject(error)),
  );

  const pages: PackedPage[] = [];
  for (const page of report.pages) {
    const { bytes, maps, ...facts } = page;
    const shown = maps.get(request.map ?? '') ?? page;
    const picture = request.knownPages.includes(shown.checksum)
      ? undefined
      : await pictureOfPage(shown.bytes, 'The page', report.premultiplied && shown === page);
    const fileBytes = [...maps.values()].reduce((sum, map) => sum + map.bytes.length, bytes.length);
    pages.push({ ...facts, checksum: shown.checksum, maps: [...maps.keys()], fileBytes, picture });
  }
  const pictures = pages.flatMap(({ picture }) => picture ?? []);
  return transferPictures({ ...report, ...blob, pages, isEmbedded: settingsOf(project, member).embed }, pictures);
}
