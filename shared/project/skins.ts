/** Questions about a set's skins. */
import type { AnimationSet, Project, Skin, Source } from './schema.ts';

export type SkinSheet = Skin['sheets'][number];

/** A copy of the source that reads a skin's files instead of its own. It keeps its sprites and its choice of layers. */
export function withSheet(source: Source, { path, sequence, leftOut, key }: Omit<SkinSheet, 'source'>): Source {
  return { ...source, pages: undefined, path, sequence, leftOut, key: key === null ? undefined : (key ?? source.key) };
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

/** Every source that a skin of any set replaces, with that skin's files. */
export function allSkinnedSources({ sets, sources }: Pick<Project, 'sets' | 'sources'>): Source[] {
  return sets
    .flatMap((set) => set.skins)
    .flatMap((skin) => sources.flatMap((source) => skinnedSource(source, skin) ?? []));
}
