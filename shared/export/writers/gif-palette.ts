/** Chooses a GIF's colours, which are opaque pixels as 0xFFBBGGRR, or 0 for transparent. */

import { distance, palette, utils } from 'image-q';
import { packPixel } from '../../image/color.ts';

export const MOST_COLORS = 256;

/** The quantiser makes an object of each pixel, so it is given about this many. */
const SAMPLE_PIXELS = 100_000;

export interface Palette {
  /** The transparent colour comes first, if there is one. */
  colors: number[];
  indexOf(color: number): number;
}

/** How many pixels have each colour. */
export type Histogram = Map<number, number>;

function quantize(opaque: [color: number, pixels: number][], count: number): number[] {
  const pixelsPerSample = Math.max(1, opaque.reduce((sum, [, pixels]) => sum + pixels, 0) / SAMPLE_PIXELS);
  const sample: number[] = [];
  let seen = 0;
  for (const [color, pixels] of opaque) {
    for (seen += pixels; sample.length * pixelsPerSample < seen; ) sample.push(color);
  }
  const quantizer = new palette.WuQuant(new distance.EuclideanBT709NoAlpha(), count);
  quantizer.sample(
    utils.PointContainer.fromUint8Array(new Uint8Array(Uint32Array.from(sample).buffer), sample.length, 1),
  );
  const points = quantizer.quantizeSync().getPointContainer().getPointArray();
  return points.map(({ r, g, b }) => packPixel(r, g, b, 255) >>> 0);
}

function nearest(colors: number[], color: number): number {
  let [best, least] = [0, Infinity];
  for (let index = colors[0] === 0 ? 1 : 0; index < colors.length; index++) {
    const red = (colors[index] & 255) - (color & 255);
    const green = ((colors[index] >> 8) & 255) - ((color >> 8) & 255);
    const blue = ((colors[index] >> 16) & 255) - ((color >> 16) & 255);
    const difference = 2 * red * red + 4 * green * green + blue * blue;
    if (difference < least) [best, least] = [index, difference];
  }
  return best;
}

/**
 * Keeps every colour if they fit, and always keeps the background. It does not dither, because dither flickers from
 * frame to frame.
 */
export function paletteOf(histogram: Histogram, background: number): Palette {
  const kept = histogram.has(background) ? [background] : [];
  const others = () => [...histogram].filter(([color]) => color !== background);
  const colors =
    histogram.size <= MOST_COLORS
      ? [...histogram.keys()].sort((a, b) => a - b)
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
