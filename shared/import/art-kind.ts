import { UserError } from '../base/errors.ts';
import { extname } from '../base/path.ts';
import { isPng, readChunks } from '../image/png/chunks.ts';
import { type ArtKind, DESCRIPTION_EXTENSIONS } from './formats/art.ts';
import { isAseprite } from './formats/aseprite/read.ts';
import { looksLikeDescription } from './formats/atlas/sniff.ts';
import { notAnAtlas, UNKNOWN_START } from './formats/atlas/wording.ts';
import { hasText, isPsd, isRaster } from './formats/raster/signatures.ts';
import { describeUnread, unreadFormatOf } from './formats/unread.ts';

/** Tells what kind of art a file is from its content, whatever it is called. */
export function artKindOf(bytes: Uint8Array): ArtKind {
  if (isAseprite(bytes) || isPsd(bytes)) return 'animation';
  if (!isRaster(bytes)) return looksLikeDescription(bytes) ? 'description' : 'other';
  const isAnimatedPng = isPng(bytes) && readChunks(bytes).chunks.some(({ type }) => type === 'acTL');
  const isAnimatedWebp = hasText(bytes, 8, 'WEBPVP8X') && (bytes[20] & 2) > 0;
  return isAnimatedPng || isAnimatedWebp || hasText(bytes, 0, 'GIF') ? 'animation' : 'picture';
}

/** For a file that may be missing, so that only its name can tell. */
export const isDescriptionPath = (path: string) =>
  DESCRIPTION_EXTENSIONS.includes(extname(path).slice(1).toLowerCase());

/** The path of the file that Unity keeps beside a picture, and the reverse. */
export const metaOf = (picture: string) => `${picture}.meta`;
export const ownerOfMeta = (path: string) => path.replace(/\.meta$/i, '');
export const isUnityMetaPath = (path: string) => ownerOfMeta(path) !== path;

const ANY_ART = 'PNG, JPEG, WebP, GIF, BMP, PSD, .aseprite, or an atlas';

export function notArt(file: string, bytes: Uint8Array, wanted = ANY_ART): UserError {
  const unread = unreadFormatOf(file, bytes);
  if (unread) return new UserError(`${file} is ${describeUnread(unread)}.`);
  if (bytes.length > 0 && wanted === ANY_ART && isDescriptionPath(file)) {
    return notAnAtlas(file, UNKNOWN_START);
  }
  return new UserError(
    `${file} is ${bytes.length === 0 ? 'empty' : 'not an image that Flipbake reads'}; use ${wanted}.`,
  );
}
