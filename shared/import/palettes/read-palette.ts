/** Reads a palette, whatever its file is called: GIMP's, JASC's or RIFF's, a list in hexadecimal, or a picture. */

import { UserError } from '../../base/errors.ts';
import { peekText } from '../../base/text.ts';
import { quoted } from '../../base/wording.ts';
import { packPixel, pixelToHex } from '../../image/color.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import { isRaster, readRaster } from '../formats/raster/read.ts';
import { hasText } from '../formats/raster/signatures.ts';

export const PALETTE_EXTENSIONS = ['gpl', 'hex', 'pal', 'txt', 'png', 'gif', 'bmp', 'webp'];

/** A palette may have this many colours, and so may art that one is applied to. */
export const MAX_PALETTE_COLORS = 1024;

export interface Palette {
  /** Each colour once, written as #203040, in the file's order. */
  colors: string[];
  /** For a picture of two rows or two columns: the colours that lie side by side. */
  pairs?: [string, string][];
}

/** Throws a `UserError` that names `file`, and the line if it has lines. */
export async function readPalette(bytes: Uint8Array, file: string): Promise<Palette> {
  const { colors: all, pairs } = isRaster(bytes)
    ? readPicture((await readRaster(bytes, file)).images[0])
    : { colors: hasText(bytes, 0, 'RIFF') ? readRiff(bytes, file) : readText(bytes, file), pairs: undefined };
  const colors = [...new Set(all)];
  if (colors.length === 0) throw new UserError(`${file} has no colours; choose a .gpl, .hex or .pal file, or a strip.`);
  if (colors.length > MAX_PALETTE_COLORS)
    throw new UserError(`${file} has ${colors.length} colours, and a palette may have ${MAX_PALETTE_COLORS}.`);
  return { colors, ...(pairs && { pairs }) };
}

/** A strip may be enlarged, so neighbouring lines that are equal count as one. */
function readPicture(image: Image): Palette {
  const { width, height } = image;
  const pixels = pixelsOf(image);
  const pairsAlong = (lines: number, length: number, at: (line: number, place: number) => number) => {
    const places = [...Array(length).keys()];
    const differs = (line: number) => places.some((place) => at(line, place) !== at(line - 1, place));
    const starts = [...Array(lines).keys()].filter((line) => line > 0 && differs(line));
    if (starts.length !== 1) return undefined;
    const pairs = places.map((place) => [at(0, place), at(starts[0], place)]);
    const visible = pairs.filter((pair) => pair.every((pixel) => pixel > LAST_TRANSPARENT));
    return visible.map(([first, second]): [string, string] => [pixelToHex(first), pixelToHex(second)]);
  };
  const inRows = () => pairsAlong(height, width, (y, x) => pixels[y * width + x]);
  const inColumns = () => pairsAlong(width, height, (x, y) => pixels[y * width + x]);
  const colors = [...new Set(pixels)].filter((pixel) => pixel > LAST_TRANSPARENT).map(pixelToHex);
  return { colors, pairs: width >= height ? (inRows() ?? inColumns()) : (inColumns() ?? inRows()) };
}

const notAPalette = (file: string) =>
  new UserError(`${file} is not a palette that Flipbake reads; save it as .gpl, .hex, or JASC or RIFF .pal.`);

const hexOf = (red: number, green: number, blue: number) => pixelToHex(packPixel(red, green, blue, 0));

/** The `data` chunk has a version and a count, each of 16 bits, and then four bytes for each colour. */
function readRiff(bytes: Uint8Array, file: string): string[] {
  if (!hasText(bytes, 8, 'PAL ')) throw notAPalette(file);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 12; at + 12 <= bytes.length; at += 8 + 2 * Math.ceil(view.getUint32(at + 4, true) / 2)) {
    if (!hasText(bytes, at, 'data')) continue;
    const [start, count] = [at + 12, view.getUint16(at + 10, true)];
    if (start + 4 * count > bytes.length) break;
    const colorAt = (place: number) => hexOf(bytes[place], bytes[place + 1], bytes[place + 2]);
    return Array.from({ length: count }, (_, index) => colorAt(start + 4 * index));
  }
  throw new UserError(`${file} ends before its colours do; save it again.`);
}

interface Line {
  number: number;
  text: string;
}

function readText(bytes: Uint8Array, file: string): string[] {
  // Only the colours' names can be in another encoding, and they are not used.
  const whole = peekText(bytes, bytes.length);
  if (whole.includes('\0')) throw notAPalette(file);
  const lines = whole
    .split(/\r\n?|\n/)
    .map((text, index): Line => ({ number: index + 1, text: text.trim() }))
    .filter(({ text }) => text !== '');
  const refuse = ({ number, text }: Line, example: string): never => {
    throw new UserError(`Line ${number} of ${file} is ${quoted(text)}; write a colour such as ${example}.`);
  };
  /** A fourth number is an alpha only where the format says so, since a colour's name may be a number. */
  const decimal = (line: Line, hasAlpha: boolean) => {
    const [, ...parts] = /^(\d+)\s+(\d+)\s+(\d+)(?:\s+(\d+))?(?:\s|$)/.exec(line.text) ?? [];
    const [red, green, blue, alpha] = parts.map(Number);
    if (!(Math.max(red, green, blue) <= 255)) refuse(line, '255 128 0');
    return hasAlpha && alpha === 0 ? [] : hexOf(red, green, blue);
  };
  const [header, ...rest] = lines;
  if (/^GIMP Palette/i.test(header?.text)) {
    const hasAlpha = rest.some(({ text }) => /^Channels:\s*RGBA/i.test(text));
    return rest.filter(({ text }) => !/^(#|[a-z]+\s*:)/i.test(text)).flatMap((line) => decimal(line, hasAlpha));
  }
  if (/^JASC-PAL/i.test(header?.text)) {
    const [, count, ...entries] = rest;
    if (entries.length < Number(count?.text))
      throw new UserError(`${file} promises ${count.text} colours, and has ${entries.length}; save it again.`);
    return entries.flatMap((line) => decimal(line, true));
  }
  // Paint.NET's lists start with comments, and put the alpha first.
  const isAlphaFirst = header?.text.startsWith(';');
  return lines
    .filter(({ text }) => !/^(;|\/\/|#\s)/.test(text))
    .flatMap((line) =>
      line.text.split(/[\s,;]+/).flatMap((word) => {
        if (word === '') return [];
        const digits = /^(?:#|0x)?([\da-f]{6}|[\da-f]{8})$/i.exec(word)?.[1].toLowerCase() ?? refuse(line, 'ff8000');
        if (digits.length === 6) return `#${digits}`;
        const [rgb, alpha] = isAlphaFirst
          ? [digits.slice(2), digits.slice(0, 2)]
          : [digits.slice(0, 6), digits.slice(6)];
        return alpha === '00' ? [] : `#${rgb}`;
      }),
    );
}
