import { viewOf } from '../../../base/bytes.ts';
import { decodeOpenPng, openPng, type PngFile } from '../../../image/png/decode.ts';
import { inflateStart } from '../../../image/zlib/inflate.ts';
import type { Art, Progress } from '../art.ts';
import { readApng } from './apng.ts';
import { DEPTH_ROUNDED, PROFILE_HEAD_BYTES, PROFILE_IGNORED, profileNotices } from './color-profile.ts';
import { ignoredOrientationNotices } from './orientation.ts';

/** In the file's unit of 1/100,000. Tools round it in several ways. */
const USUAL_GAMMA = 45_455;
const GAMMA_TOLERANCE = 1000;

const bodyOf = ({ chunks }: PngFile, wanted: string) => chunks.find(({ type }) => type === wanted)?.body;

export function readPng(bytes: Uint8Array, file: string, onProgress?: Progress): Art {
  const png = openPng(bytes, file);
  const isAnimated = bodyOf(png, 'acTL') || bodyOf(png, 'fdAT');
  const art: Art = isAnimated ? readApng(png, file, onProgress) : { images: [decodeOpenPng(png, file)], notices: [] };
  if (png.depth === 16) art.notices.push(DEPTH_ROUNDED);
  art.notices.push(...colorNotices(png), ...ignoredOrientationNotices(bodyOf(png, 'eXIf')));
  return art;
}

function colorNotices(png: PngFile): string[] {
  if (bodyOf(png, 'sRGB')) return [];
  const profile = bodyOf(png, 'iCCP');
  if (profile) return deflatedProfileNotices(profile);
  const gamma = bodyOf(png, 'gAMA');
  if (gamma?.length !== 4 || Math.abs(viewOf(gamma).getUint32(0) - USUAL_GAMMA) <= GAMMA_TOLERANCE) return [];
  return ['Its unusual gamma was ignored, so it may look lighter or darker than in the painting tool.'];
}

/** The chunk holds a name, a zero, the compression method and the profile. */
function deflatedProfileNotices(body: Uint8Array): string[] {
  const head = inflateStart(body.subarray(body.indexOf(0) + 2), PROFILE_HEAD_BYTES);
  return head ? profileNotices(head) : [PROFILE_IGNORED];
}
