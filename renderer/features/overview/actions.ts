import { type Action, defineActions, type KeyScope } from '../../core/actions/action.ts';
import { editor, select } from '../../core/document/editor.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { setView, view } from '../../core/view/view.ts';
import { focusPanel } from '../../ui/focus.ts';
import { isCurrentRow, libraryRows, selectRow } from '../library/index.ts';
import { slicingDraft } from '../sheet/index.ts';
import { facingsOfSet, overviewFacing } from './overview-facing.ts';

export function openOverview(): void {
  playhead.pause();
  setView({
    showsOverview: true,
    isOverviewPaused: matchMedia('(prefers-reduced-motion: reduce)').matches,
    overviewFacing: editor().selection.facing,
  });
}

export function closeOverview(): void {
  setView({ showsOverview: false, activePanel: 'stage', hoveredPanel: undefined, hint: '' });
  setTimeout(() => focusPanel('stage'));
}

/** Opens the selected animation on the stage, in the facing that its card shows. */
export function editCard(): void {
  const facing = overviewFacing();
  if (facing) select({ facing });
  closeOverview();
}

const columnCount = () => Number(document.querySelector<HTMLElement>('.overview-grid')?.dataset.columns ?? 1);
const isShown = () => Boolean(view().showsOverview);

/** The panels that are visible while the overview is open. */
const BESIDE: KeyScope[] = ['overview', 'library', 'inspector'];

const turnAll = (way: string, key: string, by: 1 | -1): Action => ({
  label: `Turn all ${way}`,
  keys: [key],
  panels: BESIDE,
  repeats: true,
  enabled: () => isShown() && facingsOfSet().length > 1,
  run() {
    const facings = facingsOfSet();
    const place = facings.indexOf(overviewFacing(facings) ?? facings[0]);
    setView({ overviewFacing: facings.at((place + by) % facings.length) });
  },
});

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
    enabled: () => !slicingDraft() && (isShown() || editor().project.animations.length > 0),
    checked: isShown,
    run: () => (isShown() ? closeOverview() : openOverview()),
  },
  'overview.edit': {
    label: 'Edit the selected card',
    keys: ['Enter'],
    panels: BESIDE,
    enabled: isShown,
    run: editCard,
  },
  'overview.close': {
    label: 'Close the overview',
    keys: ['Escape'],
    panels: BESIDE,
    enabled: isShown,
    run: closeOverview,
  },
  'overview.pause': {
    label: 'Play or pause the overview',
    liveLabel: () => (view().isOverviewPaused ? 'Play all' : 'Pause all'),
    keys: ['Space'],
    panels: BESIDE,
    enabled: isShown,
    run: () => setView({ isOverviewPaused: !view().isOverviewPaused }),
  },
  'overview.turn': turnAll('clockwise', 'D', 1),
  'overview.turnBack': turnAll('anticlockwise', 'Shift+D', -1),
  'overview.left': goToCard('before', 'Left', () => -1),
  'overview.right': goToCard('after', 'Right', () => 1),
  'overview.up': goToCard('above', 'Up', () => -columnCount()),
  'overview.down': goToCard('below', 'Down', columnCount),
});
