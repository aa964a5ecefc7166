/** Offers to add dropped art as skins, if it looks like them. */

import { Cancelled } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import { nameOfSource } from '../../../shared/import/batch.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { actionsIn } from '../../../shared/import/plan/words.ts';
import { sourcesOf } from '../../../shared/project/queries.ts';
import type { AnimationSet, Source } from '../../../shared/project/schema.ts';
import { artOf } from '../../core/art/art.ts';
import { reviewOf } from '../../core/art/reviews.ts';
import { currentSet, editor, select } from '../../core/document/editor.ts';
import { notify } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';
import { bestCandidate, type Candidate, namesakesOf } from './candidates.ts';
import { applyPlans, hasFit, type PlannedSkin, planByName, skinWith } from './plan.ts';

/** A different outfit overlaps at least this share of the original's pixels. A different character overlaps less. */
const LEAST_OVERLAP = 0.75;

const resembles = ({ overlap }: Candidate) => overlap >= LEAST_OVERLAP;
const namesOf = (files: { path: string }[]) => listed(files.map(({ path }) => basename(path)));

function askAbout(set: AnimationSet, plans: PlannedSkin[]) {
  const files = plans.flatMap((plan) => plan.files);
  const misfits = files.filter(({ misfit }) => misfit);
  const subject = files.length === 1 ? namesOf([files[0].link]) : `${files.length} files`;
  const separate = { label: 'Import as new art', value: 'art' } as const;
  if (!plans.some(hasFit)) {
    const title = `${subject} ${files.length === 1 ? 'is' : 'are'} almost a skin of ${set.name}`;
    return ask(title, misfits.map(({ misfit }) => misfit).join(' '), [separate]);
  }
  const [{ skin }, several] = plans;
  const skins = several ? 'skins' : 'a skin';
  const originals = namesOf(files.filter(({ misfit }) => !misfit).map(({ source }) => source));
  const sentences = [
    `${files.length === 1 ? 'It is' : 'They are'} laid out like ${originals}.`,
    'A skin gets every animation of the set, with the same timing, boxes and markers.',
    ...(misfits.length > 0 ? [`But ${namesOf(misfits.map(({ link }) => link))} will not fit until mended.`] : []),
  ];
  return ask(`${files.length === 1 ? 'Is' : 'Are these'} ${subject} ${skins} of ${set.name}?`, sentences.join(' '), [
    separate,
    { label: skin && !several ? `Add to the skin ${skin.name}` : `Add as ${skins}`, value: 'skin', look: 'primary' },
  ]);
}

/** In a set with a sheet for each action, a file that names another action is that action, however alike its poses. */
function namesNewAction(link: ArtLink, sources: Source[]): boolean {
  const known = sources.flatMap((source) => actionsIn(nameOfSource(source)));
  return known.length > 0 && actionsIn(nameOfSource(link)).some((action) => !known.includes(action));
}

/** The sheet of the set that the art may replace in a skin, if there is one. */
async function candidateFor(set: AnimationSet, link: ArtLink, size: Source['size']): Promise<Candidate | undefined> {
  const sources = sourcesOf(editor().project, set).filter((source) => artOf(source)?.images && !reviewOf(source.id));
  const namesakes = namesakesOf(link, sources);
  if (namesakes.length === 0 && namesNewAction(link, sources)) return undefined;
  const likely = sources.filter((source) => namesakes.includes(source) || source.size.join() === size.join());
  const best = likely.length > 0 ? await bestCandidate(set, link, likely, namesakes) : undefined;
  return best && (best.isNamesake || resembles(best)) ? best : undefined;
}

/**
 * Asks one question about all of a drop that looks like skins of the current set, and adds them. Returns the links that
 * belong to skins, and so must not be imported.
 */
export async function offerSkins(dropped: { link: ArtLink; size: Source['size'] }[]): Promise<ArtLink[]> {
  const set = currentSet();
  if (!set) return [];
  const [owned, candidates]: [ArtLink[], Candidate[]] = [[], []];
  for (const { link, size } of dropped) {
    const owner = skinWith(set, link);
    if (owner) {
      select({ skinId: owner.id });
      notify(`${basename(link.path)} is the skin "${owner.name}" already.`);
      owned.push(link);
      continue;
    }
    const candidate = await candidateFor(set, link, size);
    if (candidate) candidates.push(candidate);
  }
  // A name alone does not make a skin. It only brings a file into one that exists, or that another file resembles.
  const plans = planByName(set, candidates).filter(({ skin, files }) => skin || files.some(resembles));
  const answer = plans.length > 0 ? await askAbout(set, plans) : 'art';
  if (!answer) throw new Cancelled();
  if (answer === 'art') return owned;
  applyPlans(set, plans);
  return [...owned, ...plans.flatMap(({ files }) => files.map(({ link }) => link))];
}
