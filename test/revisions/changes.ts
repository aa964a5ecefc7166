/** What artists do to their art between two saves: repaints, and changes to the order of the drawings. */
import { createImage, type Image, inkBounds, LAST_TRANSPARENT, pixelsOf } from '../../shared/image/image.ts';

/** Returns a whole number from 0 up to `limit`, which is left out. */
export type Random = (limit: number) => number;

export function randomFrom(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (state >>> 8) % limit;
  };
}

const BLACK = 0xff000000;
const GOLD = 0xff11c3f7;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const AROUND = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]];

const copyOf = (image: Image): Image => ({ ...image, data: image.data.slice() });

/** Paints each clear pixel that has a drawn one at any of these offsets. `colorBeside` is given that drawn pixel. */
function surround(image: Image, offsets: number[][], colorBeside: (pixel: number) => number): Image {
  const { width, height } = image;
  const result = copyOf(image);
  const [from, to] = [pixelsOf(image), pixelsOf(result)];
  from.forEach((pixel, at) => {
    if (pixel <= LAST_TRANSPARENT) return;
    for (const [dx, dy] of offsets) {
      const [x, y] = [(at % width) + dx, Math.floor(at / width) + dy];
      const isClear = x >= 0 && y >= 0 && x < width && y < height && from[y * width + x] <= LAST_TRANSPARENT;
      if (isClear) to[y * width + x] = colorBeside(pixel);
    }
  });
  return result;
}

function mapColors(image: Image, change: (color: number) => number): Image {
  const result = createImage(image.width, image.height);
  const changed = (pixel: number) => (pixel & BLACK) | (change(pixel & LAST_TRANSPARENT) & LAST_TRANSPARENT);
  pixelsOf(result).set(pixelsOf(image).map((pixel) => (pixel > LAST_TRANSPARENT ? changed(pixel) : 0)));
  return result;
}

/** Paints a square somewhere within a pixel of the ink. */
function dab(image: Image, random: Random): Image {
  const ink = inkBounds(image, { x: 0, y: 0, ...image });
  if (!ink) return image;
  const result = copyOf(image);
  const side = Math.ceil(Math.min(ink.width, ink.height) / 16);
  const [left, top] = [ink.x - 1 + random(ink.width + 2), ink.y - 1 + random(ink.height + 2)];
  const color = BLACK | random(1 << 24);
  for (let y = Math.max(0, top); y < Math.min(image.height, top + side); y++) {
    const row = y * image.width;
    pixelsOf(result).fill(color, row + Math.max(0, left), row + Math.min(image.width, left + side));
  }
  return result;
}

export const outlined = (image: Image) => surround(image, SIDES, () => BLACK);
const thickOutlined = (image: Image) => [1, 2].reduce((grown) => surround(grown, AROUND, () => GOLD), image);
const shadeOutlined = (image: Image) => surround(image, AROUND, (pixel) => BLACK | ((pixel >> 1) & 0x7f7f7f));
const shadowed = (image: Image) => surround(image, [[1, 1]], () => 0x80000000);
export const hueTurned = (image: Image) => mapColors(image, (color) => (color << 8) | (color >> 16));
export const paletteSwapped = (image: Image) => mapColors(image, (color) => Math.imul(color + 1, 0x9e3779b1) >> 8);
/** Colours that were different become one. */
const greyed = (image: Image) => mapColors(image, (color) => ((color >> 8) & 0xe0) * 0x010101);

export interface Repaint {
  /** Done to each drawing by itself. */
  each?(drawing: Image, random: Random): Image;
  /** Then done to the whole image, so an outline may spill into the next cell. */
  all?(image: Image): Image;
}

export const REPAINTS: Record<string, Repaint> = {
  none: {},
  'touch-ups': { each: dab },
  outline: { all: outlined },
  'thick outline': { all: thickOutlined },
  'shaded outline': { all: shadeOutlined },
  shadow: { all: shadowed },
  'palette swap': { all: paletteSwapped },
  greys: { all: greyed },
  'outline, hue': { all: (image) => outlined(hueTurned(image)) },
  'outline, palette': { all: (image) => paletteSwapped(outlined(image)) },
  'touch-ups, hue': { each: dab, all: hueTurned },
  'touch-ups, outline, hue': { each: dab, all: (image) => outlined(hueTurned(image)) },
};

/** Stands for a drawing that the old art did not have. */
export const NEW = -1;

/** Each is given the numbers of the drawings, in order, and returns them in their new order. */
export const REORDERINGS: Record<string, (order: number[], random: Random) => number[]> = {
  none: (order) => order,
  insert: (order, random) => order.toSpliced(random(order.length), 0, NEW),
  'insert a copy': (order, random) => {
    const at = random(order.length - 1);
    return order.toSpliced(at, 0, at);
  },
  delete: (order, random) => order.toSpliced(random(order.length - 1), 1),
  'delete, and add at the end': (order, random) => [...order.toSpliced(random(order.length - 1), 1), NEW],
  'swap neighbours': (order, random) => {
    const at = random(order.length - 1);
    return order.toSpliced(at, 2, at + 1, at);
  },
  'swap any two': (order, random) => {
    const first = random(order.length);
    const second = (first + 1 + random(order.length - 1)) % order.length;
    return order.with(first, second).with(second, first);
  },
};
