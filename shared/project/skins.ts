/** Questions about a set's skins. */
import type { AnimationSet, Skin, Source } from './schema.ts';

export type SkinSheet = Skin['sheets'][number];

/**
 * A copy of the source that reads a sheet's files instead of its own, and has that sheet's maps. It keeps its sprites,
 * and its choice of layers unless the sheet makes one.
 */
export function withSheet(source: Source, sheet: Omit<SkinSheet, 'source'>): Source {
  const { path, sequence, leftOut, key, layers, onlyLayers, maps } = sheet;
  return {
    ...source,
    pages: undefined,
    path,
    sequence,
    leftOut,
    key: key === null ? undefined : (key ?? source.key),
    ...((layers || onlyLayers) && { layers: layers ?? [], onlyLayers }),
    maps,
  };
}

export const sheetFor = (source: Source, skin: Skin | undefined): SkinSheet | undefined =>
  skin?.sheets.find((each) => each.source === source.id);

/** The source as a skin replaces it, or undefined if the skin does not replace it. */
export function skinnedSource(source: Source, skin: Skin | undefined): Source | undefined {
  const sheet = sheetFor(source, skin);
  return sheet && withSheet(source, sheet);
}

/** What a set is called in its baked files. */
export const bakedName = (set: AnimationSet, skin?: Skin) => (skin ? `${set.name}-${skin.name}` : set.name);
