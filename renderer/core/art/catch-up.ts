/** Reads and compares art ahead of work that needs its pixels, whether or not it has been shown. */

import { Cancelled } from '../../../shared/base/errors.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { spriteIdsIn, spritesById } from '../../../shared/project/queries.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { editor } from '../document/editor.ts';
import { inSteps } from '../worker/jobs.ts';
import { forgetArt, isTried, loadArt, reportProblem } from './art.ts';
import { compareChangedSources, requireReviewed } from './reviews.ts';
import { staleAmong } from './watch-art.ts';

/** The error of each link that cannot be read. */
type Failures = Map<ArtLink, unknown>;

async function readInTurn(links: ArtLink[]): Promise<Failures> {
  const { generation } = editor();
  const failures: Failures = new Map();
  let unfinished: ArtLink | undefined;
  try {
    await inSteps('Reading the art', links, async (link) => {
      unfinished = isTried(link) ? undefined : link;
      await loadArt(link).catch((error) => {
        if (error instanceof Cancelled) throw error;
        failures.set(link, error);
      });
      if (editor().generation !== generation) throw new Cancelled();
      if (unfinished && failures.has(link)) reportProblem(link, failures.get(link));
      await compareChangedSources();
    });
  } catch (error) {
    // Cancelling is no fault of the art that was in hand, so that is left as if it had not been reached.
    if (unfinished && editor().generation === generation) forgetArt(unfinished);
    throw error;
  }
  return failures;
}

/** Reads those that have never been tried. Throws `Cancelled` if the artist cancels, or opens another document. */
export async function readUntried(links: ArtLink[]): Promise<undefined> {
  const untried = links.filter((link) => !isTried(link));
  if (untried.length > 0) await readInTurn(untried);
}

/** For work on the pixels of animations whose art may still be on its way. Throws a `UserError` if any awaits review. */
export async function readArtOf(animations: Animation[]): Promise<void> {
  const sprites = spritesById(editor().project);
  const sources = [...new Set([...spriteIdsIn(animations)].flatMap((id) => sprites.get(id)?.source ?? []))];
  await readUntried(sources);
  await compareChangedSources();
  for (const source of sources) requireReviewed(source);
}

/** Also reads those that have changed or failed, without waiting for the watcher. */
export async function catchUpWithArt(links: ArtLink[]): Promise<Failures> {
  const { generation } = editor();
  const stale = await staleAmong(links);
  if (editor().generation !== generation) throw new Cancelled();
  return readInTurn(stale);
}
