import { type KeyboardEvent, type MouseEvent, useRef } from 'react';

/**
 * A click may open a dialog, or change its buttons, so the second click of a double click can land on a button that the
 * artist has not seen. A held Enter can do the same. Spread the result on an element, and its buttons ignore both.
 */
export function useRepeatGuard() {
  const first = useRef<{ button: Element; label: string | null }>(undefined);
  const isFirst = (button: Element) => button === first.current?.button && button.textContent === first.current.label;
  const swallow = (event: MouseEvent | KeyboardEvent) => {
    event.preventDefault();
    event.stopPropagation();
  };
  return {
    onClickCapture(event: MouseEvent) {
      const button = (event.target as Element).closest('button');
      if (event.detail < 2) first.current = button ? { button, label: button.textContent } : undefined;
      else if (button && (!isFirst(button) || button.matches('.danger'))) swallow(event);
    },
    onKeyDownCapture(event: KeyboardEvent) {
      if (event.repeat && event.key === 'Enter') swallow(event);
    },
  };
}
