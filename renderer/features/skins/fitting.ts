/** Checks the current set's skins as their art changes, and makes the previews use the chosen skin. */

import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { isEqual } from '../../../shared/base/equality.ts';
import { createDebouncer, createQueue } from '../../../shared/base/scheduling.ts';
import { recordSkinOrder } from '../../../shared/project/edits/skins.ts';
import { animationsOf, findById, sourcesOf, spriteIdsIn } from '../../../shared/project/queries.ts';
import type { AnimationSet, Skin, Source } from '../../../shared/project/schema.ts';
import { type SkinSheet, sheetFor, withSheet } from '../../../shared/project/skins.ts';
import { artOf, type SkinImages, useArt } from '../../core/art/art.ts';
import { artVersionOf, CUTS_KEPT, fitsItsArt, placesOf } from '../../core/art/fitted.ts';
import { noteRecolor } from '../../core/art/recolored.ts';
import { amend, currentSet, currentSkin, editor, useEditor } from '../../core/document/editor.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { isDragging } from '../../ui/drag.ts';
import { explain } from '../../ui/notices.ts';

/** What is wrong with one of a skin's files. */
export interface SkinProblem {
  sourceId: string;
  text: string;
  /** The file's drawings, if only their order is in doubt. The artist may have meant it. */
  order?: SkinSheet['drawings'];
}

/** The problems of each skin of the current set that has any, by its id. */
export const useSkinProblems = create<Record<string, SkinProblem[] | undefined>>(() => ({}));

function shownIds(set: AnimationSet): string[] {
  return [...spriteIdsIn(animationsOf(editor().project, set))];
}

/** Checks whether a skin's sheet fits its source, as a bake would. */
export function tryFit(set: AnimationSet, sheet: SkinSheet) {
  return pixels.fitSkin(updateFor(editor().project), set.id, sheet);
}

interface FitResult {
  /** Everything that `fit` depends on. */
  inputs?: string;
  fit?: Awaited<ReturnType<typeof tryFit>>;
  /** The pictures that last fitted each of the source's latest cuts, oldest first. Undo may bring an old cut back. */
  fitted: SkinImages[];
}

const useFitResults = create<ReadonlyMap<string, FitResult>>(() => new Map());

async function checkFit(set: AnimationSet, source: Source, sheet: SkinSheet, last?: FitResult): Promise<FitResult> {
  const skinned = withSheet(source, sheet);
  const images = artOf(skinned)?.images;
  const fitted = last?.fitted ?? [];
  // Two rearranged files fit each other under any cut, so the source must first be known to fit its own file.
  if (!images || !fitsItsArt(source)) return { fitted };

  const places = placesOf(source);
  const versions = () => artVersionOf(source) + artVersionOf(skinned);
  const checked = versions();
  const inputs = JSON.stringify([checked, places, shownIds(set).sort(), sheet.drawings, sheet.unconfirmed]);
  if (last?.inputs === inputs) return last;
  const fit = await tryFit(set, sheet);
  if (versions() !== checked || !editor().project.sources.includes(source)) return { fitted };
  // A sheet and its skin are saved one after the other. In between, the skin's old pictures still fit the old cells.
  if (fit.misfit) {
    const isLatest = fitted.at(-1)?.places === places;
    return { inputs, fit, fitted: isLatest ? fitted : fitted.filter((each) => each.places !== places) };
  }
  const others = fitted.filter((each) => each.places !== places).slice(1 - CUTS_KEPT);
  return { inputs, fit, fitted: [...others, { places, images }] };
}

const keyOf = (set: AnimationSet, skin: Skin, sourceId: string) =>
  [editor().generation, set.id, skin.id, sourceId].join();

/** The pictures of one of the current set's skins that fit a source as it is cut now. */
export function fittingImagesOf(
  skin: Skin | undefined,
  source: Source | undefined,
  results = useFitResults.getState(),
) {
  const set = currentSet();
  const fitted = set && skin && source && results.get(keyOf(set, skin, source.id))?.fitted;
  return fitted?.find(({ places }) => source && places === placesOf(source))?.images;
}

export const useFittingImages = (skin: Skin | undefined, source: Source | undefined) =>
  useFitResults((results) => fittingImagesOf(skin, source, results));

function showChosenSkin(): void {
  const [set, skin] = [currentSet(), currentSkin()];
  const skinImages = new Map<string, SkinImages[]>();
  for (const { source } of skin?.sheets ?? []) {
    const fitted = set && skin && useFitResults.getState().get(keyOf(set, skin, source))?.fitted;
    if (fitted) skinImages.set(source, fitted);
  }
  if (!shallow(skinImages, useArt.getState().skinImages)) useArt.setState({ skinImages });
}

/** Keeps the record of each sheet that fits up with its repaints, so that a later change of their order is noticed. */
function rememberDrawings(checked: AnimationSet, results: ReadonlyMap<string, FitResult>): void {
  amend((project) => {
    for (const skin of findById(project.sets, checked.id)?.skins ?? []) {
      for (const sheet of skin.sheets) {
        const { misfit, drawings } = results.get(keyOf(checked, skin, sheet.source))?.fit ?? {};
        if (drawings && !misfit) recordSkinOrder(sheet, drawings);
      }
    }
  });
}

async function checkAllFits(): Promise<void> {
  const { project } = editor();
  const set = currentSet();
  if (!set) return;
  const sources = set.skins.length > 0 ? sourcesOf(project, set) : [];
  const now = new Map<string, FitResult>();
  const problems: Record<string, SkinProblem[]> = {};
  // No skin waits for fifty others to be checked, least of all the one on show.
  for (const skin of new Set([currentSkin() ?? [], set.skins].flat())) {
    let hasNews = false;
    for (const source of sources) {
      const sheet = sheetFor(source, skin);
      if (!sheet) continue;
      const key = keyOf(set, skin, source.id);
      const result = await checkFit(set, source, sheet, useFitResults.getState().get(key));
      now.set(key, result);
      hasNews ||= result.fit !== useFitResults.getState().get(key)?.fit;
      const text = artOf(withSheet(source, sheet))?.problem ?? result.fit?.misfit;
      const order = result.fit?.isReordered ? result.fit.drawings : undefined;
      if (text) problems[skin.id] = [...(problems[skin.id] ?? []), { sourceId: source.id, text, order }];
    }
    if (!hasNews) continue;
    useFitResults.setState((results) => new Map([...results, ...now]), true);
    showChosenSkin();
  }
  useFitResults.setState(now, true);
  if (set === currentSet() && !isEqual(problems, useSkinProblems.getState())) useSkinProblems.setState(problems, true);
  showChosenSkin();
  // The results hold only for the sprites and files that were checked.
  if (set === currentSet() && project.sources === editor().project.sources) rememberDrawings(set, now);
}

const SETTLE_MS = 100;

export function keepSkinsFitted(): void {
  const enqueue = createQueue();
  // Unreadable art is reported elsewhere, and the next change checks again.
  const { schedule: checkSoon } = createDebouncer(() => enqueue(checkAllFits).catch(explain), SETTLE_MS);
  useArt.subscribe((now, before) => (now.byKey !== before.byKey || now.fitted !== before.fitted) && checkSoon());
  useEditor.subscribe((now, before) => {
    const { project, past, selection, generation } = now;
    if (currentSkin(now)?.colors !== currentSkin(before)?.colors) noteRecolor();
    const isOtherSet = selection.setId !== before.selection.setId || generation !== before.generation;
    if (isOtherSet) useSkinProblems.setState({}, true);
    if (isOtherSet || selection.skinId !== before.selection.skinId) showChosenSkin();
    if (isOtherSet || past !== before.past || (project !== before.project && !isDragging())) checkSoon();
  });
}
