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

/** Like `createQueue`, with a queue for each key. */
export function createQueues(): <Result>(key: string, work: () => Result | Promise<Result>) => Promise<Result> {
  const queues = new Map<string, ReturnType<typeof createQueue>>();
  return (key, work) => {
    const queue = queues.get(key) ?? createQueue();
    queues.set(key, queue);
    return queue(work);
  };
}

/** Waits for `work`, but no longer than `ms`. Returns whether it has finished or failed; it is not stopped. */
export function settlesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    void Promise.allSettled([work]).then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

/** Returns a function for long work to await between its steps. Once in `ms`, it lets waiting messages be handled. */
export function createYielder(ms: number): () => Promise<void> {
  let last = performance.now();
  return async () => {
    if (performance.now() - last < ms) return;
    await new Promise((resolve) => setTimeout(resolve));
    last = performance.now();
  };
}
