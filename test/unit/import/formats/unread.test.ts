import { expect, test } from 'vitest';
import { artKindOf } from '../../../../shared/import/art-kind.ts';
import { unreadFormatOf } from '../../../../shared/import/formats/unread.ts';
import { linkTo, readSource } from '../../../../shared/import/load-source.ts';
import { notesOnPassedOver } from '../../../../shared/import/passed-over.ts';

test.each([
  ['hero.KRA', 'PK\x03\x04', 'a Krita file, which Flipbake does not read; export a PNG or PSD from Krita'],
  ['hero.piskel', '{"modelVersion":2,"piskel":{"name":"hero"}}', 'a Piskel file'],
  ['hero.pxo', 'PK\x03\x04', 'a Pixelorama file'],
  ['hero.xcf', 'gimp xcf v011\0', 'a GIMP file'],
  ['hero.json', '{\n"skeleton": { "hash": "x", "spine": "4.1" }, "bones": [] }', 'a Spine skeleton'],
  [
    'hero.svg',
    '<?xml version="1.0"?>\n<!-- A - B -->\n<!DOCTYPE svg [<!ENTITY a "b">]>\n<svg width="1"/>',
    'a vector drawing',
  ],
  ['pack.zip', 'PK\x03\x04', 'a compressed archive, which Flipbake does not read; extract the files'],
])('%s is named, with the way out', async (name, text, expected) => {
  const bytes = Buffer.from(text);
  expect(artKindOf(bytes)).toBe('other');
  await expect(readSource({ read: async () => bytes }, linkTo(`/art/${name}`))).rejects.toThrow(
    `${name} is ${expected}`,
  );
});

test('an atlas with a frame called "skeleton" is still an atlas', () => {
  expect(artKindOf(Buffer.from('{"frames":{"skeleton":{"spine":1}}}'))).toBe('description');
});

test('a folder’s files get one note for each format', () => {
  const files = ['a.kra', 'b.tga', 'c.kra', 'read me.txt'].map((path) => ({ path, unread: unreadFormatOf(path) }));
  expect(notesOnPassedOver(files).map(({ file, text }) => `${file}: ${text}`)).toEqual([
    expect.stringMatching(/^a.kra and c.kra: They are Krita files, which Flipbake does not read; export/),
    'b.tga: It is a TGA image, which Flipbake does not read; convert to PNG.',
    'read me.txt: It is not art, so it was left out.',
  ]);
});
