/** Sorts the blobs of a bake into the groups that are packed together. */

import { groupedBy } from '../../base/groups.ts';
import { atlasOf, type SetOrSkin, scaleFactorsOf, settingsOf, withSkins } from '../../project/atlases.ts';
import type { AnimationSet, Project, SharedAtlas } from '../../project/schema.ts';
import type { BlobSettings } from './drawings.ts';

/** A set or a skin, at one factor of the set's scale. */
export interface BlobToBake extends SetOrSkin {
  factor: number;
}

/** All that is on an atlas at one factor, or else one blob with pages of its own. */
export interface PageGroup {
  key: string;
  atlas?: SharedAtlas;
  factor: number;
  blobs: BlobToBake[];
}

/** It stays the same when the set or the skin is renamed or reordered. */
export function blobId({ set, skin, factor }: BlobToBake): string {
  return (skin ? `${set.id}/${skin.id}` : set.id) + (factor === 1 ? '' : `@${factor}`);
}

export const blobsOf = (sets: readonly AnimationSet[]): BlobToBake[] =>
  withSkins(sets).flatMap((member) => scaleFactorsOf(member.set).map((factor) => ({ ...member, factor })));

export function blobSettings(project: Pick<Project, 'atlases'>, blob: BlobToBake): BlobSettings {
  const settings = settingsOf(project, blob);
  const { factor } = blob;
  return { ...settings, scale: settings.scale * factor, factor, isShared: Boolean(atlasOf(project, blob)) };
}

export function pageGroupsOf(project: Pick<Project, 'atlases' | 'sets'>): PageGroup[] {
  const keyOf = (blob: BlobToBake) => {
    const atlas = atlasOf(project, blob);
    return JSON.stringify(atlas ? [atlas.id, blob.factor] : [blobId(blob)]);
  };
  return [...groupedBy(blobsOf(project.sets), keyOf)].map(([key, blobs]) => ({
    key,
    atlas: atlasOf(project, blobs[0]),
    factor: blobs[0].factor,
    blobs,
  }));
}
