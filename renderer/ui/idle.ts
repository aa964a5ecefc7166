/** Tells whether anyone is at the window, so that what moves only for show can rest, and polling can slow down. */

import { create } from 'zustand';
import { createDebouncer, settlesWithin } from '../../shared/base/scheduling.ts';

const IDLE_AFTER_MS = 10_000;

const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'wheel', 'drop', 'focus'];

/** True once ten seconds have passed without input. */
export const useIdle = create(() => false);
export const isIdle = useIdle.getState;

export function watchIdleness(target: EventTarget): void {
  const { schedule } = createDebouncer(() => useIdle.setState(true), IDLE_AFTER_MS);
  const note = () => {
    useIdle.setState(false);
    schedule();
  };
  for (const type of SIGNS_OF_LIFE) target.addEventListener(type, note, { capture: true, passive: true });
  note();
}

/** Waits for up to `ms`, but only while the window is idle. Polling rests so, and looks at once when someone is back. */
export async function restWhileIdle(ms: number): Promise<void> {
  if (!isIdle()) return;
  let stop = () => {};
  await settlesWithin(
    ms,
    new Promise((resolve) => {
      stop = useIdle.subscribe(resolve);
    }),
  );
  stop();
}
