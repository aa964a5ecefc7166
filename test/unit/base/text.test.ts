import { expect, test } from 'vitest';
import { UserError } from '../../../shared/base/errors.ts';
import { decodeText } from '../../../shared/base/text.ts';
import { quoted } from '../../../shared/base/wording.ts';

/** A replacement character that was really saved is text like any other. */
const TEXT = 'épée 斬 🗡 \ufffd';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s is read', (_, bytes) => {
  expect(decodeText(bytes, 'a.json')).toBe(TEXT);
});

test.each([
  ['a Windows code page', Buffer.from('épée', 'latin1')],
  ['UTF-16 with no mark', Buffer.from('{}', 'utf16le')],
  ['UTF-16 that lacks its last byte', Buffer.from('\ufeff{}', 'utf16le').subarray(0, -1)],
  ['UTF-32', Uint8Array.of(0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0)],
])('%s is refused', (_, bytes) => {
  expect(() => decodeText(bytes, 'a.json')).toThrow(
    new UserError('a.json is not UTF-8, nor UTF-16 with a byte-order mark; save it as UTF-8 in a text editor.'),
  );
});

test.each([
  ['run', '"run"'],
  ['two\nlines\u001b[31m', '"two lines [31m"'],
  [`start${'-'.repeat(100)}end`, `"start${'-'.repeat(25)}…${'-'.repeat(27)}end"`],
])('%j is quoted on one short line', (text, expected) => {
  expect(quoted(text)).toBe(expected);
});
