import { describe, expect, test } from 'vitest';
import { artKindOf, notArt } from '../../../../../shared/import/art-kind.ts';
import { draw, toPng } from '../../../../support/images.ts';
import { namesOf, read, SAMPLES } from './fixtures.ts';

const SAVED: Record<string, (text: string) => Uint8Array> = {
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'CRLF and blank lines': (text) => Buffer.from(`\n${text}\n\n`.replaceAll('\n', '\r\n')),
};

describe.each(Object.entries(SAMPLES))('%s', (_, text) => {
  test.each(Object.entries(SAVED))('reads the same with %s', async (_, save) => {
    expect(artKindOf(save(text))).toBe('description');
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

test.each([
  ['Windows-1252', Buffer.from(SAMPLES.sparrow, 'latin1')],
  ['a declared ISO-8859-1', Buffer.from(SAMPLES.sparrow.replace('UTF-8', 'ISO-8859-1'), 'latin1')],
  ['UTF-16 LE with no mark', Buffer.from(SAMPLES.pixi, 'utf16le')],
  ['UTF-16 BE with no mark', Buffer.from(SAMPLES.sparrow, 'utf16le').swap16()],
])('an atlas in %s is refused with the cause and the way out', async (_, bytes) => {
  expect(artKindOf(bytes)).toBe('description');
  await expect(read(bytes)).rejects.toThrow(
    'hero.json is not UTF-8, nor UTF-16 with a byte-order mark; save it as UTF-8 in a text editor.',
  );
});

test('XML that declares a legacy encoding is read if it holds only ASCII', async () => {
  const ascii = SAMPLES.sparrow.replace('UTF-8', 'ISO-8859-1').replaceAll('é', 'e');
  expect(namesOf(await read(ascii))).toEqual(['e1', 'e2']);
});

test('a file that is only named like an atlas is refused for how it starts', () => {
  expect(notArt('hero.JSON', Buffer.from('```json')).message).toContain('it does not start as one');
});

const asepriteOfLength = (low, high) =>
  Uint8Array.of(low, high, 0, 0, 0xe0, 0xa5, 1, 0, 1, 0, 1, 0, 32, ...Array(115).fill(0));

test.each([
  ['nothing', new Uint8Array(), 'other'],
  ['prose', Buffer.from('hello'), 'other'],
  ['a Windows shortcut', Buffer.from('[InternetShortcut]'), 'other'],
  ['a PNG', toPng(draw(1, 1)), 'picture'],
  ['an Aseprite file whose length spells "{"', asepriteOfLength(0x7b, 0x22), 'animation'],
  ['an Aseprite file whose length spells "<"', asepriteOfLength(0x3c, 0x41), 'animation'],
])('%s is not a description', (_, bytes, kind) => {
  expect(artKindOf(bytes)).toBe(kind);
});
