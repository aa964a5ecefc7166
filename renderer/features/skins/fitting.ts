/** Checks the current set's skins as their art changes, and makes the previews use the chosen skin. */

import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { createDebouncer, createQueue } from '../../../shared/base/scheduling.ts';
import { animationsOf, sourcesOf, spriteIdsIn } from '../../../shared/project/queries.ts';
import type { AnimationSet, Skin, Source } from '../../../shared/project/schema.ts';
import { skinnedSource } from '../../../shared/project/skins.ts';
import { artOf, useArt } from '../../core/art/art.ts';
import { placesOf, reviewOf, useReviews } from '../../core/art/reviews.ts';
import { currentSet, currentSkin, editor, useEditor } from '../../core/document/editor.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { isDragging } from '../../ui/drag.ts';
import { explain } from '../../ui/notices.ts';

/** What is wrong with each skin of the current set, by its id. */
export const useSkinProblems = create<Record<string, string | undefined>>(() => ({}));

function shownIds(set: AnimationSet): string[] {
  return [...spriteIdsIn(animationsOf(editor().project, set))];
}

/** Checks whether a skin's art fits a source, as a bake would. */
export function tryFit(set: AnimationSet, source: Source, skinned: Source) {
  return pixels.fitSkin(updateFor(editor().project), set.id, source.id, skinned);
}

interface FitResult {
  /** Everything that the result depends on. */
  inputs: string;
  misfit?: string;
  /** The pictures that last fitted each of the source's latest cuts, oldest first. Undo may bring an old cut back. */
  fitted: [cells: string, images: ImageBitmap[]][];
  /** The pictures that fit the source's current cut. They stay visible while the source's own changes await review. */
  fittingImages?: ImageBitmap[];
}

const CUTS_KEPT = 4;

const useFitResults = create<ReadonlyMap<string, FitResult>>(() => new Map());

async function checkFit(set: AnimationSet, source: Source, skinned: Source, last?: FitResult): Promise<FitResult> {
  const [base, art] = [artOf(source), artOf(skinned)];
  const size = base?.images && [base.images[0].width, base.images[0].height];
  const isSettled = !reviewOf(source.id) && size?.join() === source.size.join();
  if (!art?.images) return { inputs: '', fitted: [] };
  const cells = placesOf(source);
  const fitted = last?.fitted ?? [];
  if (!isSettled) return { inputs: '', fitted, fittingImages: new Map(fitted).get(cells) };

  const arts = [base?.checksum, art.checksum, source.key, skinned.key, source.layers];
  const inputs = JSON.stringify([arts, cells, shownIds(set).sort()]);
  const { misfit } = last?.inputs === inputs ? last : await tryFit(set, source, skinned);
  // A sheet and its skin are saved one after the other. In between, the skin's old pictures still fit the old cells.
  if (misfit) return { inputs, misfit, fitted, fittingImages: new Map(fitted.slice(-1)).get(cells) };
  const others = fitted.filter(([cut]) => cut !== cells).slice(1 - CUTS_KEPT);
  return { inputs, fitted: [...others, [cells, art.images]], fittingImages: art.images };
}

const keyOf = (set: AnimationSet, skin: Skin, sourceId: string) =>
  [editor().generation, set.id, skin.id, sourceId].join();

/** The pictures of one of the current set's skins that fit a source as it is cut now. */
export function useFittingImages(skin: Skin | undefined, sourceId = ''): ImageBitmap[] | undefined {
  const set = currentSet();
  return useFitResults((results) => set && skin && results.get(keyOf(set, skin, sourceId))?.fittingImages);
}

function showChosenSkin(): void {
  const [set, skin] = [currentSet(), currentSkin()];
  const skinImages = new Map<string, ImageBitmap[]>();
  for (const { source } of skin?.sheets ?? []) {
    const images = set && skin && useFitResults.getState().get(keyOf(set, skin, source))?.fittingImages;
    if (images) skinImages.set(source, images);
  }
  if (!shallow(skinImages, useArt.getState().skinImages)) useArt.setState({ skinImages });
}

async function checkAllFits(): Promise<void> {
  const { project } = editor();
  const set = currentSet();
  if (!set) return;
  const sources = set.skins.length > 0 ? sourcesOf(project, set) : [];
  const now = new Map<string, FitResult>();
  const problems: Record<string, string | undefined> = {};
  for (const skin of set.skins) {
    for (const source of sources) {
      const skinned = skinnedSource(source, skin);
      if (!skinned) continue;
      const key = keyOf(set, skin, source.id);
      const result = await checkFit(set, source, skinned, useFitResults.getState().get(key));
      now.set(key, result);
      problems[skin.id] ??= artOf(skinned)?.problem ?? result.misfit;
    }
  }
  useFitResults.setState(now, true);
  if (set === currentSet() && !shallow(problems, useSkinProblems.getState())) useSkinProblems.setState(problems, true);
  showChosenSkin();
}

const SETTLE_MS = 100;

export function keepSkinsFitted(): void {
  const enqueue = createQueue();
  // Unreadable art is reported elsewhere, and the next change checks again.
  const { schedule: checkSoon } = createDebouncer(() => enqueue(checkAllFits).catch(explain), SETTLE_MS);
  useArt.subscribe((now, before) => now.byKey !== before.byKey && checkSoon());
  useReviews.subscribe(checkSoon);
  useEditor.subscribe(({ project, past, selection, generation }, before) => {
    const isOtherSet = selection.setId !== before.selection.setId || generation !== before.generation;
    if (isOtherSet) useSkinProblems.setState({}, true);
    if (isOtherSet || selection.skinId !== before.selection.skinId) showChosenSkin();
    if (isOtherSet || past !== before.past || (project !== before.project && !isDragging())) checkSoon();
  });
}
