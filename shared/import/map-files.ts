/** Works out from their names and pixels which files are maps, and of what. */

import { UserError } from '../base/errors.ts';
import { type Image, LAST_TRANSPARENT, pixelsOf } from '../image/image.ts';
import { NORMAL_MAP } from '../image/map-pixels.ts';
import { wordsIn } from '../project/edits/skins.ts';
import type { MapOwner } from '../project/maps.ts';
import { checkedName } from '../project/names.ts';
import { nameOfSource } from './batch.ts';
import type { ArtLayer } from './formats/art.ts';
import type { ArtLink } from './load-source.ts';

/** The usual maps, with the words that artists and their tools name them by. */
const WORDS = new Map([
  [NORMAL_MAP, ['normal', 'normals', 'normalmap', 'nrm', 'norm', 'n']],
  ['emission', ['emission', 'emissive', 'emit', 'glow', 'e']],
  ['mask', ['mask', 'masks']],
]);

export const USUAL_MAPS = [...WORDS.keys()];

const lowerWordsIn = (text: string) => wordsIn(text).map((word) => word.toLowerCase());

/** The usual map that a file's or a layer's name ends with, as "hero_n" and "Normal map" do. */
export function mapNameIn(text: string): string | undefined {
  const last = lowerWordsIn(text).findLast((word) => word !== 'map' && !/^\d/.test(word)) ?? '';
  return USUAL_MAPS.find((name) => WORDS.get(name)?.includes(last));
}

/** A typed name for a map. Only one spelling of "normal" is lit, so the others become that. */
export function checkedMapName(typed: string): string {
  const name = checkedName(typed, [], String);
  return /^normal(s|[ _-]?map)?$/i.test(name) ? NORMAL_MAP : name;
}

/** The share of a normal map's visible pixels that are directions. Hand-painted ones are not exact. */
const LEAST_DIRECTIONS = 0.95;

/** Whether nearly all the visible pixels are directions of about unit length, which face the viewer on the whole. */
export function looksLikeNormals(image: Image): boolean {
  let [visible, directions, right, up] = [0, 0, 0, 0];
  for (const pixel of pixelsOf(image)) {
    if (pixel <= LAST_TRANSPARENT || (pixel & LAST_TRANSPARENT) === 0) continue;
    const [x, y, z] = [
      (pixel & 0xff) / 127.5 - 1,
      ((pixel >>> 8) & 0xff) / 127.5 - 1,
      ((pixel >>> 16) & 0xff) / 127.5 - 1,
    ];
    visible++;
    if (z > -0.05 && Math.abs(x * x + y * y + z * z - 1) < 0.3) directions++;
    right += x;
    up += y;
  }
  return visible > 0 && directions >= LEAST_DIRECTIONS * visible && Math.hypot(right, up) < 0.3 * visible;
}

/** The owners whose file the map's is named after, as `hero-red_n.png` is after `hero-red.png` more than `hero.png`. */
export function namesakeOwners(link: ArtLink, owners: MapOwner[]): MapOwner[] {
  const words = lowerWordsIn(nameOfSource(link));
  const scores = owners.map(({ art }) => {
    const own = lowerWordsIn(nameOfSource(art));
    return own.every((word) => words.includes(word)) ? own.length : 0;
  });
  const best = Math.max(1, ...scores);
  const named = owners.filter((_, index) => scores[index] === best);
  // In `hero/run.png` and `orc/run.png`, only the folders differ.
  const nearness = named.map(({ art }) => [...art.path].findIndex((letter, at) => letter !== [...link.path][at]));
  return named.filter((_, index) => nearness[index] === Math.max(...nearness));
}

/** The layer or group that is named after a map. */
export function layerNamedFor(name: string, layers: readonly ArtLayer[]): ArtLayer | undefined {
  return (
    layers.find((layer) => layer.name.toLowerCase() === name.toLowerCase()) ??
    layers.find((layer) => mapNameIn(layer.name) === name)
  );
}

/** Throws a `UserError` if a map would be the very colours that it goes with. */
export function checkIsOtherArt({ art }: MapOwner, path: string, onlyLayers: string[] | undefined): void {
  if (path !== art.path || (onlyLayers && !onlyLayers.some((layer) => art.onlyLayers?.includes(layer)))) return;
  throw new UserError('A map cannot be the colours themselves; choose another file, or another layer.');
}
