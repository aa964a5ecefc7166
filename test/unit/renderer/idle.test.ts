import { expect, test, vi } from 'vitest';
import { watchIdleness } from '../../../renderer/ui/idle.ts';

test.each(['pointermove', 'keydown', 'wheel'])('a window is idle ten seconds after its last %s', (type) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const target = new EventTarget();
  const isIdle = watchIdleness(target);
  const after = (ms: number) => vi.advanceTimersByTime(ms) && isIdle();
  expect([after(9000), after(2000)]).toEqual([false, true]);
  target.dispatchEvent(new Event(type));
  expect([after(9000), after(2000)]).toEqual([false, true]);
});
