/** The worker's side of the Play-test view: bakes one set, or one of its skins, and decodes its pages. */

import { transfer } from 'comlink';
import type { BakeCache } from '../../shared/bake/art/cache.ts';
import { createArtLoader, followArt, type LoadArt } from '../../shared/bake/art/follow-art.ts';
import { bakeProject } from '../../shared/bake/bake.ts';
import { aloneForCanvas } from '../../shared/project/atlases.ts';
import { findById, getById, sourcesOf } from '../../shared/project/queries.ts';
import type { Project } from '../../shared/project/schema.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import type { AtlasRequest } from './pack-atlas.ts';

export interface PlayRequest extends AtlasRequest {
  /** What markers call each sound, by its id. */
  sounds: Map<string, string>;
}

export interface PlayableBake {
  blob: Uint8Array;
  /** One for each of the blob's pages. It is undefined for a page that the caller already has. */
  pictures: (ImageBitmap | undefined)[];
}

export async function bakeForPlay(
  project: Project,
  { setId, skinId, knownPages, sounds }: PlayRequest,
  load: LoadArt,
  cache: BakeCache,
): Promise<PlayableBake> {
  const { loadOnce, loadImages } = createArtLoader(load);
  const set = getById(project.sets, setId);
  cache.keepOnly(project);
  const followed = await followArt(project, sourcesOf(project, set), loadOnce, { cache });
  // A 2D canvas multiplies by alpha itself, so straight pages look there as premultiplied ones do in a game.
  const alone = aloneForCanvas(followed.project, { set, skin: findById(set.skins, skinId) });
  const { sets } = await bakeProject(alone, loadImages, cache, sounds);
  const { blob, pages } = sets[sets.length - 1];

  const pictures = await Promise.all(
    loadSet(blob.bytes).pages.map(({ checksum, bytes }, index) => {
      if (knownPages.includes(checksum)) return undefined;
      return createImageBitmap(new Blob([(bytes ?? pages[index].bytes).slice()]), { colorSpaceConversion: 'none' });
    }),
  );
  return transfer(
    { blob: blob.bytes, pictures },
    pictures.flatMap((picture) => picture ?? []),
  );
}
