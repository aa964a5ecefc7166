/** All work on pixels, off the editor's thread: decoding, detecting, slicing, matching and baking. */
import '../zod-setup.ts';
import { expose, transfer } from 'comlink';
import { bakeFromArt } from '../../shared/bake/follow-art.ts';
import { feetOf } from '../../shared/image/feet.ts';
import { type Image, inkBounds, type Point, type Rect } from '../../shared/image/image.ts';
import type { ArtFiles, Progress } from '../../shared/import/art.ts';
import type { ArtLink } from '../../shared/import/load-source.ts';
import { describeImages } from '../../shared/import/sheet.ts';
import type { AutoSlicing, Project, Source, Sprite } from '../../shared/project/schema.ts';
import { type CompareOptions, compareArt } from '../../shared/revise/compare.ts';
import { cutSheet } from '../../shared/slice/cut.ts';
import { detectSheet, proposeSlicings } from '../../shared/slice/detect.ts';
import { islandAt } from '../../shared/slice/islands.ts';
import { describeCutout } from '../../shared/slice/sprites.ts';
import { ArtCache } from './art-cache.ts';
import { passUserErrors } from './user-errors.ts';

let cache: ArtCache;
let onProgress: Progress;

const sheetOf = async (link: ArtLink) => (await cache.get(link)).images[0];

function toBitmap({ data, width, height }: Image): Promise<ImageBitmap> {
  const bytes = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  return createImageBitmap(new ImageData(bytes, width, height), { colorSpaceConversion: 'none' });
}

const pixelWork = {
  /** Must come first. */
  async connect(read: ArtFiles['read'], find: ArtFiles['find'], report: Progress) {
    let reported = 0;
    onProgress = (share) => {
      if (Math.abs(share - reported) < 0.02) return;
      reported = share;
      report(share);
    };
    cache = new ArtCache({ read, find }, onProgress);
  },

  /** Brings art up to date with its files. Gives nothing if it still has the checksum that the caller knows. */
  async load(link: ArtLink, known?: string) {
    const { images, ...facts } = await cache.refresh(link);
    if (facts.checksum === known) return undefined;
    const bitmaps = await Promise.all(images.map(toBitmap));
    return transfer({ ...facts, images: bitmaps }, bitmaps);
  },
  keepOnly: async (links: ArtLink[]) => cache.keepOnly(links),

  /** The sheet with a colour key that is being tried. */
  async picture(link: ArtLink) {
    const bitmap = await toBitmap(await sheetOf(link));
    return transfer(bitmap, [bitmap]);
  },
  async colorAt(link: ArtLink, { x, y }: Point) {
    const { data, width } = await sheetOf({ ...link, key: undefined });
    const channels = [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
    return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  },
  detect: async (link: ArtLink, file: string) => detectSheet(await sheetOf({ ...link, key: undefined }), file),
  propose: async (link: ArtLink, file: string) => proposeSlicings(await sheetOf(link), file),
  cut: async (link: ArtLink, slicing: AutoSlicing) => cutSheet(await sheetOf(link), slicing),
  islandAt: async (link: ArtLink, point: Point, merge: number) => islandAt(await sheetOf(link), point, merge),
  async inkBounds(link: ArtLink, areas: Rect[]) {
    const sheet = await sheetOf(link);
    return areas.map((area) => inkBounds(sheet, area));
  },
  async describe(link: ArtLink, areas: Rect[]) {
    const sheet = await sheetOf(link);
    return areas.map(({ x, y, width, height }) => describeCutout(sheet, { x, y, width, height }));
  },
  describeImages: async (link: ArtLink) => describeImages((await cache.get(link)).images),
  async feetOf(link: ArtLink, sprites: Sprite[]) {
    const { images } = await cache.get(link);
    return sprites.map((sprite) => (images[sprite.image] ? feetOf(images[sprite.image], sprite) : null));
  },
  compare: async (source: Source, options: Omit<CompareOptions, 'onProgress'>) =>
    compareArt(source, await cache.get(source), { ...options, onProgress }),

  /** Reads the art anew, so that the result is what the command line would bake now. */
  async bake(project: Project) {
    const { sets, notices, artFiles } = await bakeFromArt(project, (source) => cache.refresh(source));
    return { sets, notices, artFiles };
  },
};

export type PixelWork = typeof pixelWork;

passUserErrors();
expose(pixelWork);
