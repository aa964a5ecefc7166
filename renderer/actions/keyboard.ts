/** Decides whose a key press is: a text field's, a control's, a drag's, the play-test's or an action's. */

import { FACING_ACTIONS } from '../facings/actions.ts';
import { FILE_ACTIONS } from '../files/actions.ts';
import { PLAYBACK_ACTIONS } from '../playback/actions.ts';
import { takeKeyToPlay, takeKeyToRebind } from '../playtest/keyboard.ts';
import { SHEET_ACTIONS } from '../sheet/actions.ts';
import { isCuttingByHand } from '../slicing/by-hand.ts';
import { slicingDraft } from '../slicing/slicing.ts';
import { STAGE_ACTIONS } from '../stage/actions.ts';
import { LANE_ACTIONS } from '../stage/lane-actions.ts';
import { editor } from '../state/editor.ts';
import { view } from '../state/view.ts';
import { FRAME_ACTIONS } from '../timeline/actions.ts';
import { isDragging, spaceBar } from '../ui/drag.ts';
import { commitTyping, hasTextToUndo, isTextField, lastFocusCameFromPointer, watchFocus } from '../ui/focus.ts';
import type { KeyScope } from './action.ts';
import { HISTORY_ACTIONS } from './history-actions.ts';
import { shortcutOf } from './keys.ts';
import { ACTION_IDS, ACTIONS, type ActionId, isInThisMode, runAction, stateOf } from './table.ts';

/** These work a button, slider or list when the keyboard has brought the focus to it. */
const CONTROL_KEYS = new Set(['Space', 'Enter', 'Left', 'Right', 'Up', 'Down', 'Home', 'End']);

const STAGE_AND_TIMELINE = [FRAME_ACTIONS, STAGE_ACTIONS, LANE_ACTIONS, FACING_ACTIONS];

/** Slicing hides the stage and the timeline, and the overview the sheet too. A key must not change what cannot be seen. */
function isOutOfSight(id: ActionId): boolean {
  if (slicingDraft()) return STAGE_AND_TIMELINE.some((table) => id in table);
  const hidden = view().showsOverview ? [...STAGE_AND_TIMELINE, PLAYBACK_ACTIONS, SHEET_ACTIONS] : [];
  return hidden.some((table) => id in table);
}

/** A panel's own action comes first, unless it has nothing to act on. */
export function actionFor(shortcut: string, panel: KeyScope): ActionId | undefined {
  const bound = ACTION_IDS.filter((id) => ACTIONS[id].keys?.includes(shortcut) && isInThisMode(id));
  return (
    bound.find((id) => ACTIONS[id].panels?.includes(panel) && stateOf(id).enabled) ??
    bound.find((id) => !ACTIONS[id].panels && !isOutOfSight(id))
  );
}

function scopeOf(target: Element): KeyScope {
  if (view().mode === 'blob') return view().activePanel;
  if (isCuttingByHand()) return 'cells';
  if (!target.closest('.lanes-row')) return view().activePanel;
  return editor().selection.lane ? 'lanes' : 'markers';
}

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.isComposing || document.querySelector('[role=dialog], [role=menu]')) return;
  if (view().mode === 'playtest' && takeKeyToRebind(event)) return;
  const shortcut = shortcutOf(event);
  const isOnControl = target.matches('button, select, input, [role=slider]:not(.canvas-view), [role=separator]');
  if (isOnControl && CONTROL_KEYS.has(shortcut) && !lastFocusCameFromPointer()) return;
  if (view().mode === 'playtest' && takeKeyToPlay(event)) return;
  // Just after Enter in a field, these are meant for its text and not for a frame or a box.
  if (target.matches('.after-field') && (shortcut === 'Backspace' || shortcut === 'Delete')) {
    event.preventDefault();
    target.parentElement?.querySelector('input')?.focus();
    return;
  }
  const id = actionFor(shortcut, scopeOf(target));
  // With a blob on show, a browser must not take Save's key to save the page.
  if (!id && Object.values(FILE_ACTIONS).some(({ keys }) => keys?.includes(shortcut))) event.preventDefault();
  if (!id || ACTIONS[id].leavesKey) return;
  if (id in HISTORY_ACTIONS ? hasTextToUndo(target) : isTextField(target) && !ACTIONS[id].whileTyping) return;

  event.preventDefault();
  event.stopPropagation();
  if (isDragging() || (event.repeat && !ACTIONS[id].repeats)) return;
  // Space also pans, so whether it was a tap is known only when it is let go.
  if (shortcut === 'Space') spaceBar.press(() => runAction(id));
  else if (commitTyping()) runAction(id);
}

export function listenForShortcuts(): void {
  watchFocus();
  addEventListener('keydown', onKeyDown, true);
  addEventListener(
    'keyup',
    (event) => {
      if (event.key === ' ' && spaceBar.release()) event.preventDefault();
    },
    true,
  );
  addEventListener('blur', () => spaceBar.forget());
}
