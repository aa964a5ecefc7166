/** The maps that go with a drawing. Each has the drawing's size, and is packed to the same rectangle. */

import { equalBytes } from '../../base/bytes.ts';
import { type Rect, unionOf } from '../../base/geometry.ts';
import { contentHash } from '../../image/fingerprint.ts';
import { type Image, pixelsOf } from '../../image/image.ts';
import {
  contentBounds,
  cropMap,
  fillNormalHoles,
  type MapImages,
  NORMAL_MAP,
  neutralPixel,
  resampleMap,
} from '../../image/map-pixels.ts';

export interface Drawing extends Image {
  /** A map that is left out is neutral. */
  readonly maps?: MapImages;
}

/**
 * Widens the bounds of the colours' ink to all that the maps hold in `area`, such as a glow. Normals do nothing where
 * there is no colour.
 */
export function boundsWithMaps(ink: Rect | null, maps: MapImages | undefined, area: Rect, alphaThreshold?: number) {
  if (!maps) return ink;
  const held = [...maps].map(([name, image]) =>
    name === NORMAL_MAP ? null : contentBounds(image, area, alphaThreshold),
  );
  return unionOf([ink, ...held].filter((bounds) => bounds !== null));
}

/** Scales `area` of each map about the area's top left, and returns the rectangle `crop` of the result. */
export function cutMaps(maps: MapImages, area: Rect, scale: number, crop: Rect): MapImages {
  const cut = (name: string, image: Image) =>
    scale === 1
      ? cropMap(image, { ...crop, x: area.x + crop.x, y: area.y + crop.y })
      : resampleMap(name, image, area, scale, crop);
  return new Map([...maps].map(([name, image]) => [name, cut(name, image)]));
}

/** Gives colours their maps, whose pixels it may change. */
export function withMaps(colors: Image, maps: MapImages | undefined): Drawing {
  const normals = maps?.get(NORMAL_MAP);
  if (normals) fillNormalHoles(normals, colors);
  return maps ? { ...colors, maps } : colors;
}

/** In the order of their names, and without the neutral ones, which are the same as none. */
function tellingMaps({ maps }: Drawing): [string, Image][] {
  const isTelling = ([name, image]: [string, Image]) => pixelsOf(image).some((pixel) => pixel !== neutralPixel(name));
  return [...(maps ?? [])].filter(isTelling).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Equal for drawings whose maps agree. */
export const hashMaps = (drawing: Drawing) =>
  tellingMaps(drawing)
    .map(([name, image]) => ` ${name} ${contentHash(image)}`)
    .join('');

export function haveSameMaps(one: Drawing, other: Drawing): boolean {
  const [ours, theirs] = [tellingMaps(one), tellingMaps(other)];
  return (
    ours.length === theirs.length &&
    ours.every(([name, { data }], at) => name === theirs[at][0] && equalBytes(data, theirs[at][1].data))
  );
}

/** The names of the maps that any of these has, sorted. */
export const mapNamesIn = (items: readonly { maps?: MapImages }[]) =>
  [...new Set(items.flatMap(({ maps }) => [...(maps?.keys() ?? [])]))].sort();
