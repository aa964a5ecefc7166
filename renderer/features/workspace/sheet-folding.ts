/** Folding the sheet away, and bringing it back when it is needed. */

import { defineActions } from '../../core/actions/action.ts';
import { artOf, useArt } from '../../core/art/art.ts';
import { reviewOf, useReviews } from '../../core/art/reviews.ts';
import { currentSet, currentSource, editor, select, useEditor } from '../../core/document/editor.ts';
import { isFolded, setFolded } from '../../core/view/folding.ts';
import { setView, view } from '../../core/view/view.ts';
import { focusPanel } from '../../ui/focus.ts';
import { slicingDraft, useSlicing } from '../sheet/index.ts';
import { useSkinProblems } from '../skins/index.ts';

function foldSheet(): void {
  // Picked sprites change what other actions do, so none stay picked out of sight.
  select({ spriteIds: [] });
  setFolded('sheet', true);
  if (view().hoveredPanel === 'sheet') setView({ hoveredPanel: undefined, hint: '' });
  if (view().activePanel !== 'sheet') return;
  setView({ activePanel: 'stage' });
  focusPanel('stage');
}

export const SHEET_FOLDING_ACTIONS = defineActions({
  'view.sheet': {
    label: 'Show the sheet',
    keys: ['Mod+B'],
    enabled: () => !slicingDraft() && !view().showsOverview,
    checked: () => !isFolded('sheet'),
    run: () => (isFolded('sheet') ? setFolded('sheet', false) : foldSheet()),
  },
});

/** A key for each thing that the sheet panel is warning of. */
function warnings(): string[] {
  const source = currentSource();
  const { problem, keyDoubt } = artOf(source) ?? {};
  const ofSource = [problem, keyDoubt, reviewOf(source?.id) && `review ${source?.id}`];
  const ofSkins = currentSet()?.skins.map(({ id }) => useSkinProblems.getState()[id] && `skin ${id}`) ?? [];
  return [...ofSource, ...ofSkins].filter((key) => key !== undefined);
}

/** Slicing and picking unfold the sheet. So does a warning as it appears, after which the artist may fold it again. */
export function unfoldSheetWhenNeeded(): void {
  let known: string[] = [];
  function look(): void {
    const before = known;
    known = warnings();
    const isInUse = slicingDraft() !== undefined || editor().selection.spriteIds.length > 0;
    if (isInUse || known.some((key) => !before.includes(key))) setFolded('sheet', false);
  }
  for (const store of [useEditor, useSlicing, useArt, useReviews, useSkinProblems]) store.subscribe(look);
}
