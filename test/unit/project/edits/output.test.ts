import { expect, test } from 'vitest';
import { checkedOutput } from '../../../../shared/project/edits/output.ts';

test.each([
  [' game\\assets\\ ', 'game/assets'],
  ['./a/../b/', 'b'],
  ['.', '.'],
  ['..dots', '..dots'],
])('the output folder %j is kept as %j', (typed, kept) => expect(checkedOutput(typed)).toBe(kept));

test.each([
  [' ', 'Type a folder'],
  ['..', 'inside'],
  ['a/../../b', 'inside'],
  ['/tmp', 'inside'],
  ['~/game', 'inside'],
  ['C:\\game', 'inside'],
  ['what?', 'cannot hold "?"'],
])('the output folder %j is refused', (typed, reason) => expect(() => checkedOutput(typed)).toThrow(reason));
