/** Loads the art for a bake or an export, and updates the project to match any changes in it. */

import { UserError } from '../../base/errors.ts';
import { totalArea } from '../../base/geometry.ts';
import { basename } from '../../base/path.ts';
import { frameNumbers, plural, quoted } from '../../base/wording.ts';
import { checkArtBytes } from '../../image/size-limits.ts';
import { artKey } from '../../import/art-key.ts';
import type { LoadedArt } from '../../import/load-source.ts';
import { copyOf } from '../../project/edits/lists.ts';
import { linkedFiles, usedSpriteIds } from '../../project/queries.ts';
import type { Project, Source } from '../../project/schema.ts';
import { applyRevision } from '../../revise/apply.ts';
import { insertNewDrawings } from '../../revise/follow/new-drawings.ts';
import { describeChange, doubtfulMatches, summarizeRevision } from '../../revise/summary.ts';
import { differencesFromFile, isUnrecorded, subjectsOf } from '../../revise/unrecorded.ts';
import type { BakeCache } from './cache.ts';
import { upToDateChecker } from './up-to-date.ts';

export type LoadArt = (source: Source) => Promise<LoadedArt>;

export const PREFERENCES = ['project', 'file'] as const;

export interface BakeOptions {
  /** Accepts rearranged art, provided that every sprite that a frame shows has a certain match. */
  acceptCertain?: boolean;
  /** Whose pivots, boxes and markers are right, where a project with no record of its file differs from it. */
  prefer?: (typeof PREFERENCES)[number];
  /** Pass the same one to every bake of a project. */
  cache?: BakeCache;
}

export interface FollowedArt {
  project: Project;
  /** A sentence for each change that an option allowed, and that the project should be saved with. */
  accepted: string[];
}

/**
 * Returns the project updated to match the current art of `sources`, without changing `original`. Repainted art, and
 * changes to a file's own timing, are always accepted. Rearranged art throws a `UserError` unless `acceptCertain`
 * allows it.
 */
export async function followArt(
  original: Project,
  sources: Source[],
  load: LoadArt,
  { acceptCertain, prefer, cache }: BakeOptions & { cache: BakeCache },
): Promise<FollowedArt> {
  const isUpToDate = upToDateChecker(original);
  const followed: FollowedArt = { project: original, accepted: [] };

  for (const source of sources) {
    const revision = cache.revisionOf(source, await load(source));
    if (isUpToDate(source, revision)) continue;
    const doubtful = doubtfulMatches(revision, usedSpriteIds(original)).length;
    if (revision.needsReview || doubtful > 0) {
      const change = `${describeChange(source.path, revision)} (${summarizeRevision({ ...revision, scale: undefined })})`;
      if (doubtful > 0)
        throw new UserError(`${change}, with ${plural(doubtful, 'sprite')} in doubt; review it in the editor.`);
      if (!acceptCertain) throw new UserError(`${change}; review it in the editor, or bake with --accept-matches.`);
      followed.accepted.push(`${change}, and the project now follows it.`);
    }
    if (followed.project === original) followed.project = copyOf(original);
    applyRevision(followed.project, source.id, revision);
    for (const { name, indices } of revision.needsReview
      ? insertNewDrawings(followed.project, source.id, revision)
      : [])
      followed.accepted.push(`${quoted(name)} has gained ${frameNumbers(indices)}.`);
    const differences = isUnrecorded(source, revision) ? differencesFromFile(followed.project, source.id) : [];
    if (differences.length === 0) continue;
    const difference = `${basename(source.path)} differs from the project in ${subjectsOf(differences)}`;
    if (!prefer) {
      throw new UserError(
        `${difference}, and the project is too old to say which changed; review it in the editor, or bake once with "--prefer project" or "--prefer file".`,
      );
    }
    if (prefer === 'file') for (const { take } of differences) take();
    followed.accepted.push(`${difference}, and the ${prefer}'s values were chosen.`);
  }
  return followed;
}

/**
 * Wraps `load` so that each file is loaded once, however many sets show it. It throws a `UserError` if the loaded art
 * grows too large.
 */
export function createArtLoader(load: LoadArt) {
  const loaded = new Map<string, LoadedArt>();
  let bytes = 0;
  const checkTotalSize = () =>
    checkArtBytes('The images that are needed at once', bytes, 'split the largest set or atlas, or take fewer sets');
  const loadOnce: LoadArt = async (source) => {
    const key = JSON.stringify([source.id, artKey(source)]); // a skin gives a source other files
    const known = loaded.get(key);
    if (known) return known;
    checkTotalSize();
    const art = await load(source);
    bytes += 4 * totalArea(art.images);
    checkTotalSize();
    loaded.set(key, art);
    return art;
  };
  /** Lists the files that the project links, and those that loading them has read, such as an atlas's pages. */
  const artFilesOf = (project: Project) => [
    ...new Set([...linkedFiles(project), ...[...loaded.values()].flatMap(({ files }) => files)]),
  ];
  /** A sentence for each sheet or skin that has been loaded, and whose colour key the artist should check. */
  const keyDoubts = () => {
    const doubts = new Set([...loaded.values()].flatMap(({ keyDoubt }) => keyDoubt ?? []));
    return [...doubts].map((doubt) => `${doubt} To settle that, slice the sheet or add the skin again in the editor.`);
  };
  return { keyDoubts, artFilesOf, loadOnce, loadImages: async (source: Source) => (await loadOnce(source)).images };
}
