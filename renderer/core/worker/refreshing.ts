import { shallow } from 'zustand/shallow';

interface Derivation<Outcome> {
  /** All that it is made from, compared by identity. Undefined while it is not wanted. */
  inputs(): unknown[] | undefined;
  /** From the inputs as they are now. A failure is an outcome too. */
  make(): Promise<Outcome>;
  show(outcome: Outcome): void;
  setBusy?(isBusy: boolean): void;
}

/**
 * Keeps something slow to make in step with its inputs. One making runs at a time. What is changed meanwhile is made
 * once, afterwards, and the stale outcome is not shown.
 */
export function refreshing<Outcome>({ inputs, make, show, setBusy }: Derivation<Outcome>) {
  let shownFrom: unknown[] | undefined;
  let isRunning = false;
  let run = Promise.resolve();

  function isStale(): boolean {
    const now = inputs();
    return now !== undefined && !shallow(now, shownFrom);
  }

  async function untilFresh(): Promise<void> {
    isRunning = true;
    try {
      setBusy?.(true);
      while (isStale()) {
        const from = inputs();
        const outcome = await make();
        if (!shallow(from, inputs())) continue;
        shownFrom = from;
        show(outcome);
      }
    } finally {
      isRunning = false;
      setBusy?.(false);
    }
  }

  function ifStale(): void {
    if (!isRunning && isStale()) run = untilFresh();
  }

  return {
    ifStale,
    /** Even from the same inputs. */
    again(): void {
      shownFrom = undefined;
      ifStale();
    },
    over: () => run,
  };
}
