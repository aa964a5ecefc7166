import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber, parseValue, showNumber, showValue } from '../../../renderer/ui/number-text.ts';

test.each([
  ['1,5', 1.5],
  ['−3', -3],
  ['+.5', 0.5],
  ['24 FPS', 24],
  ['-0', 0],
  ['50 %', 0.5],
])('"%s" is the number %d', (text, value) => {
  expect(parseNumber(text, { units: [' fps', '%'] })).toBe(value);
});

test.each([
  ['', 'Type a number.'],
  ['abc', '“abc” is not a number.'],
  ['3px', '“3px” is not a number.'],
  ['50%', '“50%” is not a number.'],
  ['1.5', 'It must be a whole number.'],
  ['-5', 'It must be at least 0.'],
  ['9', 'It must be at most 8.'],
])('"%s" is refused with the reason', (text, message) => {
  expect(() => parseNumber(text, { min: 0, max: 8, whole: true })).toThrow(message);
});

test('a number is shown without trailing zeros or a negative zero', () => {
  expect([2, 1.5, 1 / 3, -0.0001].map((value) => showNumber(value))).toEqual(['2', '1.5', '0.333', '0']);
});

test.each([
  ['7', 7],
  ['-0.5', -0.5],
  ['false', false],
  [' swish ', 'swish'],
  ['1,5', 1.5],
  ['.5', 0.5],
  ['+5', 5],
  ['05', 5],
  ['−3', -3],
  ['1e-7', 1e-7],
  ['5 hp', '5 hp'],
  ['12345678901234567890', '12345678901234567890'],
  ['"007"', '007'],
  ['"7"', '7'],
  ['"true"', 'true'],
])('the value typed as %s is %j', (text, value) => {
  expect(parseValue(text)).toBe(value);
});

test('text is shown in quotes, however much it looks like a number', () => {
  expect(['1 000', '1O', 'swish', 10, true].map(showValue)).toEqual(['"1 000"', '"1O"', '"swish"', '10', 'true']);
});

test('a value reads back as it was shown', () => {
  const value = fc.oneof(fc.string(), fc.constantFrom('7', 'true', '"a"', ' a'), fc.integer(), fc.boolean());
  fc.assert(
    fc.property(value, (it) => parseValue(showValue(it)) === it),
    { seed: 3, numRuns: 500 },
  );
});
