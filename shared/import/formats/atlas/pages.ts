/** Finds and reads the files that a description names. */

import { naming, UserError } from '../../../base/errors.ts';
import type { Notices } from '../../../base/notices.ts';
import { basename, dirname, resolve } from '../../../base/path.ts';
import { quoted } from '../../../base/wording.ts';
import type { Image } from '../../../image/image.ts';
import { MAX_PAGES } from '../../../project/limits.ts';
import type { ArtFiles } from '../art.ts';
import { readRaster } from '../raster/read.ts';
import { type Description, GODOT_ROOT, type Page, type Region } from './description.ts';
import { parseDescription } from './parse.ts';
import { liesOn, unpremultiply } from './unpack.ts';

export interface FoundPage extends Page {
  /** The name of the description that it came from. */
  file: string;
  imagePath: string;
}

export function checkPageCount(count: number, file: string): void {
  if (count > MAX_PAGES) throw new UserError(`${file} has more than ${MAX_PAGES} pages; split it.`);
}

/** Returns `first` and the packs that it lists. As in Pixi, the packs that those list are not followed. */
export async function withRelatedPacks(first: Description, files: ArtFiles, notices: Notices): Promise<Description[]> {
  const packs = [first];
  checkPageCount(first.relatedPacks?.length ?? 0, basename(first.path));
  for (const named of new Set(first.relatedPacks)) {
    const path = await files.find(first.path, named, 'description');
    if (!path) {
      notices.addItem('Related packs that were not found were left out, with their frames', quoted(named));
    } else if (packs.every((pack) => pack.path !== path)) {
      noteSubstitution(first.path, named, path, notices);
      packs.push(parseDescription(await files.read(path), path, notices));
    }
  }
  return packs;
}

/** Finds the image of every page that has frames. */
export async function findPages(
  packs: readonly Description[],
  files: ArtFiles,
  notices: Notices,
): Promise<FoundPage[]> {
  const found: FoundPage[] = [];
  for (const { path, pages } of packs) {
    const file = basename(path);
    const ownPages: FoundPage[] = [];
    for (const page of pages.filter(({ regions }) => regions.length > 0)) {
      const imagePath = await files.find(path, page.image, 'image');
      if (!imagePath) throw missingImage(file, page.image);
      // If two pages with different image names resolve to one file, one of them would be cut from the wrong image.
      const clashing = ownPages.find((other) => other.imagePath === imagePath && other.image !== page.image);
      if (clashing) throw missingImage(file, isNamed(path, page.image, imagePath) ? clashing.image : page.image);
      noteSubstitution(path, page.image, imagePath, notices);
      ownPages.push({ ...page, file, imagePath });
    }
    found.push(...ownPages);
  }
  return found;
}

/** Reads a page's image, and places its regions. Throws unless they all lie within it. */
export async function readPage(
  page: FoundPage,
  files: ArtFiles,
  notices: Notices,
): Promise<{ image: Image; regions: Region[] }> {
  const name = basename(page.imagePath);
  const art = await naming(page.file, async () => readRaster(await files.read(page.imagePath), name));
  const [image] = art.images;
  const actualSize = `${image.width} × ${image.height}`;
  const regions = page.regions.map((region) => (typeof region === 'function' ? region(image) : region));
  const stray = regions.find((region) => !liesOn(region, image));
  if (stray) {
    const { x, y, width, height } = stray.area;
    throw new UserError(
      `${page.file} puts ${stray.label} (${width} × ${height} at ${x}, ${y}) outside ${name}, which is ${actualSize}; ` +
        'export the atlas and its image again together.',
    );
  }
  if (art.images.length > 1) notices.add(`${name} is animated, and only its first frame was used.`);
  else for (const notice of art.notices) notices.add(`${name}: ${notice}`);
  if (page.size && (page.size.width !== image.width || page.size.height !== image.height)) {
    const statedSize = `${page.size.width} × ${page.size.height}`;
    notices.add(`${name} is ${actualSize}, not the ${statedSize} described, so frames may be cut wrongly.`);
  }
  if (page.isPremultiplied) unpremultiply(image);
  return { image, regions };
}

function missingImage(file: string, named: string | undefined): UserError {
  return new UserError(
    named
      ? `${file} needs the image ${quoted(named)}, which is missing or is not a PNG, GIF, JPEG, WebP or BMP; put it beside ${file}.`
      : `${file} names no image; put one with the same base name beside it.`,
  );
}

function isNamed(description: string, named: string | undefined, path: string): boolean {
  if (named === undefined) return false;
  const [wanted, found] = [named.normalize('NFC'), path.normalize('NFC')];
  if (wanted.startsWith(GODOT_ROOT)) return found.endsWith(`/${wanted.slice(GODOT_ROOT.length)}`);
  return resolve(dirname(description).normalize('NFC'), wanted) === found;
}

function noteSubstitution(description: string, named: string | undefined, path: string, notices: Notices): void {
  if (isNamed(description, named, path)) return;
  const home = `${dirname(description)}/`;
  const used = path.startsWith(home) ? path.slice(home.length) : path;
  notices.add(named ? `${used} was used in place of ${quoted(named)}.` : `No image is named, so ${used} was used.`);
}
