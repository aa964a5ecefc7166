/** Reads a source's files, whatever their format. */

import { UserError } from '../base/errors.ts';
import { areaOf } from '../base/geometry.ts';
import { basename } from '../base/path.ts';
import { evictable, isEvictable } from '../image/evictable.ts';
import type { Image } from '../image/image.ts';
import { checkArtBytes, checkDecodedSize } from '../image/size-limits.ts';
import { MAX_IMPORTED_ITEMS } from '../project/limits.ts';
import type { Source } from '../project/schema.ts';
import { currentFiles } from '../project/sequences.ts';
import { notArt } from './art-kind.ts';
import type { Art, ArtFiles, ArtFrame, Clip, Progress } from './formats/art.ts';
import { isAseprite, readAseprite } from './formats/aseprite/read.ts';
import { readAtlas } from './formats/atlas/read.ts';
import { looksLikeDescription, syntaxOf } from './formats/atlas/sniff.ts';
import { checkFrameCount } from './formats/raster/animation.ts';
import { readPng } from './formats/raster/png.ts';
import { isRaster, readRaster } from './formats/raster/read.ts';
import { isPsd, rasterFormat } from './formats/raster/signatures.ts';
import { withColorKey } from './keyed-art.ts';

/** The fields of a source that decide its pixels. A grid tells a colour key where the outside of each drawing is. */
export type ArtLink = Pick<
  Source,
  'path' | 'sequence' | 'leftOut' | 'pages' | 'key' | 'layers' | 'onlyLayers' | 'layersAs' | 'slicing' | 'asListed'
> &
  Partial<Pick<Source, 'size'>>;

export const linkTo = (path: string, sequence: string[] = []): ArtLink => ({ path, sequence, layers: [] });

export interface LoadedArt extends Art {
  /** Every file that was read for it, an atlas's pages included. */
  files: string[];
}

/** Reads a source's art without applying its colour key. */
export async function readSource(disk: ArtFiles, link: ArtLink, onProgress?: Progress): Promise<LoadedArt> {
  const read = new Set<string>();
  const files: ArtFiles = {
    find: async (description, named, kind) =>
      (await disk.find(description, named, kind)) ?? link.pages?.find(({ name }) => name === (named ?? ''))?.path,
    siblings: (path) => disk.siblings(path),
    read(path) {
      read.add(path);
      return disk.read(path);
    },
  };
  const art = await (link.sequence.length > 0 ? readSequence : readSingle)(files, link, onProgress);
  checkItemCount(art, basename(link.path));
  return { ...art, files: [...read] };
}

/**
 * The name of the first picture that an atlas needs and that is not there. It is empty if the atlas names none, and
 * undefined if none is lost.
 */
export async function lostPage(disk: ArtFiles, link: ArtLink): Promise<string | undefined> {
  let lost: string | undefined;
  const find: ArtFiles['find'] = async (description, named, kind) => {
    const found = await disk.find(description, named, kind);
    if (found || kind !== 'image') return found;
    const located = link.pages?.find(({ name }) => name === (named ?? ''));
    if (!located || !(await disk.read(located.path).catch(() => undefined))) lost ??= named ?? '';
    return undefined;
  };
  await readSource({ ...disk, find }, link).catch(() => {}); // any other fault is reported when the art is loaded
  return lost;
}

function checkItemCount({ animated }: Art, file: string): void {
  const { frames = [], clips = [] } = animated ?? {};
  let items = 0;
  for (const clip of clips)
    for (const at of clip.frames) items += 1 + frames[at].boxes.length + frames[at].markers.length;
  if (items > MAX_IMPORTED_ITEMS) {
    throw new UserError(
      `${file} has over ${MAX_IMPORTED_ITEMS} frames, boxes and markers in its animations; split it.`,
    );
  }
}

export async function loadSource(disk: ArtFiles, link: ArtLink): Promise<LoadedArt> {
  return withColorKey(await readSource(disk, link), link);
}

async function readSingle(
  files: ArtFiles,
  { path, layers, onlyLayers, layersAs, asListed }: ArtLink,
  onProgress?: Progress,
): Promise<Art> {
  const bytes = await files.read(path);
  const file = basename(path);
  if (isAseprite(bytes)) return readAseprite(bytes, file, { layers, onlyLayers, onProgress });
  if (isPsd(bytes))
    return (await import('./formats/psd/read.ts')).readPsd(bytes, file, { layers, onlyLayers, layersAs, onProgress });
  if (isRaster(bytes)) return readRaster(bytes, file, onProgress);
  if (looksLikeDescription(bytes)) return readAtlas(bytes, path, files, { asListed, onProgress });
  throw notArt(file, bytes);
}

/** A PNG can be decoded again without waiting, so its file can stand in for its pixels. */
function frameOfSequence(image: Image, bytes: Uint8Array, file: string): Image {
  return rasterFormat(bytes) === 'PNG' ? evictable(image, () => readPng(bytes, file).images[0]) : image;
}

async function readSequence(files: ArtFiles, link: ArtLink, onProgress?: Progress): Promise<Art> {
  const paths = currentFiles(link, await files.siblings(link.path));
  const subject = `The sequence of ${basename(link.path)}`;
  checkFrameCount(subject, paths.length);
  const images: Image[] = [];
  const frames: ArtFrame[] = [];
  const notices = new Set<string>();
  let [pixels, heldPixels] = [0, 0];
  for (const path of paths) {
    const [bytes, file] = [await files.read(path), basename(path)];
    const isMeta = !isRaster(bytes) && syntaxOf(bytes) === 'unity';
    if (!isMeta && !isRaster(bytes)) throw notArt(file, bytes, 'PNG, JPEG, WebP or BMP for each frame');
    const art = await (isMeta ? readAtlas(bytes, path, files) : readRaster(bytes, file));
    const [image, pivot] = [frameOfSequence(art.images[0], bytes, file), art.animated?.frames[0].pivot];
    pixels += areaOf(image) * art.images.length;
    if (!isEvictable(image)) heldPixels += areaOf(image) * art.images.length;
    checkDecodedSize(subject, image.width, image.height, heldPixels);
    checkArtBytes(`The frames of the sequence of ${basename(link.path)}`, 4 * pixels, 'split it');
    for (const notice of art.notices) notices.add(notice);
    if (art.images.length > 1) notices.add(`${file} is animated, and only its first frame is used.`);
    if (!pivot && images[0] && (images[0].width !== image.width || images[0].height !== image.height)) {
      notices.add('Its frames differ in size, so they are lined up by the middle of their bottom edge.');
    }
    images.push(image);
    frames.push({ name: file, ...(pivot && { pivot }), boxes: [], markers: [] });
    onProgress?.(images.length / paths.length);
  }
  const clip: Clip = { frames: [...paths.keys()], order: 'forward', style: 'loop', repeat: 'forever' };
  return { images, animated: { frames, clips: [clip], files: paths }, notices: [...notices] };
}
