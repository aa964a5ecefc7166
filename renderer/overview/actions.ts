import { type Action, defineActions } from '../actions/action.ts';
import { selectRow } from '../library/row-drag.ts';
import { isCurrentRow, libraryRows } from '../library/rows.ts';
import { playhead } from '../playback/playhead.ts';
import { slicingDraft } from '../slicing/slicing.ts';
import { editor } from '../state/editor.ts';
import { setView, view } from '../state/view.ts';
import { focusPanel } from '../ui/focus.ts';

function openOverview(): void {
  playhead.pause();
  setView({ showsOverview: true, isOverviewPaused: matchMedia('(prefers-reduced-motion: reduce)').matches });
}

export function closeOverview(): void {
  setView({ showsOverview: false, activePanel: 'stage', hoveredPanel: undefined, hint: '' });
  setTimeout(() => focusPanel('stage'));
}

const columnCount = () => Number(document.querySelector<HTMLElement>('.overview-grid')?.dataset.columns ?? 1);
const isShown = () => Boolean(view().showsOverview);

const goToCard = (where: string, key: string, by: () => number): Action => ({
  label: `Go to the card ${where}`,
  keys: [key],
  panels: ['overview'],
  repeats: true,
  enabled: isShown,
  run() {
    const rows = libraryRows().filter((row) => row.entryId);
    const reached = rows[rows.findIndex((row) => isCurrentRow(row)) + by()];
    if (reached) selectRow(reached);
  },
});

export const OVERVIEW_ACTIONS = defineActions({
  'overview.toggle': {
    label: 'Overview: play every animation of the set',
    keys: ['Shift+O'],
    enabled: () => !slicingDraft() && editor().project.animations.length > 0,
    checked: isShown,
    run: () => (isShown() ? closeOverview() : openOverview()),
  },
  'overview.close': {
    label: 'Close the overview',
    keys: ['Enter', 'Escape'],
    panels: ['overview'],
    enabled: isShown,
    run: closeOverview,
  },
  'overview.pause': {
    label: 'Play or pause the overview',
    liveLabel: () => (view().isOverviewPaused ? 'Play all' : 'Pause all'),
    keys: ['Space'],
    panels: ['overview', 'library', 'inspector'],
    enabled: isShown,
    run: () => setView({ isOverviewPaused: !view().isOverviewPaused }),
  },
  'overview.left': goToCard('before', 'Left', () => -1),
  'overview.right': goToCard('after', 'Right', () => 1),
  'overview.up': goToCard('above', 'Up', () => -columnCount()),
  'overview.down': goToCard('below', 'Down', columnCount),
});
