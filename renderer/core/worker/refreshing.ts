import { shallow } from 'zustand/shallow';

interface Derivation<Outcome> {
  /** Everything that the result depends on, compared by identity. Undefined while the result is not needed. */
  inputs(): unknown[] | undefined;
  /** Runs before `make`, and may change the inputs. If it returns a failure, that is the result. */
  prepare?(): Promise<Outcome | undefined>;
  /** Computes the result from the current inputs. It should return a failure as a result, not throw it. */
  make(): Promise<Outcome>;
  show(outcome: Outcome): void;
  setBusy?(isBusy: boolean): void;
}

/**
 * Keeps a slow result up to date with its inputs. One computation runs at a time. If the inputs change during it, its
 * result is dropped and it runs once more.
 */
export function refreshing<Outcome>({ inputs, prepare, make, show, setBusy }: Derivation<Outcome>) {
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
        const before = inputs();
        const failure = prepare && (await prepare());
        if (!failure && !shallow(before, inputs())) continue;
        const from = inputs();
        const outcome = failure ?? (await make());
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
    /** Computes the result again, even if the inputs are unchanged. */
    again(): void {
      shownFrom = undefined;
      ifStale();
    },
    over: () => run,
  };
}
