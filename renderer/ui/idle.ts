/** Tells whether anyone is at the window, so that what moves only for show can rest. */

const IDLE_AFTER_MS = 10_000;

const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'wheel', 'drop'];

/** Returns a function that says whether ten seconds have passed since it was made, and since the last input. */
export function watchIdleness(target: EventTarget): () => boolean {
  let last = performance.now();
  const note = () => {
    last = performance.now();
  };
  for (const type of SIGNS_OF_LIFE) target.addEventListener(type, note, { capture: true, passive: true });
  return () => performance.now() - last > IDLE_AFTER_MS;
}
