import { clamp } from './math.ts';

export interface PollOptions {
  /** The pause between the end of one check and the start of the next. */
  intervalMs: number;
  /** The longest that a check's `costMs` may make the pause. By default the pause is always `intervalMs`. */
  maxIntervalMs?: number;
  /** The pause is this many times a check's cost, so that watching thousands of files takes a small share of the time. */
  pausePerCost?: number;
  /** Aborting it ends a pause at once. A check that is running is waited for. */
  signal?: AbortSignal;
}

export interface PollResult {
  /** Ends the loop. */
  done?: boolean;
  /** How long it took to look for changes, not counting the time spent acting on them. */
  costMs?: number;
}

/**
 * Calls `check` at once and again after each pause, so two checks never overlap. Resolves when a check is `done` or
 * the signal is aborted. If a check throws, the loop ends and rejects with that error.
 */
export async function poll(
  check: () => PollResult | Promise<PollResult> | Promise<void>,
  { intervalMs, maxIntervalMs = intervalMs, pausePerCost = 10, signal }: PollOptions,
): Promise<void> {
  while (!signal?.aborted) {
    const { done, costMs = 0 }: PollResult = (await check()) ?? {};
    if (done || signal?.aborted) return;
    await pause(clamp(pausePerCost * costMs, intervalMs, maxIntervalMs), signal);
  }
}

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    }
  });
}
