import { draw, toPng } from './images.ts';

const text = (...lines: string[]) => new Uint8Array(Buffer.from(lines.join('\r\n')));
const ascii = (word: string) => [...Buffer.from(word)];

/** The colours #102030, #ff8000 and #ffffff, in each format. */
export const PALETTE_FILES = {
  'gimp.gpl': text(
    'GIMP Palette',
    'Name: Rust',
    'Columns: 3',
    '#',
    ' 16  32  48\tInk',
    '255 128   0\t0',
    '255 255 255',
    '',
  ),
  'aseprite.gpl': text(
    'GIMP Palette',
    'Channels: RGBA',
    '#',
    '0 0 0 0\tClear',
    '16 32 48 255\tA',
    '255 128 0 255\tB',
    '255 255 255 255\tC',
  ),
  'list.hex': text('102030', 'FF8000', '#ffffff', ''),
  'paint-net.txt': text('; paint.net Palette File', 'FF102030', 'FFFF8000', 'FFFFFFFF'),
  'jasc.pal': text('JASC-PAL', '0100', '3', '16 32 48', '255 128 0', '255 255 255', ''),
  'riff.pal': new Uint8Array([
    ...[...ascii('RIFF'), 28, 0, 0, 0, ...ascii('PAL data'), 16, 0, 0, 0, 0, 3, 3, 0],
    ...[16, 32, 48, 0, 255, 128, 0, 0, 255, 255, 255, 0],
  ]),
  'strip.png': toPng(
    draw(12, 4, [0, 0, 4, 4, [16, 32, 48, 255]], [4, 0, 4, 4, [255, 128, 0, 255]], [8, 0, 4, 4, [255, 255, 255, 255]]),
  ),
};
