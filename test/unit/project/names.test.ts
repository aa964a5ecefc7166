import { expect, test } from 'vitest';
import { checkedName, uniqueName } from '../../../shared/project/names.ts';
import { nameSchema } from '../../../shared/project/schema.ts';

test.each([
  ['run', [], 'run'],
  ['run', ['run', 'run 2'], 'run 3'],
  ['row 9', ['row 9'], 'row 10'],
  ['e\u0301pe\u0301e', [], 'épée'],
  ['two\nlines', [], 'two lines'],
])('the suggestion %j among %j becomes %j', (wanted, taken, name) => {
  expect(uniqueName(wanted, taken)).toBe(name);
});

test('an overlong suggestion is cut to a valid name, between characters', () => {
  expect(nameSchema.safeParse(uniqueName('🐉'.repeat(150), [])).success).toBe(true);
});

test('a typed name is trimmed, and clashes however its accents are encoded', () => {
  expect(checkedName('  run ', [], () => '')).toBe('run');
  expect(() => checkedName('e\u0301', ['é'], () => 'Taken.')).toThrow('Taken. Choose another name.');
});

test.each([
  ['  ', 'A name cannot be empty.'],
  ['x'.repeat(201), 'A name must be at most 200 characters.'],
  ['a\0b', 'A name cannot hold a line break, a tab or another control character.'],
])('a name that cannot be stored is refused (%#)', (typed, message) => {
  expect(() => checkedName(typed, [], () => '')).toThrow(message);
});
