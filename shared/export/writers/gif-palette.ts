/** Chooses a GIF's colours, which are opaque pixels as 0xFFBBGGRR, or 0 for transparent. */
import { distance, palette, utils } from 'image-q';

export const MOST_COLORS = 256;

/** The quantiser makes an object of each pixel, so it is given about this many. */
const SAMPLE_PIXELS = 100_000;

export interface Palette {
  /** The transparent one first, if there is one. */
  colors: number[];
  indexOf(color: number): number;
}

/** How many pixels have each colour. */
export type Census = Map<number, number>;

function quantize(opaque: [color: number, pixels: number][], count: number): number[] {
  const pixelsASample = Math.max(1, opaque.reduce((sum, [, pixels]) => sum + pixels, 0) / SAMPLE_PIXELS);
  const sample: number[] = [];
  let seen = 0;
  for (const [color, pixels] of opaque) {
    for (seen += pixels; sample.length * pixelsASample < seen; ) sample.push(color);
  }
  const quantizer = new palette.WuQuant(new distance.EuclideanBT709NoAlpha(), count);
  quantizer.sample(
    utils.PointContainer.fromUint8Array(new Uint8Array(Uint32Array.from(sample).buffer), sample.length, 1),
  );
  const points = quantizer.quantizeSync().getPointContainer().getPointArray();
  return points.map(({ r, g, b }) => (0xff000000 | (b << 16) | (g << 8) | r) >>> 0);
}

function nearest(colors: number[], color: number): number {
  let [best, least] = [0, Infinity];
  for (let index = colors[0] === 0 ? 1 : 0; index < colors.length; index++) {
    const red = (colors[index] & 255) - (color & 255);
    const green = ((colors[index] >> 8) & 255) - ((color >> 8) & 255);
    const blue = ((colors[index] >> 16) & 255) - ((color >> 16) & 255);
    const apart = 2 * red * red + 4 * green * green + blue * blue;
    if (apart < least) [best, least] = [index, apart];
  }
  return best;
}

/** Exact if the colours fit, and the background always is. Nothing is dithered, since dither crawls from frame to frame. */
export function paletteOf(census: Census, background: number): Palette {
  const kept = census.has(background) ? [background] : [];
  const others = () => [...census].filter(([color]) => color !== background);
  const colors =
    census.size <= MOST_COLORS
      ? [...census.keys()].sort((a, b) => a - b)
      : [...kept, ...quantize(others(), MOST_COLORS - kept.length)];
  const indices = new Map(colors.map((color, index) => [color, index]));
  return {
    colors,
    indexOf(color) {
      let index = indices.get(color);
      if (index === undefined) {
        index = nearest(colors, color);
        indices.set(color, index);
      }
      return index;
    },
  };
}
