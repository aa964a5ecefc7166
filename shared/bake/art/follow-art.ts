/** Before a bake: is the art still what the project remembers? */
import { basename } from 'pathe';
import { UserError } from '../../base/errors.ts';
import { totalArea } from '../../base/geometry.ts';
import { plural } from '../../base/wording.ts';
import { checkArtBytes } from '../../image/size-limits.ts';
import type { LoadedArt } from '../../import/load-source.ts';
import { copyOf } from '../../project/edits/lists.ts';
import { filesOf, spriteIdsIn } from '../../project/queries.ts';
import type { Project, Source } from '../../project/schema.ts';
import { applyRevision } from '../../revise/apply.ts';
import { doubtfulMatches, summarizeRevision } from '../../revise/summary.ts';
import type { BakeCache } from './cache.ts';
import { upToDateChecker } from './up-to-date.ts';

export type LoadArt = (source: Source) => Promise<LoadedArt>;

export interface BakeOptions {
  /** Follow rearranged art, if no sprite that a frame shows is in doubt. */
  acceptCertain?: boolean;
  /** Pass the same one to every bake of a project. */
  cache?: BakeCache;
}

export interface FollowedArt {
  project: Project;
  /** A sentence for each source whose rearrangement was accepted. */
  accepted: string[];
}

/**
 * The project as the art of `sources` is now. Repainting, and a file's own timing, are simply followed.
 * Rearranged art is an error, unless it is accepted.
 */
export async function followArt(
  original: Project,
  sources: Source[],
  load: LoadArt,
  { acceptCertain, cache }: Required<BakeOptions>,
): Promise<FollowedArt> {
  const isUpToDate = upToDateChecker(original);
  const followed: FollowedArt = { project: original, accepted: [] };
  cache.keepOnly(original);

  for (const source of sources) {
    const revision = cache.revisionOf(source, await load(source));
    if (isUpToDate(source, revision)) continue;
    const doubtful = doubtfulMatches(revision, spriteIdsIn(original.animations)).length;
    if (revision.needsReview || doubtful > 0) {
      const change = `${basename(source.path)} has been rearranged (${summarizeRevision(revision)})`;
      if (doubtful > 0)
        throw new UserError(`${change}, with ${plural(doubtful, 'sprite')} in doubt; review it in the editor.`);
      if (!acceptCertain) throw new UserError(`${change}; review it in the editor, or bake with --accept-matches.`);
      followed.accepted.push(`${change}, and the project now follows it.`);
    }
    if (followed.project === original) followed.project = copyOf(original);
    applyRevision(followed.project, source.id, revision);
  }
  return followed;
}

/** Loads each file once, however many sets show it. */
export function createArtLoader(load: LoadArt) {
  const loaded = new Map<string, LoadedArt>();
  let bytes = 0;
  const checkHeld = () => checkArtBytes("The project's images", bytes, 'move some of its sets to another project');
  const loadOnce: LoadArt = async (source) => {
    const key = JSON.stringify([source.id, filesOf(source), source.key]); // a skin gives a source other files
    const known = loaded.get(key);
    if (known) return known;
    checkHeld();
    const art = await load(source);
    bytes += 4 * totalArea(art.images);
    checkHeld();
    loaded.set(key, art);
    return art;
  };
  return { loaded, loadOnce, loadImages: async (source: Source) => (await loadOnce(source)).images };
}
