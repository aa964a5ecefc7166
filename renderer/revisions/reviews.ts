/** Compares each source with its art whenever either changes. A repaint is followed; a rearrangement awaits review. */
import { basename } from 'pathe';
import { create } from 'zustand';
import { findById, getById, spriteIdsIn } from '../../shared/project/queries.ts';
import type { AutoSlicing, Source } from '../../shared/project/schema.ts';
import { applyRevision } from '../../shared/revise/apply.ts';
import type { Revision } from '../../shared/revise/revision.ts';
import { artOf, holdImages, useArt } from '../state/art.ts';
import { amend, edit, editor, useEditor } from '../state/editor.ts';
import { attempt } from '../state/notices.ts';
import { setView } from '../state/view.ts';
import { isDragging } from '../ui/drag.ts';
import { isDialogOpen, isTextField } from '../ui/focus.ts';
import { asJob, pixels } from '../worker/client.ts';

export interface Review {
  sourceId: string;
  revision: Revision;
}

export const useReviews = create<{ reviews: Review[] }>(() => ({ reviews: [] }));

export function reviewOf(sourceId: string | undefined, { reviews } = useReviews.getState()): Review | undefined {
  return reviews.find((review) => review.sourceId === sourceId);
}

function setReview(sourceId: string, review: Review | undefined): void {
  const { reviews } = useReviews.getState();
  if (review || reviewOf(sourceId)) {
    useReviews.setState({ reviews: [...reviews.filter((other) => other.sourceId !== sourceId), review ?? []].flat() });
  }
}

/** All that a comparison depends on. Pivots are not in it, so dragging one compares nothing. */
function stateOf(source: Source): string {
  const { animations } = editor().project;
  const sprites = source.sprites.map(({ id, image, x, y, width, height, hash, ink }) => [
    id,
    image,
    x,
    y,
    width,
    height,
    hash,
    ink,
  ]);
  const origins = animations
    .filter(({ origin }) => origin?.source === source.id)
    .map(({ origin, frames }) => [origin, [...new Set(frames.map((frame) => JSON.stringify(frame.origin)))].sort()]);
  return JSON.stringify([artOf(source)?.checksum, source.key, source.layers, source.size, sprites, origins]);
}

/** By source: what was last compared, the art that was last put to the artist, and the pictures that last fitted. */
let known = new Map<string, { state: string; askedAbout?: string; fittingImages?: ImageBitmap[] }>();

/** `slicing` is the artist's own for the new sheet. Does nothing if the source or its art change meanwhile. */
export async function compareSource(source: Source, slicing?: AutoSlicing): Promise<void> {
  const { generation, project } = editor();
  const state = stateOf(source);
  const { images, checksum } = artOf(source) ?? {};
  const before = known.get(source.id);
  known.set(source.id, { ...before, state });
  const usedIds = [...spriteIdsIn(project.animations)];
  const revision = await asJob(`Comparing ${basename(source.path)}`, () => pixels.compare(source, usedIds, slicing));

  const current = findById(editor().project.sources, source.id);
  if (editor().generation !== generation || !current || stateOf(current) !== state) return;
  const isUsed = source.sprites.some(({ id }) => usedIds.includes(id));
  if (slicing || (revision.needsReview && isUsed)) {
    setReview(source.id, { sourceId: source.id, revision });
    holdImages(source, before?.fittingImages);
    known.set(source.id, { ...before, state, askedAbout: checksum });
    const isBusy = isDialogOpen() || isDragging() || isTextField(document.activeElement);
    if (slicing || (before?.askedAbout !== checksum && !isBusy)) setView({ reviewedSourceId: source.id });
  } else if (amend((draft) => applyRevision(draft, source.id, revision))) {
    setReview(source.id, undefined);
    holdImages(source, undefined);
    const amended = findById(editor().project.sources, source.id) ?? source;
    // After a review, the pictures from before it are kept for if it is undone.
    const fittingImages = before?.askedAbout === checksum ? before?.fittingImages : images;
    known.set(source.id, { ...before, state: stateOf(amended), fittingImages });
  } else {
    known.set(source.id, { ...before, state: '' }); // a drag is under way; its end brings another look
  }
}

/** One undo step. `choices` overrule the matches. */
export function acceptReview({ sourceId, revision }: Review, choices: Parameters<typeof applyRevision>[3]): void {
  edit('accept changed art', (project) => applyRevision(project, sourceId, revision, choices));
  setReview(sourceId, undefined);
  holdImages(getById(editor().project.sources, sourceId), undefined);
}

export async function compareChangedSources(): Promise<void> {
  for (const source of editor().project.sources) {
    const isComparable = source.sprites.length > 0 && artOf(source)?.images;
    if (isComparable && known.get(source.id)?.state !== stateOf(source)) await attempt(() => compareSource(source));
  }
}

const SETTLE_MS = 60;

export function keepSourcesCompared(): void {
  let timer: number | undefined;
  const compareSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(compareChangedSources, SETTLE_MS);
  };
  useArt.subscribe(compareSoon);
  useEditor.subscribe(({ generation, past, project }, before) => {
    if (generation !== before.generation) known = new Map();
    for (const { sourceId } of useReviews.getState().reviews) {
      if (!known.has(sourceId) || !findById(project.sources, sourceId)) setReview(sourceId, undefined);
    }
    if (past !== before.past || (project !== before.project && !isDragging())) compareSoon();
  });
}
