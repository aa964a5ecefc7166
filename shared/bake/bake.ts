import { basename } from 'pathe';
import type { Image, Size } from '../image/image.ts';
import { encodePng } from '../image/png-encode.ts';
import { filesOf, getById, spriteIdsIn, spritesById } from '../project/queries.ts';
import type { AnimationSet, Project, Skin, Source } from '../project/schema.ts';
import { UserError } from '../project/user-error.ts';
import { crc32 } from '../runtime/crc32.ts';
import { type AtlasSprite, buildAtlas } from './atlas.ts';
import { compile } from './compile.ts';
import { stemClaimer } from './file-names.ts';
import { PAGE_MARK } from './page-mark.ts';

export const BLOB_EXTENSION = '.flipbin';

export interface BakedFile {
  /** A name with no folder. */
  name: string;
  bytes: Uint8Array;
}

export interface BakedSet {
  blob: BakedFile;
  pages: (BakedFile & Size)[];
  /** The share of the pages that drawings cover. */
  occupancy: number;
}

export interface Bake {
  sets: BakedSet[];
  notices: string[];
}

/** Called for every sprite, so it should remember what it has loaded. */
export type LoadImages = (source: Source) => Promise<Image[]>;

/** Bakes every set and skin of a project, in memory. The same project and art give the same bytes anywhere. */
export async function bakeProject(project: Project, loadImages: LoadImages): Promise<Bake> {
  const hasEntries = (set: AnimationSet) => set.entries.length > 0;
  if (!project.sets.some(hasEntries)) throw new UserError('There is nothing to bake; put an animation in a set first.');
  const notices = project.sets
    .filter((set) => !hasEntries(set))
    .map((set) => `The set "${set.name}" has no animations, so it was not baked.`);

  // Sets claim their file names before any skin or further page can.
  const claimStem = stemClaimer();
  const plain = project.sets.filter(hasEntries).map((set) => ({ set, name: set.name, skin: undefined }));
  const skinned = plain.flatMap(({ set }) =>
    set.skins.map((skin) => ({ set, name: `${set.name}-${skin.name}`, skin })),
  );
  const jobs = [...plain, ...skinned].map((job) => ({ ...job, stem: claimStem(job.name) }));

  const sets: BakedSet[] = [];
  for (const { set, name, skin, stem } of jobs) {
    const atlas = buildAtlas(await spritesToPack(project, set, skin, loadImages), set.bake);
    const pages = atlas.pages.map((page, index) => ({
      name: `${index === 0 ? stem : claimStem(`${stem}-${index + 1}`)}.png`,
      bytes: encodePng(page, [PAGE_MARK]),
      width: page.width,
      height: page.height,
    }));
    const layout = {
      pages: pages.map(({ name, bytes, width, height }) => ({ file: name, width, height, checksum: crc32(bytes) })),
      sprites: atlas.sprites,
    };
    const blob = { name: stem + BLOB_EXTENSION, bytes: compile(project, { ...set, name }, layout) };
    sets.push({ blob, pages, occupancy: atlas.occupancy });
  }
  return { sets, notices };
}

async function spritesToPack(project: Project, set: AnimationSet, skin: Skin | undefined, loadImages: LoadImages) {
  const located = spritesById(project);
  const toPack: AtlasSprite[] = [];
  for (const id of spriteIdsIn(set.entries.map((entry) => getById(project.animations, entry.animation)))) {
    const { source: linked, sprite } = located.get(id) ?? missingSprite(id);
    const source = { ...linked, path: skin?.sheets.find((sheet) => sheet.source === linked.id)?.path ?? linked.path };
    const images = await loadImages(source);
    const file = basename(filesOf(source)[sprite.image] ?? source.path);
    const [width, height] = source.size;
    if (images[0].width !== width || images[0].height !== height) {
      const expected =
        source.path === linked.path
          ? `was sliced at ${width} × ${height}; slice it again in the editor`
          : `stands in for ${basename(linked.path)}, which is ${width} × ${height}; export it at that size`;
      throw new UserError(`${basename(source.path)} is ${images[0].width} × ${images[0].height}, but ${expected}.`);
    }
    const label = `The sprite at ${sprite.x},${sprite.y} of ${file}`;
    const image = images[sprite.image];
    if (!image || sprite.x + sprite.width > image.width || sprite.y + sprite.height > image.height) {
      throw new UserError(`${label} reaches outside the image; slice it again, or delete the frames that show it.`);
    }
    toPack.push({ id, image, area: sprite, label });
  }
  return toPack;
}

function missingSprite(id: string): never {
  throw new UserError(`A frame shows the sprite "${id}", which no sheet has.`);
}
