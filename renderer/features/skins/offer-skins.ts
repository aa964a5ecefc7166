/** Offers to add dropped art as skins, if it looks like them. */

import { Cancelled } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { sourcesOf } from '../../../shared/project/queries.ts';
import type { AnimationSet } from '../../../shared/project/schema.ts';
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

/** Collects the files of one drop, so that a skin's files are judged together. */
export class SkinOffer {
  /** Names count only for art from before the drop, since a pack's own files often have each other's words. */
  readonly #earlierIds = new Set(editor().project.sources.map(({ id }) => id));
  readonly #candidates: Candidate[] = [];

  /** Returns true if the art may belong to a skin, and so must not be imported yet. */
  async holdsBack(link: ArtLink, [first]: ImageBitmap[]): Promise<boolean> {
    const set = currentSet();
    if (!set) return false;
    const owner = skinWith(set, link);
    if (owner) {
      select({ skinId: owner.id });
      notify(`${basename(link.path)} is the skin "${owner.name}" already.`);
      return true;
    }
    const sources = sourcesOf(editor().project, set).filter((source) => artOf(source)?.images && !reviewOf(source.id));
    const namesakes = namesakesOf(link, sources).filter(({ id }) => this.#earlierIds.has(id));
    const likely = sources.filter(
      (source) => namesakes.includes(source) || source.size.join() === [first.width, first.height].join(),
    );
    const best = likely.length > 0 && (await bestCandidate(set, link, likely, namesakes));
    if (!best || !(best.isNamesake || resembles(best))) return false;
    this.#candidates.push(best);
    return true;
  }

  /** Asks about what was held back, and adds the skins. Returns the art that is to be imported after all. */
  async settle(): Promise<ArtLink[]> {
    const set = currentSet();
    if (!set) return [];
    // A name alone does not make a skin. It only brings a file into one that exists, or that another file resembles.
    const plans = planByName(set, this.#candidates).filter(({ skin, files }) => skin || files.some(resembles));
    const answer = plans.length > 0 ? await askAbout(set, plans) : 'art';
    if (!answer) throw new Cancelled();
    if (answer === 'skin') applyPlans(set, plans);
    const taken = answer === 'skin' ? plans.flatMap(({ files }) => files) : [];
    return this.#candidates.filter((each) => !taken.includes(each)).map(({ link }) => link);
  }
}
