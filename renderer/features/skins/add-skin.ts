/** Makes skins from files that the artist chooses. */

import { UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { plural } from '../../../shared/base/wording.ts';
import { isUnityMetaPath } from '../../../shared/import/art-kind.ts';
import { importBatch } from '../../../shared/import/batch.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { findById, sourcesOf } from '../../../shared/project/queries.ts';
import type { AnimationSet, Skin } from '../../../shared/project/schema.ts';
import { loadArt } from '../../core/art/art.ts';
import { compareChangedSources, requireReviewed } from '../../core/art/reviews.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { artFiles } from '../../core/worker/client.ts';
import { notifyProblems } from '../../ui/notices.ts';
import { bestCandidate, type Candidate, namesakesOf } from './candidates.ts';
import { applyPlans, hasFit, nameFor, type PlannedSkin, planByName, skinWith } from './plan.ts';

function askForFiles(skinId: string | undefined, sourceId: string | undefined): Promise<string[]> {
  const set = currentSet();
  const skin = findById(set?.skins ?? [], skinId);
  const lost = skin?.sheets.find(({ source }) => source === sourceId);
  const near = (lost ?? skin?.sheets[0] ?? (set && sourcesOf(editor().project, set)[0]))?.path;
  const title = lost ? `Locate ${basename(lost.path)}` : skin ? `Choose files for the skin ${skin.name}` : 'Add a skin';
  return host.pickFiles('art', { title, near });
}

/** Files for different sheets make one skin, whatever they are called. Otherwise their names part them. */
function planChosen(set: AnimationSet, candidates: Candidate[], skin: Skin | undefined): PlannedSkin[] {
  const plans = planByName(set, candidates);
  if (new Set(candidates.map(({ source }) => source)).size < candidates.length) {
    return skin ? plans.with(0, { ...plans[0], skin }) : plans;
  }
  return candidates.length > 0 ? [{ name: nameFor(candidates[0]), skin, files: candidates }] : [];
}

/**
 * Asks for files, and gives them to the skin `skinId`, or to new skins. With `sourceId`, it asks where that sheet of the
 * skin is.
 */
export async function chooseSkinFiles(skinId?: string, sourceId?: string): Promise<void> {
  const paths = await askForFiles(skinId, sourceId);
  await compareChangedSources();
  const set = currentSet();
  if (paths.length === 0 || !set) return;
  const skin = findById(set.skins, skinId);
  const sources = sourcesOf(editor().project, set);
  if (sources.length === 0)
    throw new UserError(`The set "${set.name}" shows no art yet, so a skin has none to replace.`);
  for (const source of sources) requireReviewed(source);

  const candidates: Candidate[] = [];
  const take = async (link: ArtLink) => {
    const [file, owner] = [basename(link.path), skinWith(set, link)];
    if (owner && !skin) throw new UserError(`${file} is the skin "${owner.name}" already.`);
    if (sources.some(({ path }) => path === link.path))
      throw new UserError(`${file} is the set's own art; choose a repainted copy of it.`);
    const { files } = await loadArt(link);
    const named = namesakesOf(link, sources);
    const meant = named.length === 0 && paths.length === 1 ? sources.filter(({ id }) => id === sourceId) : named;
    const best = await bestCandidate(set, link, sources, meant);
    if (best.misfit && !best.isNamesake) throw new UserError(best.misfit);
    candidates.push(best);
    return files;
  };
  const areSheets = () => sources.every(({ sequence }) => sequence.length === 0);
  // A skin is read as the set's own art is, with or without Unity's slicing.
  const usesMetas = sources.some(({ path }) => isUnityMetaPath(path));
  const found = (await host.surveyArt({ paths })).filter(({ gives }) => usesMetas || !gives);
  const notes = await importBatch(found, take, areSheets, artFiles);

  const plans = planChosen(set, candidates, skin).filter(hasFit);
  if (plans.length > 0) applyPlans(set, plans);
  const problems = [
    ...notes.filter(({ isProblem }) => isProblem).map(({ text }) => text),
    ...candidates.flatMap(({ misfit }) => misfit ?? []),
  ];
  notifyProblems(`${plural(problems.length, 'file')} could not be used for a skin.`, problems);
}
