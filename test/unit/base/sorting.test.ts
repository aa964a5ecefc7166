import { expect, test } from 'vitest';
import { compareNames } from '../../../shared/base/sorting.ts';

test.each([
  [['Smoke (1).png', 'Smoke (2).png', 'Smoke (10).png']],
  [['a1', 'A2', 'a3', 'B1']],
  [['1', '02', '2', '10', 'a']],
  [['run', 'run1', 'run1_9', 'run1_10', 'run2_0']],
  [['x9007199254740992', 'x9007199254740993', 'x10000000000000000000000']],
  [['e\u03011', '\u00e92', 'e\u03013', 'z1']],
])('%j is in natural order', (names) => {
  expect(names.toReversed().sort(compareNames)).toEqual(names);
  for (const name of names) expect(compareNames(name, name)).toBe(0);
});

test.each([
  ['02', '2'],
  ['e\u0301', '\u00e9'],
  ['run', 'Run'],
])('%j and %j have one order, whichever is listed first', (a, b) => {
  expect([compareNames(a, b), compareNames(b, a)]).toEqual([-1, 1]);
});
