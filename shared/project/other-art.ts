/** The art that has a source's layout: the sheets of skins and parts, and maps. */
import { bakedSources, partsOf } from './queries.ts';
import type { AnimationSet, LinkedMap, Project, Source } from './schema.ts';
import { type SkinSheet, withSheet } from './skins.ts';

/** The sheets of a set's skins and parts. */
export const sheetsOf = (set: AnimationSet): SkinSheet[] =>
  [...set.skins, ...partsOf(set)].flatMap(({ sheets }) => sheets);

/** A copy of the source that reads one of its maps. A map has no colour key, since any colour is data. */
export function withMap(source: Source, { path, sequence, leftOut, onlyLayers }: LinkedMap): Source {
  return withSheet(source, { path, sequence, leftOut, layers: [], onlyLayers, key: null });
}

/** Every source as each sheet of a skin or a part replaces it, and the maps of all those and of the sources. */
export function otherArtOf({ sets, sources }: Pick<Project, 'sets' | 'sources'>): Source[] {
  const byId = new Map(sources.map((source) => [source.id, source]));
  const replaced = sets.flatMap(sheetsOf).flatMap((sheet) => {
    const source = byId.get(sheet.source);
    return source ? withSheet(source, sheet) : [];
  });
  const maps = [...sources, ...replaced].flatMap((source) => source.maps?.map((map) => withMap(source, map)) ?? []);
  return [...replaced, ...maps];
}

/** The sources that these sets show, with their skins, parts and maps. */
export function artOfSets(project: Project, sets: AnimationSet[]): Source[] {
  const sources = bakedSources({ ...project, sets });
  return [...sources, ...otherArtOf({ sets, sources })];
}
