/** Who has the focus, and how it got there. */

let lastInputWasPointer = true;

/** Marks the page with how the focus last moved, which decides whether it shows a ring and who gets Space. */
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

/** Makes the field being typed in, if any, take its text, as Enter would. False if it refuses it. */
export function commitTyping(): boolean {
  const field = document.activeElement;
  return !isTextField(field) || field.dispatchEvent(new Event('commit', { cancelable: true }));
}

/** Gives the focus to what a panel is mainly about: its canvas, its chosen row or its first control. */
export function focusPanel(name: string): void {
  const panel = document.querySelector(`[data-panel="${name}"]`);
  const main = panel?.querySelector<HTMLElement>('[data-main-focus]');
  (main ?? panel?.querySelector<HTMLElement>('input:enabled, button:enabled, [tabindex="0"]'))?.focus();
}

/** Whether undo should go to the text being typed. Once a field has taken its text, undo is the document's again. */
export function hasTextToUndo(element: Element | null): boolean {
  return isTextField(element) && element.dataset.settled !== 'true';
}

export function isDialogOpen(): boolean {
  return document.querySelector('.dialog') !== null;
}
