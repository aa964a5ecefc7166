/** Reads a packed atlas back into the frames that went into it. */

import { UserError } from '../../../base/errors.ts';
import { Notices } from '../../../base/notices.ts';
import { basename } from '../../../base/path.ts';
import type { Image } from '../../../image/image.ts';
import { checkArtBytes, checkDecodedSize } from '../../../image/size-limits.ts';
import { stemOf } from '../../../project/paths.ts';
import type { Source } from '../../../project/schema.ts';
import type { Art, ArtFiles, ArtFrame, Progress } from '../art.ts';
import { describeAsepriteFrames } from './aseprite-json.ts';
import { clipsByName, clipsFromLists, namesSeveralClips } from './clips.ts';
import type { Description, Region } from './description.ts';
import { withEmptyFrames } from './empty-frames.ts';
import { checkPageCount, findPages, readPage, withRelatedPacks } from './pages.ts';
import { parseDescription } from './parse.ts';
import { checkFrameCount } from './readers/limits.ts';
import { unpack } from './unpack.ts';

export interface AtlasOptions extends Pick<Source, 'asListed'> {
  onProgress?: Progress;
}

/**
 * One whole, upright, untrimmed image for each frame of the description at the absolute `path`, page by page in the
 * file's own order. Throws a `UserError` that names the file.
 */
export async function readAtlas(
  bytes: Uint8Array,
  path: string,
  files: ArtFiles,
  { asListed, onProgress }: AtlasOptions = {},
): Promise<Art> {
  const [file, notices] = [basename(path), new Notices()];
  const packs = await withRelatedPacks(parseDescription(bytes, path, notices), files, notices);
  const pages = packs.flatMap((pack) => pack.pages);
  const count = pages.reduce((sum, page) => sum + page.regions.length, 0);
  if (count === 0) throw new UserError(`${file} lists no frames; export the atlas again with its art.`);
  checkFrameCount(count, file);
  checkPageCount(pages.length, file);
  const numberedBy = asListed || pages.length > 1 ? undefined : packs[0].asepriteMeta;

  const regions: Region[] = [];
  const images: Image[] = [];
  let [pageBytes, pixels] = [0, 0];
  for (const found of await findPages(packs, files, notices)) {
    const page = await readPage(found, files, notices);
    const frames = numberedBy ? withEmptyFrames(page.regions, numberedBy, notices) : page.regions;
    pageBytes += page.image.data.length;
    checkArtBytes(`The pages of ${file}`, pageBytes, 'split the atlas');
    for (const region of frames) pixels += checkedPixels(region, file);
    checkDecodedSize(file, 1, 1, pixels);
    for (const region of frames) {
      regions.push(region);
      images.push(unpack(page.image, region, notices));
      onProgress?.(Math.min(images.length / count, 1));
    }
  }
  const animated = describeAnimation(packs, regions, asListed, notices);
  return { images, animated, notices: notices.sentences() };
}

/** The packed area counts too, because all of it is read even if the original size is smaller. */
function checkedPixels({ label, area, original }: Region, file: string): number {
  for (const { width, height } of [original, area]) checkDecodedSize(`${file}: ${label}`, width, height);
  return Math.max(original.width * original.height, area.width * area.height);
}

function describeAnimation(
  packs: readonly Description[],
  regions: readonly Region[],
  asListed: boolean | undefined,
  notices: Notices,
): Art['animated'] {
  const [{ asepriteMeta, isSlicing, path }] = packs;
  const aseprite = asepriteMeta && describeAsepriteFrames(asepriteMeta, regions, basename(path), notices);
  const frames = regions.map(
    ({ name, duration, pivot }, index): ArtFrame => ({
      ...(name !== undefined && { name }),
      ...(duration !== undefined && { duration }),
      ...(pivot && { pivot }),
      boxes: [],
      markers: [],
      ...aseprite?.frames[index],
    }),
  );
  const tagged = aseprite?.clips.filter(({ name }) => name !== undefined) ?? [];
  const lists = packs.flatMap(({ animations = [] }) => animations);
  if (tagged.length > 0) {
    if (lists.length > 0) notices.add('The list of "animations" was ignored in favour of the tags.');
    return { frames, clips: tagged };
  }
  const listed = clipsFromLists(lists, regions, stemOf(path), notices);
  if (listed.length > 0) return { frames, clips: listed };
  if (aseprite && (asListed || !namesSeveralClips(regions))) return { frames, clips: aseprite.clips };
  const clips = clipsByName(regions, stemOf(path), notices);
  if (!isSlicing || clips.length > 1) return { frames, clips };
  delete clips[0].name;
  return { frames, clips, places: regions.map(({ area }) => area) };
}
