import { expect, test } from 'vitest';
import { cycleNumber, overviewRange } from '../../../renderer/features/timeline/overview-range.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { frameEnds, timeOptionsOf } from '../../../shared/project/timing.ts';
import { toMs, toTicks } from '../../../shared/runtime/time/ticks.ts';
import { Timeline } from '../../../shared/runtime/time/timeline.ts';
import { animationOf } from '../../support/frame-data.ts';

/** Of a cycle of 100 ms, in milliseconds. */
function rangeAt(ms: number, options: Partial<Animation> = {}): number[] {
  const animation = { ...animationOf(40, 60), ...options };
  const { from, to } = overviewRange(new Timeline(frameEnds(animation), 0, 2, timeOptionsOf(animation)), toTicks(ms));
  return [toMs(from), toMs(to)];
}

test('a finite timeline is shown whole, with its delay and gaps', () => {
  expect(rangeAt(0, { repeat: 3, delay: 50, gap: 10 })).toEqual([0, 370]);
});

test.each([
  [-100, -100, 300],
  [299, -100, 300],
  [300, 300, 700],
  [-101, -500, -100],
])('at %d ms an endless timeline shows the page from %d to %d', (ms, from, to) => {
  expect(rangeAt(ms)).toEqual([from, to]);
});

test('the playhead is on the page in every gap and delay', () => {
  for (const style of ['loop', 'pingpong', 'mirror'] as const) {
    for (let ms = -1500; ms < 1500; ms += 7) {
      const [from, to] = rangeAt(ms, { style, delay: 50, gap: 30 });
      expect(from <= ms && ms <= to, `${style} at ${ms} ms shows ${from} to ${to}`).toBe(true);
    }
  }
});

test('cycles are numbered without a zero', () => {
  expect([-2, -1, 0, 1].map(cycleNumber)).toEqual(['−2', '−1', '1', '2']);
});
