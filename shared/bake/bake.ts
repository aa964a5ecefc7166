import { UserError } from '../base/errors.ts';
import type { Size } from '../base/geometry.ts';
import type { Project } from '../project/schema.ts';
import { BakeCache } from './art/cache.ts';
import type { LoadImages } from './art/set-sprites.ts';
import { type AtlasPage, type EncodedImage, viewOf } from './atlas/atlas.ts';
import { type BlobToBake, blobId, blobSettings } from './atlas/page-groups.ts';
import { compile } from './blob/compile.ts';
import type { Layout } from './blob/layout.ts';
import { missingEffects } from './blob/playable.ts';
import { BLOB_EXTENSION } from './blob/read-blob.ts';
import { type ClaimStem, claimMapName, claimPageName, nameBakedFiles } from './file-names.ts';
import type { Look } from './look.ts';
import { packGroup } from './pack-group.ts';
import { soundNames } from './sounds.ts';

export interface BakedFile {
  /** A name with no folder. */
  name: string;
  bytes: Uint8Array;
}

export interface BakedSet {
  /** Identifies the set or skin, and its scale, within its project. It stays the same when they are renamed or reordered. */
  id: string;
  blob: BakedFile;
  /** The stem of the atlas whose pages it shares, such as town or town@2x. */
  atlas?: string;
  /**
   * The image files that the blob names, its pages and then their maps: none, if they are embedded. Every set that uses a
   * shared page lists it.
   */
  pages: (BakedFile & { checksum: number })[];
  /**
   * The set's names as code, in each language that the project asks for. A skin or an extra scale has none, since its
   * names are its set's.
   */
  names?: BakedFile[];
  /** The copies of the sounds that the blob names, if it names any. Every set that plays one lists it. */
  sounds?: BakedFile[];
  pageSizes: Size[];
  /** The share of the pages that drawings cover. */
  occupancy: number;
}

export interface Bake {
  sets: BakedSet[];
  /** The file names of each page group's pages, and of their maps by the maps' names. */
  groups: { key: string; pages: { name: string; maps: [map: string, file: string][] }[] }[];
}

/**
 * Bakes every set and skin of a project that matches its art, in memory. The same project and art give the same bytes
 * anywhere. The blobs name their `sounds`, which are not read.
 */
export async function bakeProject(
  project: Project,
  loadImages: LoadImages,
  cache = new BakeCache(),
  sounds: Layout['sounds'] = soundNames(project),
): Promise<Bake> {
  for (const set of project.sets) for (const [, fault] of missingEffects(project, set)) throw new UserError(fault);
  const { blobs, groups, claimStem } = nameBakedFiles(project);
  const packed = new Map<string, PackedBlob>();
  const names: Bake['groups'] = [];
  for (const group of groups) {
    const atlas = await packGroup(project, group, loadImages, cache);
    const named = atlas.pages.map((page, index) =>
      nameImages(page, claimPageName(group.stem, index, claimStem, group.extension), claimStem),
    );
    names.push({
      key: group.key,
      pages: named.map(({ name, maps }) => ({ name, maps: [...maps].map(([map, image]) => [map, image.name]) })),
    });
    for (const [member, blob] of group.blobs.entries()) {
      const { used, sprites } = viewOf(atlas, member);
      const pages = used.map((page) => named[page]);
      const look = { project: atlas.looks[member].project, set: atlas.looks[member].set };
      packed.set(blobId(blob), {
        look,
        pages,
        sprites,
        sounds,
        occupancy: atlas.occupancy,
        atlas: group.atlas && group.stem,
      });
    }
  }
  const sets = blobs.map((blob) => bakeBlob(project, blob, packed.get(blobId(blob)) as PackedBlob));
  return { sets, groups: names };
}

function nameImages({ maps, ...page }: AtlasPage, name: string, claimStem: ClaimStem) {
  const named = [...maps].map(([map, image]) => [map, { ...image, name: claimMapName(name, map, claimStem) }] as const);
  return { ...page, name, maps: new Map(named) };
}

/** A blob's share of its group's pages. */
interface PackedBlob extends Pick<BakedSet, 'atlas' | 'occupancy'>, Pick<Layout, 'sprites' | 'sounds'> {
  look: Pick<Look, 'project' | 'set'>;
  pages: ReturnType<typeof nameImages>[];
}

function bakeBlob(
  project: Project,
  toBake: BlobToBake & { name: string; stem: string },
  { look, pages, sprites, sounds, occupancy, atlas }: PackedBlob,
): BakedSet {
  const { name, stem } = toBake;
  const { scale, premultiply, embed } = blobSettings(project, toBake);
  const inBlob = ({ name, bytes, checksum, fingerprint }: EncodedImage & BakedFile) => ({
    file: name,
    checksum,
    fingerprint,
    ...(embed && { bytes }),
  });
  const layout = {
    pages: pages.map(({ width, height, maps, ...page }) => ({
      width,
      height,
      ...inBlob(page),
      maps: Object.fromEntries([...maps].map(([map, image]) => [map, { width, height, ...inBlob(image) }])),
    })),
    sprites,
    sounds,
    scale,
    premultiplied: premultiply,
  };
  const images = [...pages, ...pages.flatMap(({ maps }) => [...maps.values()])];
  const blob = compile(look.project, { ...look.set, name }, layout);
  return {
    id: blobId(toBake),
    blob: { name: stem + BLOB_EXTENSION, bytes: blob },
    ...(atlas && { atlas }),
    pages: embed ? [] : images.map(({ name, bytes, checksum }) => ({ name, bytes, checksum })),
    pageSizes: pages.map(({ width, height }) => ({ width, height })),
    occupancy,
  };
}
