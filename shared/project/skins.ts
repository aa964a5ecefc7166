/** Questions about a set's skins. */
import type { AnimationSet, Project, Skin, Source } from './schema.ts';

export type SkinSheet = Skin['sheets'][number];

/** The source with the sheet's files in place of its own. It keeps its sprites and its choice of layers. */
export function withSheet(source: Source, { path, sequence, key }: Omit<SkinSheet, 'source'>): Source {
  return { ...source, path, sequence, key: key === null ? undefined : (key ?? source.key) };
}

/** What a skin puts in a source's place. Undefined if it leaves that source alone. */
export function skinnedSource(source: Source, skin: Skin | undefined): Source | undefined {
  const sheet = skin?.sheets.find((each) => each.source === source.id);
  return sheet && withSheet(source, sheet);
}

/** What a set is called in its baked files. */
export const bakedName = (set: AnimationSet, skin?: Skin) => (skin ? `${set.name}-${skin.name}` : set.name);

/** Of every skin of every set. */
export function allSkinnedSources({ sets, sources }: Pick<Project, 'sets' | 'sources'>): Source[] {
  return sets
    .flatMap((set) => set.skins)
    .flatMap((skin) => sources.flatMap((source) => skinnedSource(source, skin) ?? []));
}
