import { expect, test, vi } from 'vitest';
import { isIdle, restWhileIdle, watchIdleness } from '../../../renderer/ui/idle.ts';

test.each(['pointermove', 'keydown', 'wheel'])('a window is idle ten seconds after its last %s', (type) => {
  vi.useFakeTimers().clearAllTimers();
  const target = new EventTarget();
  watchIdleness(target);
  const after = (ms: number) => vi.advanceTimersByTime(ms) && isIdle();
  expect([after(9000), after(2000)]).toEqual([false, true]);
  target.dispatchEvent(new Event(type));
  expect([after(9000), after(2000)]).toEqual([false, true]);
});

test('a rest lasts only while the window is idle', async () => {
  vi.useFakeTimers().clearAllTimers();
  const [target, ended] = [new EventTarget(), vi.fn()];
  const endsAfter = (ms: number) => vi.advanceTimersByTimeAsync(ms).then(() => ended.mock.calls.length);
  watchIdleness(target);
  void restWhileIdle(4000).then(ended);
  expect(await endsAfter(0)).toBe(1);
  await endsAfter(11_000);
  for (const ms of [4000, 60_000]) void restWhileIdle(ms).then(ended);
  expect([await endsAfter(3000), await endsAfter(2000)]).toEqual([1, 2]);
  target.dispatchEvent(new Event('focus'));
  expect(await endsAfter(0)).toBe(3);
});
