/** Reads files that the artist has chosen for the current set. */

import { UserError } from '../../../shared/base/errors.ts';
import { plural } from '../../../shared/base/wording.ts';
import { isUnityMetaPath } from '../../../shared/import/art-kind.ts';
import { importBatch } from '../../../shared/import/batch.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { sourcesOf } from '../../../shared/project/queries.ts';
import { loadArt } from '../../core/art/art.ts';
import { compareChangedSources, requireReviewed } from '../../core/art/reviews.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { artFiles } from '../../core/worker/client.ts';
import { notifyProblems } from '../../ui/notices.ts';
import { offerAs } from './offer.ts';
import type { DroppedArt, Role } from './role.ts';

function currentSources() {
  const set = currentSet();
  return set ? sourcesOf(editor().project, set) : [];
}

/** Calls `take` for each file or sequence, grouped as the set's own art is. Returns why any could not be taken. */
export async function takeChosen(paths: string[], take: (link: ArtLink) => Promise<string[]>): Promise<string[]> {
  if (paths.length === 0) return [];
  await compareChangedSources();
  const sources = currentSources();
  if (sources.length === 0) throw new UserError('The set shows no art yet, so these files have none to go with.');
  for (const source of sources) requireReviewed(source);
  const areSheets = () => sources.every(({ sequence }) => sequence.length === 0);
  const usesMetas = sources.some(({ path }) => isUnityMetaPath(path));
  const found = (await host.surveyArt({ paths })).filter(({ gives }) => usesMetas || !gives);
  const notes = await importBatch(found, take, areSheets, artFiles);
  return notes.filter(({ isProblem }) => isProblem).map(({ text }) => text);
}

/** Asks for files, and shows them on the screen in one role. */
export async function chooseFilesAs(role: Role, title: string): Promise<void> {
  const paths = await host.pickFiles('art', { title, near: currentSources()[0]?.path });
  const chosen: DroppedArt[] = [];
  const problems = await takeChosen(paths, async (link) => {
    const { images, files } = await loadArt(link);
    chosen.push({ link, files, size: [images[0].width, images[0].height] });
    return files;
  });
  notifyProblems(`${plural(problems.length, 'file')} could not be read.`, problems);
  if (chosen.length > 0) await offerAs(role, chosen);
}
