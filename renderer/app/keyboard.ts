/** Routes each key press to a text field, a control, a feature or an action. */

import type { Action, KeyScope } from '../core/actions/action.ts';
import { actionFor, isReservedKey, runAction } from '../core/actions/availability.ts';
import { actionById } from '../core/actions/registry.ts';
import type { KeyHandling } from '../core/feature.ts';
import { currentMode } from '../core/modes/modes.ts';
import { view } from '../core/view/view.ts';
import { isDragging, spaceBar } from '../ui/drag.ts';
import { commitTyping, hasTextToUndo, isTextField, lastFocusCameFromPointer, watchFocus } from '../ui/focus.ts';
import { shortcutOf } from '../ui/keys.ts';

/** These keys operate a button, slider or list that was focused with the keyboard. */
const CONTROL_KEYS = new Set(['Space', 'Enter', 'Left', 'Right', 'Up', 'Down', 'Home', 'End']);

/** Whether `element` is a text field that the action should edit in place of the document. */
export function isForText({ textAction, whileTyping }: Action, element: Element | null): boolean {
  return textAction === 'undo' || textAction === 'redo' ? hasTextToUndo(element) : isTextField(element) && !whileTyping;
}

function scopeOf(target: Element, handlers: KeyHandling[]): KeyScope {
  const scopes = currentMode().showsProject ? handlers.flatMap((keys) => keys.scopeOf?.(target) ?? []) : [];
  return scopes[0] ?? view().activePanel;
}

function onKeyDown(event: KeyboardEvent, handlers: KeyHandling[]): void {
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
  const id = actionFor(shortcut, scopeOf(target, handlers));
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

export function listenForShortcuts(handlers: KeyHandling[]): void {
  watchFocus();
  addEventListener('keydown', (event) => onKeyDown(event, handlers), true);
  addEventListener(
    'keyup',
    (event) => {
      if (event.key === ' ' && spaceBar.release()) event.preventDefault();
    },
    true,
  );
  addEventListener('blur', () => spaceBar.forget());
}
