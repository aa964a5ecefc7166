import { describe, expect, test } from 'vitest';
import { looksLikeDescription } from '../../../../../shared/import/formats/atlas/read.ts';
import { draw, toPng } from '../../../../support/images.ts';
import { namesOf, read, SAMPLES } from './fixtures.ts';

const SAVED: Record<string, (text: string) => Uint8Array> = {
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 and no mark': (text) => Buffer.from(text, 'utf16le'),
  'CRLF and blank lines': (text) => Buffer.from(`\n${text}\n\n`.replaceAll('\n', '\r\n')),
};

describe.each(Object.entries(SAMPLES))('%s', (_, text) => {
  test.each(Object.entries(SAVED))('reads the same with %s', async (_, save) => {
    expect(looksLikeDescription(save(text))).toBe(true);
    expect(await read(save(text))).toEqual(await read(text));
  });
});

describe.each([SAMPLES.pixi, SAMPLES.aseprite])('JSON %#', (text) => {
  test('reads the same with numbers and booleans as strings', async () => {
    const quoted = JSON.parse(text, (_, value) => (typeof value === 'object' ? value : String(value)));
    expect(await read(quoted)).toEqual(await read(text));
  });

  test('reads the same with its fields in another order', async () => {
    const reversed = JSON.parse(text, (key, value) =>
      value.constructor === Object && key !== 'frames' ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(await read(reversed)).toEqual(await read(text));
  });

  test('reads the same with comments and a trailing comma', async () => {
    expect(await read(`// by hand\n${text.replace(/}$/, ',}')}`)).toEqual(await read(text));
  });
});

test('a legacy encoding is read as declared, or guessed with a notice', async () => {
  const declared = await read(Buffer.from(SAMPLES.sparrow.replace('UTF-8', 'ISO-8859-1'), 'latin1'));
  expect([namesOf(declared), declared.notices]).toEqual([['é1', 'é2'], []]);
  const guessed = await read(Buffer.from(SAMPLES.sparrow, 'latin1'));
  expect([namesOf(guessed), guessed.notices]).toEqual([['é1', 'é2'], [expect.stringContaining('Windows-1252')]]);
});

test.each([
  ['nothing', new Uint8Array()],
  ['prose', Buffer.from('hello')],
  ['a PNG', toPng(draw(1, 1))],
  [
    'an Aseprite file whose length spells "{"',
    Uint8Array.of(0x7b, 0x22, 0, 0, 0xe0, 0xa5, 1, 0, ...Array(120).fill(0)),
  ],
  [
    'an Aseprite file whose length spells "<"',
    Uint8Array.of(0x3c, 0x41, 0, 0, 0xe0, 0xa5, 1, 0, ...Array(120).fill(0)),
  ],
])('%s is not a description', (_, bytes) => {
  expect(looksLikeDescription(bytes)).toBe(false);
});
