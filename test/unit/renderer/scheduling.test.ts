import { afterEach, expect, test, vi } from 'vitest';
import { createDebouncer, createQueue } from '../../../shared/base/scheduling.ts';

afterEach(() => void vi.useRealTimers());

test('queued work runs in order, and a failure stops nothing after it', async () => {
  const enqueue = createQueue();
  const order = [];
  const failing = enqueue(async () => {
    await Promise.resolve();
    order.push('first');
    throw new Error('No.');
  });
  const next = enqueue(() => order.push('second'));
  await expect(failing).rejects.toThrow('No.');
  await next;
  expect(order).toEqual(['first', 'second']);
});

test('debounced work runs once, a delay after the last request', () => {
  vi.useFakeTimers();
  const work = vi.fn();
  const { schedule } = createDebouncer(work, 100);
  schedule();
  vi.advanceTimersByTime(99);
  schedule();
  vi.advanceTimersByTime(99);
  expect(work).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(work).toHaveBeenCalledTimes(1);
});
