/** Reads a packed atlas back into the frames that went into it. */

import { UserError } from '../../../base/errors.ts';
import { Notices } from '../../../base/notices.ts';
import { basename } from '../../../base/path.ts';
import type { Image } from '../../../image/image.ts';
import { checkArtBytes, checkDecodedSize } from '../../../image/size-limits.ts';
import { MAX_SPRITES } from '../../../project/limits.ts';
import { stemOf } from '../../../project/paths.ts';
import type { Art, ArtFiles, ArtFrame, Progress } from '../art.ts';
import { describeAsepriteFrames } from './aseprite-json.ts';
import { clipsByName, clipsFromLists } from './clips.ts';
import type { Description, Region } from './description.ts';
import { checkPageCount, findPages, readPageImage, withRelatedPacks } from './pages.ts';
import { parseDescription } from './parse.ts';
import { unpack } from './unpack.ts';

/**
 * One whole, upright, untrimmed image for each frame of the description at the absolute `path`, in the file's own
 * order. Throws a `UserError` that names the file.
 */
export async function readAtlas(bytes: Uint8Array, path: string, files: ArtFiles, onProgress?: Progress): Promise<Art> {
  const notices = new Notices();
  const packs = await withRelatedPacks(parseDescription(bytes, path, notices), files, notices);
  const regions = packs.flatMap(({ pages }) => pages.flatMap((page) => page.regions));
  checkAmount(regions, basename(path));
  checkPageCount(packs.flatMap(({ pages }) => pages).length, basename(path));
  const animated = describeAnimation(packs, regions, notices);

  const images: Image[] = [];
  let pageBytes = 0;
  for (const page of await findPages(packs, files, notices)) {
    const pageImage = await readPageImage(page, files, notices);
    pageBytes += pageImage.data.length;
    checkArtBytes(`The pages of ${basename(path)}`, pageBytes, 'split the atlas');
    for (const region of page.regions) {
      images.push(unpack(pageImage, region, notices));
      onProgress?.(images.length / regions.length);
    }
  }
  return { images, animated, notices: notices.sentences() };
}

function checkAmount(regions: readonly Region[], file: string): void {
  if (regions.length === 0) throw new UserError(`${file} lists no frames; export the atlas again with its art.`);
  if (regions.length > MAX_SPRITES) {
    throw new UserError(`${file} has ${regions.length} frames, and the limit is ${MAX_SPRITES}; split it.`);
  }
  let pixels = 0;
  for (const { label, area, original } of regions) {
    // The packed area is checked too, because all of it is read even if the original size is smaller.
    for (const { width, height } of [original, area]) checkDecodedSize(`${file}: ${label}`, width, height);
    pixels += Math.max(original.width * original.height, area.width * area.height);
  }
  checkDecodedSize(file, 1, 1, pixels);
}

function describeAnimation(
  packs: readonly Description[],
  regions: readonly Region[],
  notices: Notices,
): Art['animated'] {
  const [{ asepriteMeta, path }] = packs;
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
  const lists = packs.flatMap(({ animations }) => animations);
  if (tagged.length > 0) {
    if (lists.length > 0) notices.add('The list of "animations" was ignored in favour of the tags.');
    return { frames, clips: tagged };
  }
  const listed = clipsFromLists(lists, regions, stemOf(path), notices);
  if (listed.length > 0) return { frames, clips: listed };
  return { frames, clips: aseprite?.clips ?? clipsByName(regions, stemOf(path), notices) };
}
