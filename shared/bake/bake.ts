import { UserError } from '../base/errors.ts';
import type { Size } from '../base/geometry.ts';
import { bakedSources } from '../project/queries.ts';
import type { Project } from '../project/schema.ts';
import { loadSet } from '../runtime/index.ts';
import { BakeCache } from './art/cache.ts';
import { type BakeOptions, createArtLoader, type FollowedArt, followArt, type LoadArt } from './art/follow-art.ts';
import { rememberSkins } from './art/remember-skins.ts';
import { type LoadImages, spritesOfSet } from './art/set-sprites.ts';
import { compile } from './blob/compile.ts';
import { BLOB_EXTENSION } from './blob/read-blob.ts';
import { claimPageName, claimSetStems, hasEntries, stemClaimer } from './file-names.ts';
import { NAMES_EXTENSION, namesModule } from './names-module.ts';

export interface BakedFile {
  /** A name with no folder. */
  name: string;
  bytes: Uint8Array;
}

export interface BakedSet {
  /** Identifies the set or skin within its project. It stays the same when they are renamed or reordered. */
  id: string;
  blob: BakedFile;
  /** The PNG files to write: none, if the pages are embedded in the blob. */
  pages: (BakedFile & { checksum: number })[];
  /**
   * The TypeScript module of the set's names, if the project asks for one. A skin has none, since its names are its
   * set's.
   */
  names?: BakedFile;
  pageSizes: Size[];
  /** The share of the pages that drawings cover. */
  occupancy: number;
}

export interface Bake {
  sets: BakedSet[];
  notices: string[];
}

export function namesFile(stem: string, blob: Uint8Array): BakedFile {
  return { name: stem + NAMES_EXTENSION, bytes: new TextEncoder().encode(namesModule(loadSet(blob))) };
}

/** Bakes every set and skin of a project, in memory. The same project and art give the same bytes anywhere. */
export async function bakeProject(project: Project, loadImages: LoadImages, cache = new BakeCache()): Promise<Bake> {
  if (!project.sets.some(hasEntries)) throw new UserError('There is nothing to bake; put an animation in a set first.');
  const notices = project.sets
    .filter((set) => !hasEntries(set))
    .map((set) => `The set "${set.name}" has no animations, so it was not baked.`);

  const claimStem = stemClaimer();
  const jobs = claimSetStems(project.sets.filter(hasEntries), claimStem);

  const sets: BakedSet[] = [];
  for (const { set, name, skin, stem } of jobs) {
    const { scale, premultiply, embed } = set.bake;
    const atlas = cache.atlasOf(set, skin, await spritesOfSet(project, set, skin, loadImages, cache));
    const pages = atlas.pages.map((page, index) => ({
      ...page,
      name: claimPageName(stem, index, claimStem),
    }));
    const layout = {
      pages: pages.map(({ name, bytes, ...page }) => ({ ...page, file: name, ...(embed && { bytes }) })),
      sprites: atlas.sprites,
      scale,
      premultiplied: premultiply,
    };
    const blob = compile(project, { ...set, name }, layout);
    sets.push({
      id: skin ? `${set.id}/${skin.id}` : set.id,
      blob: { name: stem + BLOB_EXTENSION, bytes: blob },
      ...(project.types && !skin && { names: namesFile(stem, blob) }),
      pages: embed ? [] : pages.map(({ name, bytes, checksum }) => ({ name, bytes, checksum })),
      pageSizes: pages.map(({ width, height }) => ({ width, height })),
      occupancy: atlas.occupancy,
    });
  }
  return { sets, notices };
}

/**
 * Updates the project to match its art, and then bakes it. The editor and the command line both call this. `artFiles`
 * lists the files that the output must not overwrite.
 */
export async function bakeFromArt(
  original: Project,
  load: LoadArt,
  { cache = new BakeCache(), ...options }: BakeOptions = {},
): Promise<Bake & FollowedArt & { artFiles: string[] }> {
  const { loadOnce, loadImages, artFilesOf, keyDoubts } = createArtLoader(load);
  const followed = await followArt(original, bakedSources(original), loadOnce, { ...options, cache });
  const bake = await bakeProject(followed.project, loadImages, cache);
  if (followed.accepted.length > 0) await rememberSkins(followed.project, loadImages);
  return {
    ...bake,
    ...followed,
    notices: [...bake.notices, ...keyDoubts()],
    artFiles: artFilesOf(original),
  };
}
