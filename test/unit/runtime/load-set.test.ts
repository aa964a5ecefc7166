/** What is particular to loading in JavaScript. The conformance files have a blob for each rule of the format. */
import { describe, expect, it } from 'vitest';
import { loadSet } from '../../../shared/runtime/index.ts';
import { codeOf } from './helpers.ts';
import { richBlob } from './rich-set.ts';

const blob = richBlob();
const refusal = (bytes) => codeOf(() => loadSet(bytes));

describe('loadSet', () => {
  it('lists the pages and animations', () => {
    const set = loadSet(blob.slice().buffer);
    expect([set.name, set.initial.name, set.spriteCount]).toEqual(['hero', 'épée', 3]);
    expect(set.pages).toEqual([
      { file: 'hero.png', width: 128, height: 64, checksum: 0xfeedbeef, maps: {} },
      { file: 'hero-2.png', width: 64, height: 64, checksum: 7, maps: {} },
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
    ['nothing', undefined],
    ['a file name', 'hero.flipbin'],
  ])('says that %s is not a blob', (_, bytes) => {
    expect(refusal(bytes)).toBe('not-a-blob');
  });
});
