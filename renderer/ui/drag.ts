/** Follows one press of the pointer until it is let go or cancelled. Every drag in the editor runs through here. */

import { hasMod } from './keys.ts';

export interface Pointer {
  /** In CSS pixels, from the top left of the element that the press began in. */
  x: number;
  y: number;
  clientX: number;
  clientY: number;
  shift: boolean;
  alt: boolean;
  /** Ctrl, or Cmd on macOS. */
  mod: boolean;
}

export interface Drag {
  cursor?: string;
  /** Starts the drag on the press itself, with a call of `move`. Such a drag has no click. */
  immediate?: boolean;
  /** `move` is also called every display frame, so that it can scroll while the pointer rests past an edge. */
  continuous?: boolean;
  /** The pointer has gone far enough for this to be a drag. */
  start?(): void;
  /** Also called when a modifier key changes. */
  move?(pointer: Pointer): void;
  drop?(pointer: Pointer): void;
  /** Called if the pointer is released before it has moved far enough to be a drag. */
  click?(pointer: Pointer): void;
  /** Called on Escape, or when the window loses the pointer, if the drag has started. */
  cancel?(): void;
  /** After `drop`, `click` or `cancel`. */
  finish?(): void;
}

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

const DRAG_THRESHOLD = 3;

let cancelCurrent: (() => void) | undefined;

export const isDragging = () => cancelCurrent !== undefined;

export function pointerIn(element: Element, place: Pick<MouseEvent, 'clientX' | 'clientY'>, keys: Modifiers): Pointer {
  const { left, top } = element.getBoundingClientRect();
  const { clientX, clientY } = place;
  return {
    x: clientX - left,
    y: clientY - top,
    clientX,
    clientY,
    shift: keys.shiftKey,
    alt: keys.altKey,
    mod: hasMod(keys),
  };
}

export function followDrag(press: PointerEvent, element: Element, drag: Drag): void {
  cancelCurrent?.();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const root = document.documentElement;
  let pointer = pointerIn(element, press, press);
  let phase: 'pressed' | 'dragging' = 'pressed';

  function startDragging(): void {
    phase = 'dragging';
    root.style.setProperty('--drag-cursor', drag.cursor ?? 'default');
    root.dataset.dragging = '';
    drag.start?.();
    if (drag.continuous) requestAnimationFrame(moveEveryFrame);
  }

  function moveEveryFrame(): void {
    if (listening.signal.aborted) return;
    requestAnimationFrame(moveEveryFrame);
    drag.move?.(pointer);
  }

  function end(outcome: () => void): void {
    listening.abort();
    cancelCurrent = undefined;
    delete root.dataset.dragging;
    outcome();
    drag.finish?.();
  }

  const cancel = () => end(() => phase === 'dragging' && drag.cancel?.());

  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape' && event.type === 'keydown') {
      event.stopImmediatePropagation();
      cancel();
    } else if (phase === 'dragging') {
      if (event.key === 'Alt') event.preventDefault(); // or it would open the menu bar
      pointer = pointerIn(element, pointer, event);
      drag.move?.(pointer);
    }
  }

  function onMove(event: PointerEvent): void {
    pointer = pointerIn(element, event, event);
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (phase === 'pressed' && distance >= DRAG_THRESHOLD) startDragging();
    if (phase === 'dragging') drag.move?.(pointer);
  }

  cancelCurrent = cancel;
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', () => end(() => (phase === 'dragging' ? drag.drop : drag.click)?.(pointer)), options);
  addEventListener('pointercancel', cancel, options);
  addEventListener('blur', cancel, { signal: listening.signal });
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  if (drag.immediate) {
    startDragging();
    drag.move?.(pointer);
  }
}

/** How far to scroll in one display frame while a drag is at `position` in something `length` long. */
export function edgeScroll(position: number, length: number): number {
  const past = position < 0 ? position : Math.max(0, position - length);
  return Math.sign(past) * Math.min(30, Math.abs(past) / 3);
}

let onTap: (() => void) | undefined;

/** Dragging while the space bar is held pans. Releasing it without a drag counts as a tap. */
export const spaceBar = {
  get isHeld(): boolean {
    return 'spaceHeld' in document.documentElement.dataset;
  },
  press(tap: () => void): void {
    onTap = tap;
    document.documentElement.dataset.spaceHeld = '';
  },
  claimForPanning(): void {
    onTap = undefined;
  },
  /** Returns whether it had been held. */
  release(): boolean {
    const [wasHeld, tap] = [spaceBar.isHeld, onTap];
    spaceBar.forget();
    tap?.();
    return wasHeld;
  },
  forget(): void {
    onTap = undefined;
    delete document.documentElement.dataset.spaceHeld;
  },
};
