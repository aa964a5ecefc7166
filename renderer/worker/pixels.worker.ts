/** All work on pixels, off the editor's thread: decoding, slicing and baking. */
import '../zod-setup.ts';
import { expose, transfer } from 'comlink';
import { bakeProject } from '../../shared/bake/bake.ts';
import type { Image } from '../../shared/image/image.ts';
import { type ArtLink, loadSource, type ReadFile } from '../../shared/import/load-source.ts';
import { sliceSheet } from '../../shared/import/sheet.ts';
import type { Project, Slicing } from '../../shared/project/schema.ts';
import { UserError } from '../../shared/project/user-error.ts';
import { cutGrid } from '../../shared/slice/grid.ts';
import { suggestGrid } from '../../shared/slice/suggest-grid.ts';
import { artKey } from './art-key.ts';
import { passUserErrors } from './user-errors.ts';

const decoded = new Map<string, Image[]>();

function sheetOf(link: ArtLink): Image {
  const images = decoded.get(artKey(link));
  if (!images) throw new UserError('The sheet has not been loaded.');
  return images[0];
}

function toBitmap({ data, width, height }: Image): Promise<ImageBitmap> {
  const bytes = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  return createImageBitmap(new ImageData(bytes, width, height), { colorSpaceConversion: 'none' });
}

const pixelWork = {
  async load(link: ArtLink, read: ReadFile): Promise<ImageBitmap[]> {
    const images = await loadSource(read, link);
    decoded.set(artKey(link), images);
    const bitmaps = await Promise.all(images.map(toBitmap));
    return transfer(bitmaps, bitmaps);
  },
  forgetAll: () => decoded.clear(),
  suggestGrid: (link: ArtLink) => suggestGrid(sheetOf(link)),
  cutGrid: (link: ArtLink, slicing: Slicing) => cutGrid(sheetOf(link), slicing),
  slice: (link: ArtLink, slicing: Slicing) => sliceSheet(sheetOf(link), slicing),
  /** Reads the art anew, so that the result is what the command line would bake now. */
  bake: (project: Project, read: ReadFile) => bakeProject(project, (source) => loadSource(read, source)),
};

export type PixelWork = typeof pixelWork;

passUserErrors();
expose(pixelWork);
