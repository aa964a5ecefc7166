/** Tracks which element has the focus, and whether the pointer or the keyboard put it there. */

import type { KeyboardEvent as ReactKeyboardEvent } from 'react';

let lastInputWasPointer = true;

/**
 * Records whether the pointer or the keyboard last moved the focus. That decides the focus ring, and what Space does.
 */
export function watchFocus(): void {
  const mark = (byPointer: boolean) => {
    lastInputWasPointer = byPointer;
    document.documentElement.dataset.focus = byPointer ? 'pointer' : 'keyboard';
  };
  mark(true);
  addEventListener('pointerdown', () => mark(true), true);
  addEventListener(
    'keydown',
    ({ key, target }) => {
      const isInPopup = (target as Element).closest('[role=dialog], [role=menu]') !== null;
      if (key === 'Tab' || key === 'F6' || (isInPopup && key.startsWith('Arrow'))) mark(false);
    },
    true,
  );
}

export function lastFocusCameFromPointer(): boolean {
  return lastInputWasPointer;
}

export function isTextField(element: Element | null): element is HTMLInputElement {
  return element instanceof HTMLInputElement && ['text', 'search'].includes(element.type);
}

/** Commits the field being typed in, if any, as Enter would. Returns false if the field refuses its text. */
export function commitTyping(): boolean {
  const field = document.activeElement;
  return !isTextField(field) || field.dispatchEvent(new Event('commit', { cancelable: true }));
}

/** Focuses a panel's main element: its canvas, its selected row or its first control. */
export function focusPanel(name: string): void {
  const panel = document.querySelector(`[data-panel="${name}"]`);
  const main = panel?.querySelector<HTMLElement>('[data-main-focus]');
  (main ?? panel?.querySelector<HTMLElement>('input:enabled, button:enabled, [tabindex="0"]'))?.focus();
}

/** Whether undo should act on the text being typed. Once a field has committed its text, undo acts on the document. */
export function hasTextToUndo(element: Element | null): boolean {
  return isTextField(element) && element.dataset.settled !== 'true';
}

export function isDialogOpen(): boolean {
  return document.querySelector('.dialog') !== null;
}

/** Enter confirms a dialog, unless it ends typing, chooses in a menu, or presses a button that the keyboard has reached. */
export function confirmsOnEnter({ key, target, currentTarget, defaultPrevented }: ReactKeyboardEvent): boolean {
  const element = target as Element;
  if (key !== 'Enter' || defaultPrevented || isTextField(element) || !currentTarget.contains(element)) return false;
  return !element.matches('.button, .color-well') || lastFocusCameFromPointer();
}
