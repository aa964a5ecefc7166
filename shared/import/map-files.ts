/** Works out from their names which files are maps, and of what. */

import { NORMAL_MAP } from '../image/map-pixels.ts';
import { wordsIn } from '../project/edits/skins.ts';
import type { MapOwner } from '../project/maps.ts';
import { checkedName } from '../project/names.ts';
import type { LinkedMap } from '../project/schema.ts';
import { type FoundFile, importBatch, nameOfSource } from './batch.ts';
import type { ArtFiles, ArtLayer } from './formats/art.ts';
import type { ArtLink } from './load-source.ts';

export type MapArt = Pick<LinkedMap, 'path' | 'sequence' | 'leftOut' | 'onlyLayers'>;

/** The usual maps, with the words that artists and their tools name them by. */
const WORDS = new Map([
  [NORMAL_MAP, ['normal', 'normals', 'normalmap', 'nrm', 'norm', 'n']],
  ['emission', ['emission', 'emissive', 'emit', 'glow']],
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

function commonLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** The items that a map's file is named after, as `hero-red_n.png` is after `hero-red.png` more than `hero.png`. */
export function namesakesAmong<Item>(link: ArtLink, items: readonly Item[], artOf: (item: Item) => ArtLink): Item[] {
  const words = lowerWordsIn(nameOfSource(link));
  const scores = items.map((item) => {
    const own = lowerWordsIn(nameOfSource(artOf(item)));
    return own.every((word) => words.includes(word)) ? own.length : 0;
  });
  const best = Math.max(1, ...scores);
  const named = items.filter((_, index) => scores[index] === best);
  // In `hero/run.png` and `orc/run.png`, only the folders differ.
  const nearness = named.map((item) => commonLength(artOf(item).path, link.path));
  const nearest = Math.max(...nearness);
  return named.filter((_, index) => nearness[index] === nearest);
}

export const namesakeOwners = (link: ArtLink, owners: MapOwner[]) => namesakesAmong(link, owners, ({ art }) => art);

/** The layer or group that is named after a map. */
export function layerNamedFor(name: string, layers: readonly ArtLayer[]): ArtLayer | undefined {
  return (
    layers.find((layer) => layer.name.toLowerCase() === name.toLowerCase()) ??
    layers.find((layer) => mapNameIn(layer.name) === name)
  );
}

export const mapOf = (name: string, { path, sequence, leftOut, onlyLayers }: MapArt): LinkedMap => ({
  name,
  path,
  sequence,
  ...(leftOut && { leftOut }),
  ...(onlyLayers && { onlyLayers }),
});

/** Groups numbered pictures into sequences, unless they `areSheets`. */
export async function linksIn(found: FoundFile[], areSheets: boolean, disk: ArtFiles): Promise<ArtLink[]> {
  const links: ArtLink[] = [];
  const take = async (link: ArtLink) => {
    links.push(link);
    return [];
  };
  await importBatch(
    found.filter(({ gives }) => !gives),
    take,
    () => areSheets,
    disk,
  );
  return links;
}
