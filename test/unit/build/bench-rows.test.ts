import { expect, test } from 'vitest';
import { atLeast, atMost, listMedians, measureRows } from '../../bench/support/rows.ts';

const row = (work: string) => atLeast(work, 2, 1, '');
const giving = (...works: string[]) => ({ ROW_COUNTS: { node: 1, chromium: 1 }, default: async () => works.map(row) });

test('a benchmark must give each of its rows once', async () => {
  expect(await measureRows(giving('a', 'b'), [])).toHaveLength(2);
  expect(await measureRows(giving('a'), ['chromium'])).toHaveLength(1);
  await expect(measureRows(giving('a'), [])).rejects.toThrow('Expected 2 different rows, but got 1 in 1.');
  await expect(measureRows(giving('a', 'a'), [])).rejects.toThrow('Expected 2 different rows, but got 1 in 2.');
});

test.each([Number.NaN, Infinity, undefined])('a measurement of %s is refused', (value) => {
  for (const make of [atLeast, atMost]) expect(() => make('work', value, 1, '')).toThrow(`A measurement is ${value}.`);
  expect(() => listMedians({ peer: value }, 'ms')).toThrow(`A measurement is ${value}.`);
});
