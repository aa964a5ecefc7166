/** Compares each source with its art whenever either changes. Repaints are applied; rearranged art awaits review. */

import { create } from 'zustand';
import { Cancelled, UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { createDebouncer, createQueue } from '../../../shared/base/scheduling.ts';
import { artKey } from '../../../shared/import/art-key.ts';
import { findById, getById, usedSpriteIds } from '../../../shared/project/queries.ts';
import type { Project, Source } from '../../../shared/project/schema.ts';
import { applyRevision } from '../../../shared/revise/apply.ts';
import type { CompareOptions } from '../../../shared/revise/compare.ts';
import type { Choice, Revision } from '../../../shared/revise/revision.ts';
import { describeChange } from '../../../shared/revise/summary.ts';
import { leavesDifferences } from '../../../shared/revise/unrecorded.ts';
import { adoptPicture } from '../../ui/canvas/pictures.ts';
import { isDragging } from '../../ui/drag.ts';
import { attempt } from '../../ui/notices.ts';
import { amend, edit, editor, gesturesEnded, useEditor } from '../document/editor.ts';
import { isArtistBusy } from '../view/busy.ts';
import { setView, view } from '../view/view.ts';
import { pixels } from '../worker/client.ts';
import { asJob } from '../worker/jobs.ts';
import { artOf, reportProblem, useArt } from './art.ts';
import { artVersionOf, cutOf, fittedOf, keepFitted, type Pictures, picturesOf, placesOf } from './fitted.ts';

export interface Review {
  sourceId: string;
  revision: Revision;
  /** The colour key that the new art was compared under. */
  key: Source['key'];
  /** The new art, as it was compared. Its files may have changed again. */
  pictures: Pictures;
  /** The `subjectOf` the source that was compared. */
  subject: string;
}

/** A review holds only while the source has the same files and sprites. */
const subjectOf = (source: Source) => artKey(source) + cutOf(source);

export const useReviews = create<{ reviews: Review[] }>(() => ({ reviews: [] }));

export function reviewOf(sourceId: string | undefined, { reviews } = useReviews.getState()): Review | undefined {
  return reviews.find((review) => review.sourceId === sourceId);
}

/** For work that reads a file's pixels through the sprites. Throws a `UserError` if they await review. */
export function requireReviewed({ id, path }: Source): void {
  const review = reviewOf(id);
  if (review) throw new UserError(`${describeChange(path, review.revision)}; review it first.`);
}

function setReview(sourceId: string, review: Review | undefined): void {
  const { reviews } = useReviews.getState();
  if (review || reviewOf(sourceId)) {
    useReviews.setState({ reviews: [...reviews.filter((other) => other.sourceId !== sourceId), review ?? []].flat() });
  }
  if (!review && view().reviewedSourceId === sourceId) setView({ reviewedSourceId: undefined });
}

const states = new WeakMap<Source, { animations: Project['animations']; version: string; state: string }>();

/** A text that changes whenever the comparison could. It leaves out pivots, so dragging one starts no comparison. */
function stateOf(source: Source): string {
  const [{ animations }, version, last] = [editor().project, artVersionOf(source), states.get(source)];
  if (last?.animations === animations && last.version === version) return last.state;
  const origins = animations
    .filter(({ origin }) => origin?.source === source.id)
    .map(({ origin, frames }) => [origin, [...new Set(frames.map((frame) => JSON.stringify(frame.origin)))].sort()]);
  const state = JSON.stringify([version, source.size, origins]) + cutOf(source);
  states.set(source, { animations, version, state });
  return state;
}

interface Known {
  /** The `stateOf` the source when it was last compared. */
  state: string;
  /** The checksum of the art that the artist was last asked to review. */
  askedAbout?: string;
  /** The source as the saved project has it, before any repaint was applied. */
  baseline?: Source;
}

let known = new Map<string, Known>();

/** Call this once the project file holds the repaints that have been applied. */
export function forgetBaselines(): void {
  for (const each of known.values()) each.baseline = undefined;
}

const hashesOf = ({ sprites }: Source) => sprites.map(({ hash }) => hash).join();

/** A slicing that the artist chose for the changed sheet, in place of the detected one. */
export interface Recutting extends Pick<CompareOptions, 'slicing' | 'cells'> {
  key: Source['key'];
  size: Source['size'];
}

/**
 * Two repaints in a row can add up to a swap. So a repaint is also compared with the saved source, as a bake would do.
 */
async function findRevision(source: Source, usedIds: string[], baseline: Source, own?: Recutting) {
  const asSaved = { ...source, sprites: baseline.sprites };
  if (own) return pixels.compare({ ...asSaved, key: own.key }, { usedIds, slicing: own.slicing, cells: own.cells });
  const revision = await pixels.compare(source, { usedIds });
  if (revision?.needsReview || hashesOf(baseline) === hashesOf(source)) return revision;
  const sinceSaved = await pixels.compare(asSaved, { usedIds });
  return sinceSaved?.needsReview ? sinceSaved : revision;
}

/** Applies a repaint, or opens a review. It does nothing if the source or its art changes during the comparison. */
export async function compareSource(source: Source, own?: Recutting): Promise<void> {
  const { generation, project } = editor();
  const state = stateOf(source);
  const checksum = artOf(source)?.checksum;
  const compared = own ? { ...source, key: own.key, slicing: own.slicing, size: own.size } : source;
  const pictures = picturesOf(compared);
  const last = known.get(source.id);
  const isSameCut =
    last?.baseline && placesOf(last.baseline) === placesOf(source) && artKey(last.baseline) === artKey(source);
  const baseline = isSameCut && last.baseline ? last.baseline : source;
  const before = { ...last, baseline };
  const used = usedSpriteIds(project);
  const usedIds = source.sprites.map(({ id }) => id).filter((id) => used.has(id));
  const { revision, mustAsk, likeness } = await asJob(`Comparing ${basename(source.path)}`, async () => {
    const revision = await findRevision(source, usedIds, baseline, own);
    const mustAsk =
      revision && (own || (revision.needsReview && usedIds.length > 0) || leavesDifferences(project, source, revision));
    const hasOldImages = fittedOf(source)?.version !== undefined;
    const likeness =
      mustAsk && !hasOldImages ? await pixels.likeness({ ...compared, size: source.size }, revision) : undefined;
    return { revision, mustAsk, likeness };
  }).catch((error) => {
    if (editor().generation !== generation) throw new Cancelled();
    // A sheet with nothing to show says why. Reading it again then compares it again.
    if (!fittedOf(source)) reportProblem(source, error);
    else if (!(error instanceof Cancelled)) known.set(source.id, { ...before, state }); // it would only fail again
    throw error;
  });

  if (revision && !mustAsk) await gesturesEnded();
  const current = findById(editor().project.sources, source.id);
  if (editor().generation !== generation || !current || stateOf(current) !== state) return;
  if (revision && mustAsk) {
    if (likeness) keepFitted(source, { images: likeness.map(adoptPicture) });
    setReview(source.id, { sourceId: source.id, revision, key: compared.key, pictures, subject: subjectOf(source) });
    known.set(source.id, { ...before, state, askedAbout: checksum });
    if (own || (before.askedAbout !== checksum && !isArtistBusy())) setView({ reviewedSourceId: source.id });
  } else {
    if (revision) amend((draft) => applyRevision(draft, source.id, revision));
    setReview(source.id, undefined);
    const amended = findById(editor().project.sources, source.id) ?? source;
    keepFitted(amended, pictures, source);
    known.set(source.id, { ...before, state: stateOf(amended) });
  }
}

/** Applies a review to a draft. `choices` override the matches that were found. */
export function applyReview(project: Project, { sourceId, revision, key }: Review, choices: Choice[]): void {
  getById(project.sources, sourceId).key = key;
  applyRevision(project, sourceId, revision, choices);
}

/** Applies a review, and then the edit `next`, as one undo step. */
export function acceptReview(review: Review, choices: Choice[], next?: (project: Project) => void): void {
  edit('accept changed art', (project) => {
    applyReview(project, review, choices);
    next?.(project);
  });
  keepFitted(getById(editor().project.sources, review.sourceId), review.pictures);
  forgetBaselines();
  setReview(review.sourceId, undefined);
}

const isComparable = (source: Source) => source.sprites.length > 0 && artOf(source)?.images && !artOf(source)?.problem;

const inTurn = createQueue();

/** Resolves once every source whose art is read has been compared with it. The current one is first, since it is waiting to show. */
export function compareChangedSources(): Promise<void> {
  return inTurn(async () => {
    const { project, selection } = editor();
    for (const id of new Set([selection.sourceId, ...project.sources.map(({ id }) => id)])) {
      const source = findById(editor().project.sources, id);
      if (source && isComparable(source) && known.get(source.id)?.state !== stateOf(source))
        await attempt(() => compareSource(source));
    }
  });
}

const SETTLE_MS = 60;

export function keepSourcesCompared(): void {
  const { scheduleIn } = createDebouncer(compareChangedSources, SETTLE_MS);
  const isWaitingToShow = (source: Source) => isComparable(source) && !fittedOf(source);
  const compareSoon = () => scheduleIn(editor().project.sources.some(isWaitingToShow) ? 0 : SETTLE_MS);
  useArt.subscribe((now, before) => now.byKey !== before.byKey && compareSoon());
  useEditor.subscribe(({ generation, past, project }, before) => {
    if (generation !== before.generation) {
      known = new Map();
      useReviews.setState({ reviews: [] });
      setView({ reviewedSourceId: undefined });
    }
    for (const [id, each] of project.sources === before.project.sources ? [] : known) {
      const [source, review] = [findById(project.sources, id), reviewOf(id)];
      if (source && (!review || review.subject === subjectOf(source))) continue;
      each.state = ''; // so that it is compared again if undo or redo brings it back
      setReview(id, undefined);
    }
    if (past !== before.past || (project !== before.project && !isDragging())) compareSoon();
  });
}
