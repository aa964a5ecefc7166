/** A stale cache or a half-done upload can pair a blob with a page of another bake. This tells that from an optimised copy. */
import { crc32 } from '../blob/crc32.ts';
import { FINGERPRINT_KEYWORD, fingerprintOf, squaredDistance } from '../blob/fingerprint.ts';
import type { PageImage } from '../index.ts';

/** `unknown` is for a blob that has no fingerprints, whose page another program has rewritten. */
export type PageVerdict = 'right' | 'wrong' | 'unknown';

/** The squared error that a pixel may have after a lossy optimiser: about 12 of 255 in each channel. */
const LOSSY_ERROR = 600;

/** The same for the browser's rounding of a translucent pixel, and for the noise with which some browsers blur a canvas. */
const ROUNDING_ERROR = 4;
const NOISE_ERROR = 0.25;
const LEAST_NOISE = 1024;

const STATED_FINGERPRINT = new RegExp(`${FINGERPRINT_KEYWORD}\0([-\\d,]+);`);

const FIRST_RELEASE_HEAD = /^.{37}tEXtSoftware\0Flipbake.{8}IDAT/s;
const PIXELS_LENGTH_AT = 62;
const BYTES_AROUND_PIXELS = 102;

/** Lossy optimisers give a PNG with a palette, or another format. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: 3 is the colour type of a PNG with a palette
const TRUE_COLOR_PNG = /^.PNG.{8}IHDR.{9}[^\x03]/s;

/**
 * Whether a PNG is laid out exactly as 0.1.0 baked it: the mark, one chunk of pixels, and their checksum in a chunk of
 * its own. An optimiser joins those two chunks. `text` is the file as Latin-1.
 */
function isFirstReleasePage(file: ArrayBuffer, text: string): boolean {
  return (
    FIRST_RELEASE_HEAD.test(text) &&
    new DataView(file).getUint32(PIXELS_LENGTH_AT) === file.byteLength - BYTES_AROUND_PIXELS
  );
}

function readFingerprint(image: ImageBitmap) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  return fingerprintOf(image, (top, count) => context.getImageData(0, top, image.width, count).data);
}

/** `image` is the decoded `file`. Its pixels are read only if the file is changed and has lost its text chunks. */
export function checkPage(page: PageImage, file: ArrayBuffer, image: ImageBitmap): PageVerdict {
  if (image.width !== page.width || image.height !== page.height) return 'wrong';
  if (crc32(new Uint8Array(file)) >>> 0 === page.checksum) return 'right';
  const text = new TextDecoder('latin1').decode(file);
  const stated = STATED_FINGERPRINT.exec(text)?.[1];
  if (stated) return stated === page.fingerprint ? 'right' : 'wrong';
  if (!page.fingerprint) return isFirstReleasePage(file, text) ? 'wrong' : 'unknown';

  const { text: measured, visible, translucent } = readFingerprint(image);
  const pixelError = TRUE_COLOR_PNG.test(text) ? NOISE_ERROR : LOSSY_ERROR;
  const tolerance = pixelError * visible + ROUNDING_ERROR * translucent + LEAST_NOISE;
  return squaredDistance(measured, page.fingerprint) <= tolerance ? 'right' : 'wrong';
}
