/** The worker's side of the Atlas view: packs one set as a bake would, and makes pictures of its pages. */

import type { BakeCache } from '../../shared/bake/art/cache.ts';
import { createArtLoader, type LoadArt } from '../../shared/bake/art/follow-art.ts';
import { SpriteTooLarge } from '../../shared/bake/atlas/drawings.ts';
import { type AtlasReport, type ReportedPage, reportAtlas } from '../../shared/bake/atlas-report.ts';
import { bakeProject } from '../../shared/bake/bake.ts';
import { UserError } from '../../shared/base/errors.ts';
import { getById } from '../../shared/project/queries.ts';
import type { Project } from '../../shared/project/schema.ts';
import { type Picture, pictureOfPage, transferPictures } from './pictures.ts';

export type TooLarge = SpriteTooLarge['facts'];

export interface PackedPage extends Omit<ReportedPage, 'bytes'> {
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
  /** The checksums of the pages whose pictures the caller has. */
  knownPages: number[];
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
  const alone = { ...set, skins: set.skins.filter(({ id }) => id === request.skinId) };
  const blob = await bakeProject({ ...project, sets: [alone] }, loadImages, cache).then(
    ({ sets }) => ({ blobBytes: sets[sets.length - 1].blob.bytes.length }),
    (error) => (error instanceof UserError ? { blobProblem: error.message } : Promise.reject(error)),
  );

  const pages: PackedPage[] = [];
  for (const page of report.pages) {
    const { bytes, ...facts } = page;
    const picture = request.knownPages.includes(page.checksum)
      ? undefined
      : await pictureOfPage(bytes, 'The page', report.premultiplied);
    pages.push({ ...facts, fileBytes: bytes.length, picture });
  }
  const pictures = pages.flatMap(({ picture }) => picture ?? []);
  return transferPictures({ ...report, ...blob, pages, isEmbedded: set.bake.embed }, pictures);
}
