/**
 * Blends pixels exactly as Aseprite does. They have 8-bit channels with straight alpha, packed as 0xAABBGGRR. A canvas
 * cannot do this, because the W3C formulas differ in rounding and over partly transparent backdrops.
 */
import { packPixel } from './color.ts';

/** `opacity` runs from 0 to 255. */
export type Blend = (backdrop: number, source: number, opacity: number) => number;

/** The colour that a mode gives to the source, as 0x00BBGGRR. */
type Recolor = (backdrop: number, source: number) => number;

/** Channels from 0 to 1. */
type Rgb = [number, number, number];

export const NORMAL = 0;

const red = (pixel: number) => pixel & 255;
const green = (pixel: number) => (pixel >> 8) & 255;
const blue = (pixel: number) => (pixel >> 16) & 255;
const alpha = (pixel: number) => pixel >>> 24;
const withAlpha = (pixel: number, a: number) => (pixel & 0xffffff) | (a << 24);

/** a × b / 255, rounded. `a` may be negative. */
export function multiply(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** 255 × a / b, rounded, with 0 for 0 and at most 255. */
function divide(a: number, b: number): number {
  if (a === 0) return 0;
  return a >= b ? 255 : Math.floor((255 * a + (b >> 1)) / b);
}

function normal(backdrop: number, source: number, opacity: number): number {
  const cover = multiply(alpha(source), opacity);
  if (cover === 255 || alpha(backdrop) === 0) return withAlpha(source, cover);
  const total = cover + alpha(backdrop) - multiply(alpha(backdrop), cover);
  return packPixel(
    red(backdrop) + Math.trunc(((red(source) - red(backdrop)) * cover) / total),
    green(backdrop) + Math.trunc(((green(source) - green(backdrop)) * cover) / total),
    blue(backdrop) + Math.trunc(((blue(source) - blue(backdrop)) * cover) / total),
    total,
  );
}

/** Moves the colour of `from` towards that of `to`, which has the same alpha. */
function mix(from: number, to: number, amount: number): number {
  return packPixel(
    red(from) + multiply(red(to) - red(from), amount),
    green(from) + multiply(green(to) - green(from), amount),
    blue(from) + multiply(blue(to) - blue(from), amount),
    alpha(from),
  );
}

function blendBy(recolor: Recolor): Blend {
  return (backdrop, source, opacity) => {
    const plain = normal(backdrop, source, opacity);
    if (alpha(backdrop) === 0) return plain;
    const recolored = normal(backdrop, withAlpha(recolor(backdrop, source), alpha(source)), opacity);
    const overlap = multiply(alpha(backdrop), multiply(alpha(source), opacity));
    return mix(mix(plain, recolored, alpha(backdrop)), recolored, overlap);
  };
}

function byChannel(combine: (backdrop: number, source: number) => number): Blend {
  return blendBy((b, s) =>
    packPixel(combine(red(b), red(s)), combine(green(b), green(s)), combine(blue(b), blue(s)), 0),
  );
}

function byColor(combine: (backdrop: Rgb, source: Rgb) => Rgb): Blend {
  const toRgb = (pixel: number): Rgb => [red(pixel) / 255, green(pixel) / 255, blue(pixel) / 255];
  return blendBy((backdrop, source) => {
    const [r, g, b] = combine(toRgb(backdrop), toRgb(source));
    return packPixel(Math.trunc(255 * r), Math.trunc(255 * g), Math.trunc(255 * b), 0);
  });
}

const screen = (b: number, s: number) => b + s - multiply(b, s);
const hardLight = (b: number, s: number) => (s < 128 ? multiply(b, 2 * s) : screen(b, 2 * s - 255));

function softLight(backdrop: number, source: number): number {
  const b = backdrop / 255;
  const s = source / 255;
  const lightest = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  return Math.round(255 * (s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lightest - b)));
}

const luminosityOf = ([r, g, b]: Rgb) => 0.3 * r + 0.59 * g + 0.11 * b;
const saturationOf = (color: Rgb) => Math.max(...color) - Math.min(...color);
const mapRgb = ([r, g, b]: Rgb, change: (channel: number) => number): Rgb => [change(r), change(g), change(b)];

function withSaturation(color: Rgb, saturation: number): Rgb {
  const least = Math.min(...color);
  const range = saturationOf(color);
  if (range === 0) return [0, 0, 0];
  const result = mapRgb(color, (channel) => ((channel - least) * saturation) / range);
  // Aseprite sets the largest channel directly. Scaling can leave it slightly low, and it would truncate to one level
  // less.
  result[color.lastIndexOf(Math.max(...color))] = saturation;
  return result;
}

/** The result is truncated later, so the order of these operations shows in the pixels. */
function withLuminosity(color: Rgb, luminosity: number): Rgb {
  const shift = luminosity - luminosityOf(color);
  let result = mapRgb(color, (channel) => channel + shift);
  const middle = luminosityOf(result);
  const least = Math.min(...result);
  const most = Math.max(...result);
  if (least < 0) result = mapRgb(result, (channel) => middle + ((channel - middle) * middle) / (middle - least));
  if (most > 1) result = mapRgb(result, (channel) => middle + ((channel - middle) * (1 - middle)) / (most - middle));
  return result;
}

/** The order matches the numbers of the blend modes in an Aseprite file. */
export const BLENDS_BY_NAME = {
  normal,
  multiply: byChannel(multiply),
  screen: byChannel(screen),
  overlay: byChannel((b, s) => hardLight(s, b)),
  darken: byChannel(Math.min),
  lighten: byChannel(Math.max),
  colorDodge: byChannel((b, s) => divide(b, 255 - s)),
  colorBurn: byChannel((b, s) => 255 - divide(255 - b, s)),
  hardLight: byChannel(hardLight),
  softLight: byChannel(softLight),
  difference: byChannel((b, s) => Math.abs(b - s)),
  exclusion: byChannel((b, s) => b + s - 2 * multiply(b, s)),
  hue: byColor((b, s) => withLuminosity(withSaturation(s, saturationOf(b)), luminosityOf(b))),
  saturation: byColor((b, s) => withLuminosity(withSaturation(b, saturationOf(s)), luminosityOf(b))),
  color: byColor((b, s) => withLuminosity(s, luminosityOf(b))),
  luminosity: byColor((b, s) => withLuminosity(b, luminosityOf(s))),
  addition: byChannel((b, s) => Math.min(255, b + s)),
  subtract: byChannel((b, s) => Math.max(0, b - s)),
  divide: byChannel(divide),
};

export const BLENDS: readonly Blend[] = Object.values(BLENDS_BY_NAME);
