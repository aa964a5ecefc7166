import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countValues, JsonError, parseJson, parseOrderedJson } from '../../../shared/base/json.ts';

test('any JSON gives what JSON.parse gives', () => {
  const property = fc.property(fc.json({ stringUnit: 'binary' }), (text) => {
    expect(parseJson(text)).toStrictEqual(JSON.parse(text));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('"__proto__" is an ordinary key', () => {
  const parsed = parseJson('{ "__proto__": { "flipbake": 1 } }');
  expect(Object.entries(parsed)).toEqual([['__proto__', { flipbake: 1 }]]);
  expect(parsed.flipbake).toBeUndefined();
});

test('ordered JSON keeps numeric and repeated keys in place, and allows comments and trailing commas', () => {
  expect(parseOrderedJson('{ "10": 1, /* " */ "2": [null,], "10": 3, }', 9).entries).toEqual([
    ['10', 1],
    ['2', [null]],
    ['10', 3],
  ]);
});

test.each([
  ['{\r\n"a": 1\r\n"b": 2}', 'line 3 is not valid JSON (comma expected)'],
  ['{\r"a" 1}', 'line 2 is not valid JSON (colon expected)'],
  ['[1,,2]', 'line 1 is not valid JSON (value expected)'],
  ['[\n1,\n\n', 'it is cut off at line 2'],
  ['{"a": "b}', 'it is cut off at line 1'],
  ['[\n<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> theirs\n]', 'line 2 has a merge-conflict mark'],
])('%j is refused: %s', (text, cause) => {
  expect(() => parseJson(text)).toThrow(new JsonError(cause));
});

test('JSON nests 200 deep, whatever its strings hold', () => {
  const nested = (depth) => `["\\\\", "\\"[[", ${'['.repeat(depth - 1)}${']'.repeat(depth)}`;
  expect(parseJson(nested(200))).toHaveLength(3);
  expect(() => parseJson(nested(201))).toThrow('it is nested more than 200 levels deep');
});

test('the parser and countValues count alike', () => {
  const text = '{ "a": [1, null, {}], "b": "c" }';
  expect(countValues(parseJson(text))).toBe(6);
  expect(parseOrderedJson(text, 6).entries).toHaveLength(2);
  expect(() => parseOrderedJson(text, 5)).toThrow('it holds more than 5 values');
});
