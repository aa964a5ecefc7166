import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { poll } from '../../../shared/base/polling.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** The times at which the checks began. Each check gives the next of `results`. */
async function timesOf(results, options) {
  const times = [];
  const loop = poll(() => results[times.push(Date.now()) - 1], options);
  await vi.runAllTimersAsync();
  await loop;
  return times;
}

test('it checks at once, then after each pause, until a check is done', async () => {
  expect(await timesOf([{}, { costMs: 500 }, { done: true }], { intervalMs: 100 })).toEqual([0, 100, 200]);
});

test('a costly check lengthens the pause, up to the longest', async () => {
  const results = [{ costMs: 1 }, { costMs: 30 }, { costMs: 900 }, {}, { done: true }];
  expect(await timesOf(results, { intervalMs: 100, maxIntervalMs: 2000 })).toEqual([0, 100, 400, 2400, 2500]);
});

test('aborting ends a pause at once and leaves no timer', async () => {
  const stop = new AbortController();
  const check = vi.fn(async () => {});
  const loop = poll(check, { intervalMs: 100, signal: stop.signal });
  await vi.advanceTimersByTimeAsync(150);
  stop.abort();
  await loop;
  expect([check.mock.calls.length, vi.getTimerCount()]).toEqual([2, 0]);
});

test('aborting during a check waits for the check, and starts no pause', async () => {
  const stop = new AbortController();
  let hasFinished = false;
  async function check() {
    stop.abort();
    await Promise.resolve();
    hasFinished = true;
  }
  await poll(check, { intervalMs: 100, signal: stop.signal });
  expect([hasFinished, vi.getTimerCount()]).toEqual([true, 0]);
});

test('a check that throws ends the loop with its error', async () => {
  await expect(poll(() => Promise.reject(new Error('gone')), { intervalMs: 100 })).rejects.toThrow('gone');
});
