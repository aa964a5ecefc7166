/** Checks the current set's skins as their art changes, and dresses the previews in the chosen one. */
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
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

/** As a bake of the set would judge it. */
export function tryFit(set: AnimationSet, source: Source, standIn: Source) {
  return pixels.fitSkin(updateFor(editor().project), set.id, source.id, standIn);
}

interface Verdict {
  /** All that it was reached from. */
  inputs: string;
  misfit?: string;
  /** The pictures that last fitted each of the source's latest cuts, oldest first. Undo may bring an old cut back. */
  fitted: [cells: string, images: ImageBitmap[]][];
  /** Those for the cut as it is now. They stay on show while the source's own changes await review. */
  fittingImages?: ImageBitmap[];
}

const CUTS_KEPT = 4;

const useVerdicts = create<ReadonlyMap<string, Verdict>>(() => new Map());

async function judge(set: AnimationSet, source: Source, standIn: Source, last?: Verdict): Promise<Verdict> {
  const [base, art] = [artOf(source), artOf(standIn)];
  const size = base?.images && [base.images[0].width, base.images[0].height];
  const isSettled = !reviewOf(source.id) && size?.join() === source.size.join();
  if (!art?.images) return { inputs: '', fitted: [] };
  const cells = placesOf(source);
  const fitted = last?.fitted ?? [];
  if (!isSettled) return { inputs: '', fitted, fittingImages: new Map(fitted).get(cells) };

  const arts = [base?.checksum, art.checksum, source.key, standIn.key, source.layers];
  const inputs = JSON.stringify([arts, cells, shownIds(set).sort()]);
  const { misfit } = last?.inputs === inputs ? last : await tryFit(set, source, standIn);
  // Between the saves of a sheet and of its skin, the skin's old pictures still fit the sheet's old cells.
  if (misfit) return { inputs, misfit, fitted, fittingImages: new Map(fitted.slice(-1)).get(cells) };
  const others = fitted.filter(([cut]) => cut !== cells).slice(1 - CUTS_KEPT);
  return { inputs, fitted: [...others, [cells, art.images]], fittingImages: art.images };
}

const keyOf = (set: AnimationSet, skin: Skin, sourceId: string) =>
  [editor().generation, set.id, skin.id, sourceId].join();

/** The pictures of one of the current set's skins that fit a source as it is cut now. */
export function useFittingImages(skin: Skin | undefined, sourceId = ''): ImageBitmap[] | undefined {
  const set = currentSet();
  return useVerdicts((verdicts) => set && skin && verdicts.get(keyOf(set, skin, sourceId))?.fittingImages);
}

function wearChosenSkin(): void {
  const [set, skin] = [currentSet(), currentSkin()];
  const worn = new Map<string, ImageBitmap[]>();
  for (const { source } of skin?.sheets ?? []) {
    const images = set && skin && useVerdicts.getState().get(keyOf(set, skin, source))?.fittingImages;
    if (images) worn.set(source, images);
  }
  if (!shallow(worn, useArt.getState().worn)) useArt.setState({ worn });
}

async function judgeAll(): Promise<void> {
  const { project } = editor();
  const set = currentSet();
  if (!set) return;
  const sources = set.skins.length > 0 ? sourcesOf(project, set) : [];
  const now = new Map<string, Verdict>();
  const problems: Record<string, string | undefined> = {};
  for (const skin of set.skins) {
    for (const source of sources) {
      const standIn = skinnedSource(source, skin);
      if (!standIn) continue;
      const key = keyOf(set, skin, source.id);
      const verdict = await judge(set, source, standIn, useVerdicts.getState().get(key));
      now.set(key, verdict);
      problems[skin.id] ??= artOf(standIn)?.problem ?? verdict.misfit;
    }
  }
  useVerdicts.setState(now, true);
  if (set === currentSet() && !shallow(problems, useSkinProblems.getState())) useSkinProblems.setState(problems, true);
  wearChosenSkin();
}

const SETTLE_MS = 100;

export function keepSkinsFitted(): void {
  let timer: number | undefined;
  let running = Promise.resolve();
  const judgeSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      // Art that cannot be read says so itself, and the next change looks again.
      running = running.then(judgeAll).catch((error) => void explain(error));
    }, SETTLE_MS);
  };
  useArt.subscribe((now, before) => now.byKey !== before.byKey && judgeSoon());
  useReviews.subscribe(judgeSoon);
  useEditor.subscribe(({ project, past, selection, generation }, before) => {
    const isOtherSet = selection.setId !== before.selection.setId || generation !== before.generation;
    if (isOtherSet) useSkinProblems.setState({}, true);
    if (isOtherSet || selection.skinId !== before.selection.skinId) wearChosenSkin();
    if (isOtherSet || past !== before.past || (project !== before.project && !isDragging())) judgeSoon();
  });
}
