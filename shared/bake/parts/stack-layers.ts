/** Paints drawings over one another, with their maps. */
import { type Point, type Rect, unionOf } from '../../base/geometry.ts';
import { BLENDS, NORMAL } from '../../image/blend.ts';
import { createImage, cropInk, type Image, inkBounds, LAST_TRANSPARENT, pixelsOf } from '../../image/image.ts';
import {
  brighter,
  contentTest,
  MapMixer,
  NORMAL_MAP,
  neutralMap,
  neutralPixel,
  turnedNormal,
} from '../../image/map-pixels.ts';
import { boundsWithMaps, type Drawing, mapNamesIn } from '../atlas/drawing-maps.ts';
import type { AtlasSprite } from '../atlas/drawings.ts';

/** A sprite that is mirrored about its `pivot`, turned about it, and moved so that the pivot lies `at` a place. */
export interface Placing {
  pivot: Point;
  at: Point;
  flipX: boolean;
  flipY: boolean;
  /** Degrees clockwise. */
  angle: number;
}

export interface StackedLayer extends Placing {
  sprite: AtlasSprite;
}

/** Engines differ in the last bits of a sine, and a bake must not. */
const steady = (value: number) => Math.round(value * 2 ** 20) / 2 ** 20;

function turnOf({ angle }: Placing): [cos: number, sin: number] {
  const radians = (angle * Math.PI) / 180;
  return [steady(Math.cos(radians)), steady(Math.sin(radians))];
}

/** The whole pixels that a layer may touch. Null if it is blank. */
export function boundsOfLayer(layer: StackedLayer): Rect | null {
  const { sprite, pivot, at, flipX, flipY } = layer;
  const { image, area, maps } = sprite;
  const ink = boundsWithMaps(inkBounds(image, area), maps, area);
  if (!ink) return null;
  const [cos, sin] = turnOf(layer);
  const corners = [0, 1, 2, 3].map((corner) => {
    const across = (ink.x - area.x + (corner & 1 ? ink.width : 0) - pivot.x) * (flipX ? -1 : 1);
    const down = (ink.y - area.y + (corner & 2 ? ink.height : 0) - pivot.y) * (flipY ? -1 : 1);
    const [x, y] = [at.x + across * cos - down * sin, at.y + across * sin + down * cos];
    return {
      x: Math.floor(x),
      y: Math.floor(y),
      width: Math.ceil(x) - Math.floor(x),
      height: Math.ceil(y) - Math.floor(y),
    };
  });
  return unionOf(corners);
}

/** Art with more colours than this, and soft edges, is not pixel art. */
const MOST_PIXEL_ART_COLORS = 64;

function isPixelArt({ image, area }: AtlasSprite): boolean {
  const colors = new Set(pixelsOf(cropInk(image, area)));
  return colors.size <= MOST_PIXEL_ART_COLORS || [...colors].every((pixel) => pixel === 0 || pixel >>> 24 === 255);
}

/** Gives the pixel of an image at a position in `area`, where whole numbers are the pixels' corners. */
type Sampler = (image: Image, x: number, y: number) => number;

function samplerOf(area: Rect, isCrisp: boolean): Sampler {
  const pixelAt: Sampler = ({ data, width }, x, y) => {
    if (x < 0 || y < 0 || x >= area.width || y >= area.height) return 0;
    const at = 4 * ((area.y + y) * width + area.x + x);
    return (data[at] | (data[at + 1] << 8) | (data[at + 2] << 16) | (data[at + 3] << 24)) >>> 0;
  };
  if (isCrisp) return (image, x, y) => pixelAt(image, Math.floor(x), Math.floor(y));
  return (image, x, y) => {
    const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
    const [across, down] = [x - 0.5 - left, y - 0.5 - top];
    let [red, green, blue, alpha] = [0, 0, 0, 0];
    for (let corner = 0; corner < 4; corner++) {
      const pixel = pixelAt(image, left + (corner & 1), top + (corner >> 1));
      const weight = (pixel >>> 24) * (corner & 1 ? across : 1 - across) * (corner & 2 ? down : 1 - down);
      red += (pixel & 255) * weight;
      green += ((pixel >>> 8) & 255) * weight;
      blue += ((pixel >>> 16) & 255) * weight;
      alpha += weight;
    }
    if (alpha < 0.5) return 0;
    const color = Math.round(red / alpha) | (Math.round(green / alpha) << 8) | (Math.round(blue / alpha) << 16);
    return (color | (Math.round(alpha) << 24)) >>> 0;
  };
}

/** A map's pixel once a layer's colours lie over it, and hide what was there. */
function coverMap(mixer: MapMixer, under: number, over: number, underAlpha: number, overAlpha: number): number {
  if (overAlpha === 255 || underAlpha === 0) return over;
  mixer.add(over, overAlpha);
  mixer.add(under, (underAlpha * (255 - overAlpha)) / 255);
  return mixer.take();
}

function paintLayer(target: Drawing, corner: Point, layer: StackedLayer): void {
  const bounds = boundsOfLayer(layer);
  if (!bounds) return;
  const { sprite, pivot, at, flipX, flipY, angle } = layer;
  const isOnGrid = angle === 0 && Number.isInteger(at.x - pivot.x) && Number.isInteger(at.y - pivot.y);
  const crisp = samplerOf(sprite.area, true);
  const sample = (isOnGrid && !flipX && !flipY) || isPixelArt(sprite) ? crisp : samplerOf(sprite.area, false);
  const [cos, sin] = turnOf(layer);
  const colors = pixelsOf(target);
  const maps = [...(target.maps ?? [])].map(([name, image]) => {
    const from = sprite.maps?.get(name);
    const glows = from && name !== NORMAL_MAP ? contentTest(from, sprite.area) : undefined;
    return { mixer: new MapMixer(name), to: pixelsOf(image), from, glows };
  });
  for (let y = bounds.y; y < bounds.y + bounds.height; y++) {
    for (let x = bounds.x; x < bounds.x + bounds.width; x++) {
      const across = x + 0.5 - at.x;
      const down = y + 0.5 - at.y;
      const fromX = pivot.x + (across * cos + down * sin) * (flipX ? -1 : 1);
      const fromY = pivot.y + (down * cos - across * sin) * (flipY ? -1 : 1);
      const pixel = sample(sprite.image, fromX, fromY);
      const index = (y - corner.y) * target.width + x - corner.x;
      for (const { mixer, to, from, glows } of maps) {
        const own = (from && crisp(from, fromX, fromY)) || neutralPixel(mixer.name);
        const over = mixer.name === NORMAL_MAP ? turnedNormal(own, flipX, flipY, angle) : own;
        if (pixel > LAST_TRANSPARENT) to[index] = coverMap(mixer, to[index], over, colors[index] >>> 24, pixel >>> 24);
        else if (glows?.(over)) to[index] = brighter(to[index], over);
      }
      if (pixel > LAST_TRANSPARENT) colors[index] = BLENDS[NORMAL](colors[index] | 0, pixel | 0, 255);
    }
  }
}

/** `layers` run from back to front. `canvas` must hold the bounds of them all. Pixel art stays crisp when it is turned. */
export function stackLayers(layers: readonly StackedLayer[], canvas: Rect): Drawing {
  const { width, height } = canvas;
  const names = mapNamesIn(layers.map(({ sprite }) => sprite));
  const maps = new Map(names.map((name) => [name, neutralMap(name, width, height)]));
  const target = { ...createImage(width, height), ...(maps.size > 0 && { maps }) };
  for (const layer of layers) paintLayer(target, canvas, layer);
  return target;
}
