/** Returns a function that runs each piece of work once all that it was given earlier has finished or failed. */
export function createQueue(): <Result>(work: () => Result | Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

/** Calls `work` once its `schedule` has not been called for `delayMs`. */
export function createDebouncer(work: () => unknown, delayMs: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function scheduleIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(work, ms);
  }
  return { schedule: () => scheduleIn(delayMs), scheduleIn };
}
