/** Writes BMP files from their stored rows, in any version of the header. */

export interface BmpFields {
  width: number;
  height: number;
  depth: number;
  /** In the order of the file, and padded here unless they are compressed. */
  rows: number[][];
  headerSize?: number;
  compression?: number;
  masks?: number[];
  /** As 0xRRGGBB. */
  palette?: number[];
}

const words = (values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

export function toBmp(fields: BmpFields): Buffer {
  const { width, height, depth, rows, headerSize = 40, compression = 0, masks = [], palette = [] } = fields;
  const isRle = compression === 1 || compression === 2;
  const data = Buffer.from(rows.flatMap((row) => (isRle ? row : [...row, ...Array(-row.length & 3).fill(0)])));
  const stated =
    headerSize === 12
      ? words([12, width | (height << 16), 1 | (depth << 16)])
      : words([
          headerSize,
          width,
          height,
          1 | (depth << 16),
          compression,
          data.length,
          0,
          0,
          palette.length,
          0,
          ...masks,
        ]);
  const header = Buffer.concat([stated], Math.max(headerSize, stated.length));
  const colors = Buffer.concat(palette.map((color) => words([color]).subarray(0, headerSize === 12 ? 3 : 4)));
  const start = 14 + header.length + colors.length;
  return Buffer.concat([Buffer.from('BM'), words([start + data.length, 0, start]), header, colors, data]);
}

const palette = [0xff0000, 0x00ff00, 0x0000ff];
const size = { width: 3, height: 2 };
const [R, G, B] = [
  [0, 0, 255],
  [0, 255, 0],
  [255, 0, 0],
];
const trueColor = (...spare: number[]) =>
  [
    [G, G, R],
    [R, G, B],
  ].map((row) => row.flatMap((it) => [...it, ...spare]));
const highColor = (r: number, g: number, b: number) =>
  [
    [g, g, r],
    [r, g, b],
  ].map((row) => row.flatMap((value) => [value & 255, value >> 8]));
const indexed = {
  ...size,
  palette,
  depth: 8,
  rows: [
    [1, 1, 0],
    [0, 1, 2],
  ],
};

/** Each holds red, green and blue, above green, green and red. */
export const BMP_KINDS: Record<string, BmpFields> = {
  '4 bits': {
    ...indexed,
    depth: 4,
    rows: [
      [0x11, 0x00],
      [0x01, 0x20],
    ],
  },
  '8 bits': indexed,
  'OS/2': { ...indexed, headerSize: 12 },
  'top-down': {
    ...indexed,
    height: -2,
    rows: [
      [0, 1, 2],
      [1, 1, 0],
    ],
  },
  RLE4: {
    ...indexed,
    depth: 4,
    compression: 2,
    rows: [
      [2, 0x11, 1, 0, 0, 0],
      [0, 3, 0x01, 0x20, 0, 1],
    ],
  },
  RLE8: {
    ...indexed,
    compression: 1,
    rows: [
      [2, 1, 1, 0, 0, 0],
      [0, 3, 0, 1, 2, 0, 0, 1],
    ],
  },
  '16 bits': { ...size, depth: 16, rows: highColor(0x7c00, 0x03e0, 0x1f) },
  '565': { ...size, depth: 16, compression: 3, masks: [0xf800, 0x07e0, 0x1f], rows: highColor(0xf800, 0x07e0, 0x1f) },
  '1555': {
    ...size,
    depth: 16,
    headerSize: 124,
    compression: 3,
    masks: [0x7c00, 0x03e0, 0x1f, 0x8000],
    rows: highColor(0xfc00, 0x83e0, 0x801f),
  },
  '24 bits': { ...size, depth: 24, rows: trueColor() },
  '32 bits, alpha all zero': { ...size, depth: 32, rows: trueColor(0) },
  'V4 with no masks': { ...size, depth: 32, headerSize: 108, rows: trueColor(255) },
  'V5, alpha all zero': {
    ...size,
    depth: 32,
    headerSize: 124,
    compression: 3,
    masks: [0xff0000, 0xff00, 0xff, 0xff000000],
    rows: trueColor(0),
  },
};
