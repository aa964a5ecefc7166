import jpeg from 'jpeg-js';
import { joinBytes, viewOf } from '../../../base/bytes.ts';
import { UserError } from '../../../base/errors.ts';
import type { Size } from '../../../base/geometry.ts';
import type { Image } from '../../../image/image.ts';
import { checkDecodedSize } from '../../../image/size-limits.ts';
import type { Art } from '../art.ts';
import { CMYK_CONVERTED, profileNotices } from './color-profile.ts';
import { cutOff, damaged } from './errors.ts';
import { readSegments, type Segment, START_OF_SCAN } from './jpeg-segments.ts';
import { EXIF_PREFIX, orientationOf, turnUpright, UPRIGHT } from './orientation.ts';
import { hasText } from './signatures.ts';

/** Baseline, extended and progressive. */
const READABLE_FRAMES = [0xc0, 0xc1, 0xc2];
/** Lossless, hierarchical and arithmetic-coded. */
const OTHER_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
/** Huffman tables, quantisation tables and the restart interval. */
const TABLES = [0xc4, 0xdb, 0xdd];
const APPLICATION = { exif: 0xe1, profile: 0xe2, adobe: 0xee };

/** The decoder makes an object of every 8 × 8 block, and many more than this would exhaust the heap. */
const MAX_SIDE_IF_SQUARE = 8192;
const MAX_DECODER_MEBIBYTES = 2048;
/** Encoders write about ten. Each is a pass over the whole image, however few bytes it takes. */
const MAX_SCANS = 100;

interface Frame extends Size {
  segment: Segment;
  /** One character for each channel. */
  channelIds: string;
}

export function readJpeg(bytes: Uint8Array, file: string): Art {
  const segments = readSegments(bytes, file);
  const find = (wanted: number, name: string) =>
    segments.find(({ marker, body }) => marker === wanted && hasText(body, 0, name));
  const frame = readFrame(segments, file);
  const adobe = find(APPLICATION.adobe, 'Adobe');
  const isCmyk = frame.channelIds.length === 4;
  if (isCmyk && !adobe) throw unreadable(file);
  checkScans(segments, frame, file);

  const orientation = orientationOf(find(APPLICATION.exif, EXIF_PREFIX)?.body);
  const image = turnUpright(decodePixels(segments, frame, adobe, file), orientation);
  const notices = isCmyk ? [CMYK_CONVERTED] : profileNotices(find(APPLICATION.profile, 'ICC_PROFILE')?.body);
  if (orientation !== UPRIGHT) notices.push('It was turned or mirrored as its EXIF orientation asks.');
  return { images: [image], notices };
}

function unreadable(file: string): UserError {
  return new UserError(`${file} is a rare kind of JPEG that Flipbake cannot read; export it as a PNG.`);
}

function readFrame(segments: Segment[], file: string): Frame {
  if (segments.some(({ marker }) => OTHER_FRAMES.includes(marker))) throw unreadable(file);
  const frames = segments.filter(({ marker }) => READABLE_FRAMES.includes(marker));
  const [segment] = frames;
  if (frames.length !== 1 || segment.body.length !== 6 + 3 * segment.body[5]) throw damaged(file, 'JPEG');
  const { body } = segment;
  const [depth, height, width, channels] = [body[0], viewOf(body).getUint16(1), viewOf(body).getUint16(3), body[5]];
  if (width === 0 || height === 0) throw damaged(file, 'JPEG');
  if (depth !== 8 || ![1, 3, 4].includes(channels)) throw unreadable(file);
  checkDecodedSize(file, width, height);
  if (width * height > MAX_SIDE_IF_SQUARE ** 2) {
    const limit = `a JPEG may have as many pixels as ${MAX_SIDE_IF_SQUARE} × ${MAX_SIDE_IF_SQUARE}`;
    throw new UserError(`${file} is ${width} × ${height}, and ${limit}; split it, or export it as a PNG.`);
  }
  const ids = Array.from({ length: channels }, (_, channel) => body[6 + 3 * channel]);
  return { segment, width, height, channelIds: String.fromCharCode(...ids) };
}

/** Refuses missing scans. The decoder would paint their channel grey, and allocate blocks that the file lacks. */
function checkScans(segments: Segment[], { width, height, channelIds }: Frame, file: string): void {
  const scans = segments.filter(({ marker }) => marker === START_OF_SCAN);
  const scanned = new Set(scans.flatMap(({ body }) => Array.from({ length: body[0] }, (_, at) => body[1 + 2 * at])));
  const bits = scans.reduce((sum, { whole }) => sum + whole.length * 8, 0);
  const fewestBlocks = (width * height) / 64;
  if (scans.length > MAX_SCANS || bits < fewestBlocks) throw damaged(file, 'JPEG');
  if ([...channelIds].some((id) => !scanned.has(id.charCodeAt(0)))) throw cutOff(file);
}

/** The decoder is given only the segments that it needs, because it fails on padding and on unknown segments. */
function decodePixels(segments: Segment[], frame: Frame, adobe: Segment | undefined, file: string): Image {
  const needed = segments.filter(
    (segment) => segment === frame.segment || segment === adobe || [START_OF_SCAN, ...TABLES].includes(segment.marker),
  );
  const bytes = joinBytes([Uint8Array.of(0xff, 0xd8), ...needed.map(({ whole }) => whole), Uint8Array.of(0xff, 0xd9)]);
  const storesColorsDirectly = adobe ? adobe.body[11] === 0 : frame.channelIds === 'RGB';
  try {
    const { width, height, data } = jpeg.decode(bytes, {
      useTArray: true,
      colorTransform: !storesColorsDirectly,
      maxMemoryUsageInMB: MAX_DECODER_MEBIBYTES,
    });
    return { width, height, data };
  } catch {
    throw damaged(file, 'JPEG');
  }
}
