/** All work on pixels, off the editor's thread: decoding, slicing and baking. */
import '../zod-setup.ts';
import { expose, transfer } from 'comlink';
import { bakeProject } from '../../shared/bake/bake.ts';
import { feetOf } from '../../shared/image/feet.ts';
import type { Image } from '../../shared/image/image.ts';
import { type ArtLink, loadSource, type ReadFile } from '../../shared/import/load-source.ts';
import { sliceSheet } from '../../shared/import/sheet.ts';
import { filesOf } from '../../shared/project/queries.ts';
import type { Project, Slicing, Sprite } from '../../shared/project/schema.ts';
import { UserError } from '../../shared/project/user-error.ts';
import { crc32 } from '../../shared/runtime/crc32.ts';
import { cutGrid } from '../../shared/slice/grid.ts';
import { suggestGrid } from '../../shared/slice/suggest-grid.ts';
import { artKey } from './art-key.ts';
import { passUserErrors } from './user-errors.ts';

const decoded = new Map<string, { checksum: string; images: Image[] }>();

function sheetOf(link: ArtLink, index = 0): Image {
  const image = decoded.get(artKey(link))?.images[index];
  if (!image) throw new UserError('The sheet has not been loaded.');
  return image;
}

/** Reads the files anew, and decodes them only if they have changed. */
async function refresh(link: ArtLink, read: ReadFile) {
  const files = new Map(await Promise.all(filesOf(link).map(async (path) => [path, await read(path)] as const)));
  const checksum = [...files.values()].map((bytes) => `${bytes.length}:${crc32(bytes)}`).join();
  let art = decoded.get(artKey(link));
  if (art?.checksum !== checksum) {
    art = { checksum, images: await loadSource(async (path) => files.get(path) as Uint8Array, link) };
    decoded.set(artKey(link), art);
  }
  return art;
}

function toBitmap({ data, width, height }: Image): Promise<ImageBitmap> {
  const bytes = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  return createImageBitmap(new ImageData(bytes, width, height), { colorSpaceConversion: 'none' });
}

const pixelWork = {
  /** Gives no pictures if the art still has the checksum that the caller knows. */
  async load(link: ArtLink, read: ReadFile, known?: string): Promise<{ checksum: string; images?: ImageBitmap[] }> {
    const { checksum, images } = await refresh(link, read);
    if (checksum === known) return { checksum };
    const bitmaps = await Promise.all(images.map(toBitmap));
    return transfer({ checksum, images: bitmaps }, bitmaps);
  },
  keepOnly(keys: string[]): void {
    for (const key of decoded.keys()) if (!keys.includes(key)) decoded.delete(key);
  },
  suggestGrid: (link: ArtLink) => suggestGrid(sheetOf(link)),
  cutGrid: (link: ArtLink, slicing: Slicing) => cutGrid(sheetOf(link), slicing),
  slice: (link: ArtLink, slicing: Slicing) => sliceSheet(sheetOf(link), slicing),
  feetOf: (link: ArtLink, sprites: Sprite[]) => sprites.map((sprite) => feetOf(sheetOf(link, sprite.image), sprite)),
  /** Reads the art anew, so that the result is what the command line would bake now. */
  bake: (project: Project, read: ReadFile) =>
    bakeProject(project, async (source) => (await refresh(source, read)).images),
};

export type PixelWork = typeof pixelWork;

passUserErrors();
expose(pixelWork);
