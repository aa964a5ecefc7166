import { expect, test } from 'vitest';
import { listed, listedNumbers } from '../../../shared/base/wording.ts';

test.each([
  ['', ''],
  ['aa', 'a'],
  ['abc', 'a, b and c'],
  ['abcdefg', 'a, b, c, d, e and 2 more'],
])('the letters of "%s" are listed as "%s"', (letters, text) => {
  expect(listed(letters)).toBe(text);
});

test('numbers are listed in runs, and those left out are counted one by one', () => {
  expect(listedNumbers([0, 1, 2, 6])).toBe('1–3 and 7');
  expect(listedNumbers([0, 2, 4, 6, 8, 10, 11, 12])).toBe('1, 3, 5, 7, 9 and 3 more');
});
