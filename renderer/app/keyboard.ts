/** Routes each key press to a text field, a control, a feature or an action. */

import type { Action, KeyScope } from '../core/actions/action.ts';
import { actionFor, isReservedKey, runAction } from '../core/actions/availability.ts';
import { actionById } from '../core/actions/registry.ts';
import { currentMode } from '../core/modes/modes.ts';
import { view } from '../core/view/view.ts';
import { isDragging, spaceBar } from '../ui/drag.ts';
import { commitTyping, hasTextToUndo, isTextField, lastFocusCameFromPointer, watchFocus } from '../ui/focus.ts';
import { shortcutOf } from '../ui/keys.ts';
import { FEATURES } from './features.ts';

/** These keys operate a button, slider or list that was focused with the keyboard. */
const CONTROL_KEYS = new Set(['Space', 'Enter', 'Left', 'Right', 'Up', 'Down', 'Home', 'End']);

/** Whether `element` is a text field that the action should edit in place of the document. */
export function isForText({ textAction, whileTyping }: Action, element: Element | null): boolean {
  return textAction === 'undo' || textAction === 'redo' ? hasTextToUndo(element) : isTextField(element) && !whileTyping;
}

const handlers = FEATURES.flatMap(({ keys }) => keys ?? []);
/** What last had the focus inside a panel. A menu that is drawn in the page takes the focus from it. */
let lastFocused: Element | undefined;

/** The scope of a key press on `target`. */
export function keyScope(target = lastFocused): KeyScope {
  const scopes = currentMode().showsProject ? handlers.flatMap((keys) => keys.scopeOf?.(target) ?? []) : [];
  return scopes[0] ?? view().activePanel;
}

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.isComposing || document.querySelector('[role=dialog], [role=menu]')) return;
  if (handlers.some((keys) => keys.beforeControls?.(event))) return;
  const shortcut = shortcutOf(event);
  const isOnControl = target.matches('button, select, input, [role=slider]:not(.canvas-view), [role=separator]');
  if (isOnControl && CONTROL_KEYS.has(shortcut) && !lastFocusCameFromPointer()) return;
  if (handlers.some((keys) => keys.beforeActions?.(event))) return;
  // Just after Enter in a field, these keys are meant for its text, so they must not delete a frame or a box.
  if (target.matches('.after-field') && (shortcut === 'Backspace' || shortcut === 'Delete')) {
    event.preventDefault();
    target.parentElement?.querySelector('input')?.focus();
    return;
  }
  const id = actionFor(shortcut, keyScope(target));
  if (!id) {
    if (isReservedKey(shortcut)) event.preventDefault();
    return;
  }
  const action = actionById(id);
  if (action.leavesKey || isForText(action, target)) return;

  event.preventDefault();
  event.stopPropagation();
  if (isDragging() || (event.repeat && !action.repeats)) return;
  // Holding Space pans, so its action runs only on release, and only if nothing was panned.
  if (shortcut === 'Space') spaceBar.press(() => runAction(id));
  else if (commitTyping()) runAction(id);
}

export function listenForShortcuts(): void {
  watchFocus();
  addEventListener('focusin', ({ target }) => {
    if ((target as Element).closest('[data-panel]')) lastFocused = target as Element;
  });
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
