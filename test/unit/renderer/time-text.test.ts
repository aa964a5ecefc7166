import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTime, showTime, type TimeUnits } from '../../../renderer/ui/time-text.ts';
import { toMs, toTicks } from '../../../shared/runtime/time/ticks.ts';

const MS: TimeUnits = { unit: 'ms', rate: 60 };
const FRAMES: TimeUnits = { unit: 'frames', rate: 60 };

test.each([
  ['120', 120],
  [' 120 MS ', 120],
  ['１２０', 120],
  ['0.2s', 200],
  ['0,2s', 200],
  ['.5 seconds', 500],
  ['3f', 50],
  ['3 frames', 50],
  ['12fps', 1000 / 12],
  ['0', 0],
  ['-0', 0],
])('"%s" is %d ms', (text, ms) => {
  expect(parseTime(text, MS)).toBe(ms);
});

test('only a bare number depends on the unit on show', () => {
  expect(['6', '6ms', '6f'].map((text) => parseTime(text, FRAMES))).toEqual([100, 6, 100]);
});

test.each([
  ['abc', '“abc” is not a time. Type 120, 0.2s, 3f or 12fps.'],
  ['3px', '“3px” is not a time.'],
  ['1.2.3', '“1.2.3” is not a time.'],
  ['1e3', '“1e3” is not a time.'],
  [' ', 'A time is needed. Type 120, 0.2s, 3f or 12fps.'],
  ['-5', 'A time cannot be negative.'],
  ['−5f', 'A time cannot be negative.'],
  ['0fps', 'A rate must be more than 0 fps.'],
])('"%s" is refused with the reason', (text, message) => {
  expect(() => parseTime(text, MS)).toThrow(message);
});

test.each([
  [83.333, '83.333 ms', '83.3 ms', '5 f'],
  [0.25, '0.25 ms', '0.25 ms', '0.01 f'],
  [12_500, '12500 ms', '12.5 s', '750 f'],
])('%d ms is shown as %s, and in brief as %s or %s', (ms, full, brief, frames) => {
  expect([showTime(ms, MS), showTime(ms, MS, true), showTime(ms, FRAMES, true)]).toEqual([full, brief, frames]);
});

test('any time shown in milliseconds reads back as the same tick', () => {
  const property = fc.property(fc.nat(3_000_000_000), (ticks) => {
    expect(toTicks(parseTime(showTime(toMs(ticks), MS), MS))).toBe(ticks);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test('whole frames are shown as they were typed, after being stored', () => {
  const property = fc.property(fc.integer({ min: 1, max: 5000 }), fc.integer({ min: 1, max: 1000 }), (count, rate) => {
    const units = { ...FRAMES, rate };
    expect(showTime(toMs(toTicks(parseTime(`${count}`, units))), units)).toBe(`${count} f`);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
