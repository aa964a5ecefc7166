/** Before a bake: makes sure that every sprite still names the drawing that the artist animated. */

import { produce } from 'immer';
import { basename } from 'pathe';
import type { Art } from '../import/art.ts';
import type { LoadedArt } from '../import/load-source.ts';
import { bakedSources, linkedFiles, spriteIdsIn } from '../project/queries.ts';
import type { Project, Source } from '../project/schema.ts';
import { plural, UserError } from '../project/user-error.ts';
import { applyRevision } from '../revise/apply.ts';
import { compareArt } from '../revise/compare.ts';
import { doubtfulMatches, summarizeRevision } from '../revise/summary.ts';
import { type Bake, bakeProject } from './bake.ts';

interface FollowedArt {
  project: Project;
  /** A sentence for each source whose rearrangement was accepted. */
  accepted: string[];
}

/**
 * The project as its art is now. Repainting, and a file's own timing, are simply followed. Rearranged art is an
 * error, unless `acceptCertain` is set and no sprite that a set shows is in doubt.
 */
async function followArt(
  original: Project,
  load: (source: Source) => Promise<Art>,
  acceptCertain: boolean,
): Promise<FollowedArt> {
  const usedIds = [...spriteIdsIn(original.animations)];
  const followed: FollowedArt = { project: original, accepted: [] };

  for (const source of bakedSources(original)) {
    const revision = compareArt(source, await load(source), { usedIds });
    if (revision.needsReview) {
      const change = `${basename(source.path)} has been rearranged (${summarizeRevision(revision)})`;
      const doubtful = doubtfulMatches(revision, usedIds).length;
      if (doubtful > 0)
        throw new UserError(`${change}, with ${plural(doubtful, 'sprite')} in doubt; review it in the editor.`);
      if (!acceptCertain) throw new UserError(`${change}; review it in the editor, or bake with --accept-matches.`);
      followed.accepted.push(`${change}, and the project now follows it.`);
    }
    followed.project = produce(followed.project, (draft) => applyRevision(draft, source.id, revision));
  }
  return followed;
}

/** A whole bake, as the editor and the command line both do it. `artFiles` is all that its output must not replace. */
export async function bakeFromArt(
  original: Project,
  load: (source: Source) => Promise<LoadedArt>,
  acceptCertain = false,
): Promise<Bake & FollowedArt & { artFiles: string[] }> {
  const loaded = new Map<string, LoadedArt>();
  const loadOnce = async (source: Source) => {
    const key = `${source.id} ${source.path}`; // a skin gives a source another path
    const art = loaded.get(key) ?? (await load(source));
    loaded.set(key, art);
    return art;
  };
  const followed = await followArt(original, loadOnce, acceptCertain);
  const bake = await bakeProject(followed.project, async (source) => (await loadOnce(source)).images);
  const pages = [...loaded.values()].flatMap(({ files }) => files);
  return { ...bake, ...followed, artFiles: [...linkedFiles(original), ...pages] };
}
