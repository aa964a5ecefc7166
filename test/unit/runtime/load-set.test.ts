import { describe, expect, it } from 'vitest';
import { loadSet } from '../../../shared/runtime/index.ts';
import { layOutBlob, sealed, sectionsOf } from '../../support/blob-sections.ts';
import { blobOf, codeOf } from './helpers.ts';
import { richBlob } from './rich-set.ts';

const blob = richBlob();
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const refusal = (bytes) => codeOf(() => loadSet(bytes));

function withWord(at, value) {
  const bytes = blob.slice();
  viewOf(bytes).setUint32(at, value, true);
  return bytes;
}

/** The blob laid out again, after `change` has had its map from tags to bytes. */
function rebuilt(change) {
  const sections = sectionsOf(blob);
  change(sections);
  return layOutBlob(sections);
}

describe('loadSet', () => {
  it('lists the pages and animations', () => {
    const set = loadSet(blob.slice().buffer);
    expect([set.name, set.initial.name, set.spriteCount]).toEqual(['hero', 'épée', 3]);
    expect(set.pages).toEqual([
      { file: 'hero.png', width: 128, height: 64, checksum: 0xfeedbeef },
      { file: 'hero-2.png', width: 64, height: 64, checksum: 7 },
    ]);
    expect(set.animation(-601574123)).toMatchObject({ index: 0, name: 'idle', next: 1 });
    expect([set.has('idle'), set.has('run')]).toEqual([true, false]);
  });

  it.each([0, 1, 2, 3, 4, 5, 6, 7, 8])('reads a blob at offset %i among other bytes', (offset) => {
    const buffer = new Uint8Array(blob.length + 20).fill(255);
    buffer.set(blob, offset);
    for (const bytes of [buffer.subarray(offset), Buffer.from(buffer.buffer, offset, blob.length)]) {
      expect(loadSet(bytes).tables).toEqual(loadSet(blob).tables);
    }
  });

  it('views an aligned blob without copying it', () => {
    expect(loadSet(blob).tables.frame.end.buffer).toBe(blob.buffer);
  });

  it('skips sections that it does not know, in any order', () => {
    const bytes = rebuilt((sections) => {
      const known = [...sections].reverse();
      sections.clear();
      for (const tag of [1, 0x01ff, 0x7f00, 0xffffffff]) sections.set(tag, Uint8Array.of(1, 2, 3));
      for (const [tag, section] of known) sections.set(tag, section);
    });
    expect(loadSet(bytes).tables).toEqual(loadSet(blob).tables);
  });

  it('says that a blob is cut off, at every length that holds the magic', () => {
    for (let length = 0; length < blob.length; length++) {
      expect(refusal(blob.slice(0, length)), `${length} bytes`).toBe(length < 4 ? 'not-a-blob' : 'truncated');
    }
  });

  it('notices a change to any byte', () => {
    for (let at = 0; at < blob.length; at++) {
      const code = refusal(blob.with(at, blob[at] ^ 1));
      expect(code, `byte ${at}`).toEqual(at < 12 ? expect.any(String) : 'checksum');
    }
  });

  it.each([
    ['a web page', new TextEncoder().encode('<!doctype html><title>Not found</title>'), 'not-a-blob'],
    ['nothing', undefined, 'not-a-blob'],
    ['a file name', 'hero.flipbin', 'not-a-blob'],
    ['a newer format', withWord(4, 2), 'too-new'],
    ['format 0', withWord(4, 0), 'corrupt'],
    ['more sections than fit', sealed(withWord(16, 0xffffffff)), 'corrupt'],
    ['no sections', sealed(withWord(16, 0)), 'corrupt'],
    ['a misaligned section', sealed(withWord(24, 4)), 'corrupt'],
    ['a section that runs past the end', sealed(withWord(28, 0xfffffff8)), 'corrupt'],
  ])('refuses %s', (_, bytes, code) => {
    expect(refusal(bytes)).toBe(code);
  });

  it.each([
    ['an initial animation that is not there', 0x0101, Uint32Array.of(2)],
    ['a string that is not there', 0x0100, Uint32Array.of(999)],
    ['an embedded page whose bytes are not there', 0x0204, Uint32Array.of(0, 1)],
    ['a column of the wrong length', 0x0302, Uint16Array.of(1, 1)],
    ['half a value', 0x0309, Uint8Array.of(1, 1)],
    ['a sprite outside its page', 0x0302, Uint16Array.of(200)],
    ['a pivot that is not a number', 0x0309, Float32Array.of(Number.NaN)],
    ['an infinite offset', 0x0601, Float32Array.of(-Infinity)],
    ['an animation with no frames', 0x0402, Uint32Array.of(4, 4)],
    ['an unknown style', 0x0404, Uint16Array.of(3)],
    ['half a repeat', 0x0406, Float64Array.of(0.5)],
    ['a negative gap', 0x0409, Float64Array.of(-504)],
    ['a frame of no length', 0x0500, Uint32Array.of(5, 5, 5, 6)],
    ['a run that goes backward', 0x0501, Uint32Array.of(1, 0, 1, 1)],
    ['a payload that is not JSON', 0x0701, Uint32Array.of(1)],
    ['an unknown facing', 0x0a00, Uint16Array.of(0, 4, 8)],
    ['a facing whose poses run out', 0x0a01, Uint32Array.of(5)],
  ])('refuses %s under a good checksum', (_, tag, values) => {
    expect(refusal(rebuilt((sections) => sections.set(tag, values)))).toBe('corrupt');
  });

  it('refuses a page of no width, even if its sprites are empty', () => {
    const pages = [{ file: 'a.png', width: 0, height: 1, checksum: 0 }];
    expect(refusal(blobOf({ walk: { durations: [1] } }, { layout: { pages } }))).toBe('corrupt');
  });

  it.each([
    [8, undefined],
    [9, 'corrupt'],
  ])('gives an animation of %i facings the refusal %s', (count, code) => {
    const bytes = rebuilt((sections) => {
      sections.set(0x040c, Uint32Array.of(0, count)).set(
        0x0a00,
        Uint16Array.from({ length: count }, (_, row) => row % 8),
      );
      for (const tag of [0x0a01, 0x0a02]) sections.delete(tag);
    });
    expect(refusal(bytes)).toBe(code);
  });

  it.each([
    ['"heavy"', 'false', undefined],
    ['"heavy"', 'null', 'corrupt'],
    ['"heavy"', '1e999', 'corrupt'],
    ['"heavy"', '[[]]', 'corrupt'],
    ['{"damage":5}', '{"constructor":"x"}', undefined],
    ['{"damage":5}', 'null', 'corrupt'],
    ['{"damage":5}', '"5"', 'corrupt'],
    ['{"damage":5}', '[5]', 'corrupt'],
    ['{"damage":5}', '{"damage":{}}', 'corrupt'],
  ])('gives %s written as %s the refusal %s', (json, other, code) => {
    const bytes = rebuilt((sections) =>
      sections.set(0, Buffer.from(`${Buffer.from(sections.get(0))}`.replace(json, other))),
    );
    expect(refusal(bytes)).toBe(code);
  });
});
