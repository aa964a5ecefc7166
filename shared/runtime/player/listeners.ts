import { badArgument } from '../error.ts';
import { oneOf } from '../time/timeline.ts';
import type { PlayerEvent } from './events.ts';

type Listener = { type: string; call: (event: never) => void };

/** One player's listeners, which are called in the order in which they were added. */
export class Listeners {
  /** Replaced, never changed, so that a listener may add or remove another. */
  #all: readonly Listener[] = [];

  get isEmpty(): boolean {
    return this.#all.length === 0;
  }

  /** Returns a function that removes the listener, with effect even in the middle of an event. */
  add(type: string, call: Listener['call']): () => void {
    oneOf('The event', ['marker', 'cycle', 'complete'], type);
    if (typeof call !== 'function') badArgument('The listener', 'a function', call);
    const listener = { type, call };
    this.#all = [...this.#all, listener];
    return () => {
      listener.call = () => {};
      this.#all = this.#all.filter((other) => other !== listener);
    };
  }

  /** Sends events in order for as long as `areCurrent`. A listener that throws stops nothing: the first error is thrown last. */
  send(events: readonly PlayerEvent[], areCurrent: () => boolean): void {
    let failure: { error: unknown } | undefined;
    for (const event of events) {
      if (!areCurrent()) break;
      for (const listener of this.#all) {
        try {
          if (listener.type === event.type) listener.call(event as never);
        } catch (error) {
          failure ??= { error };
        }
      }
    }
    if (failure) throw failure.error;
  }
}
