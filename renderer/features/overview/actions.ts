import { type Action, defineActions, type KeyScope } from '../../core/actions/action.ts';
import { editor, select } from '../../core/document/editor.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { setView, view } from '../../core/view/view.ts';
import { focusPanel } from '../../ui/focus.ts';
import { LIBRARY_SCOPES, selectAll, selectedAnimations, selectRow } from '../library/index.ts';
import { slicingDraft } from '../sheet/index.ts';
import { cardRows } from './cards.ts';
import { facingsOnShow, overviewFacing } from './overview-facing.ts';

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

const isShown = () => Boolean(view().showsOverview);

/** The panels that are visible while the overview is open. */
const BESIDE: KeyScope[] = ['overview', 'inspector', ...LIBRARY_SCOPES];

const turnAll = (way: string, key: string, by: 1 | -1): Action => ({
  label: `Turn all ${way}`,
  keys: [key],
  panels: BESIDE,
  repeats: true,
  enabled: () => isShown() && facingsOnShow().length > 1,
  run() {
    const facings = facingsOnShow();
    const place = facings.indexOf(overviewFacing(facings) ?? facings[0]);
    setView({ overviewFacing: facings.at((place + by) % facings.length) });
  },
});

const currentCard = () => cardRows().findIndex(({ key }) => key === selectedAnimations().cursor?.key);

/** The place of the card in the same column of the line above or below, or of that line's last. */
function cardInLine(by: 1 | -1): number {
  const lines = [...document.querySelectorAll<HTMLElement>('.overview-shelf')].map(({ dataset }) => ({
    first: Number(dataset.first),
    count: Number(dataset.count),
  }));
  const place = currentCard();
  const index = lines.findIndex(({ first, count }) => place >= first && place < first + count);
  const reached = lines[index + by];
  return reached && index >= 0 ? reached.first + Math.min(place - lines[index].first, reached.count - 1) : place;
}

const goToCard = (where: string, key: string, place: () => number): Action => ({
  label: `Go to the card ${where}`,
  keys: [key],
  panels: ['overview'],
  repeats: true,
  enabled: isShown,
  run() {
    const reached = cardRows()[place()];
    if (reached) selectRow(reached);
  },
});

export const OVERVIEW_ACTIONS = defineActions({
  'overview.toggle': {
    label: 'Overview: play every animation',
    keys: ['Shift+O'],
    enabled: () => !slicingDraft() && (isShown() || editor().project.animations.length > 0),
    checked: isShown,
    run: () => (isShown() ? closeOverview() : openOverview()),
  },
  'overview.allSets': {
    label: 'Show all sets in the overview',
    enabled: () => isShown() && editor().project.sets.length > 1,
    checked: () => !view().isOverviewOfOneSet,
    run: () => setView({ isOverviewOfOneSet: !view().isOverviewOfOneSet }),
  },
  'overview.selectAll': {
    label: 'Select every card',
    keys: ['Mod+A'],
    panels: ['overview'],
    enabled: isShown,
    run: () => selectAll(cardRows(), selectedAnimations()),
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
  'overview.left': goToCard('before', 'Left', () => currentCard() - 1),
  'overview.right': goToCard('after', 'Right', () => currentCard() + 1),
  'overview.up': goToCard('above', 'Up', () => cardInLine(-1)),
  'overview.down': goToCard('below', 'Down', () => cardInLine(1)),
});
