import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readChunks, writeChunks } from '../../../shared/image/png/chunks.ts';
import { checkPage } from '../../../shared/runtime/adapters/page-check.ts';
import { loadSet } from '../../../shared/runtime/index.ts';

const shipped = (name) =>
  new Uint8Array(readFileSync(new URL(`../../fixtures/format-1/shipped/${name}`, import.meta.url)));

describe('a blob from 0.1.0', () => {
  const [page] = loadSet(shipped('hero.flipbin')).pages;
  const verdictOn = (png) => checkPage(page, new Uint8Array(png).buffer, page);
  const { chunks } = readChunks(shipped('hero.png'));
  const [header, mark, pixels, checksum, end] = chunks;
  const stream = Buffer.concat([pixels.body, checksum.body]);
  const optimised = { type: 'IDAT', body: deflateSync(inflateSync(stream), { level: 9 }) };

  it("takes its own page, and refuses another bake's of the same size", () => {
    expect([shipped('hero.png'), shipped('hero-gold.png')].map(verdictOn)).toEqual(['right', 'wrong']);
  });

  it.each([
    ['compressed again', [header, mark, optimised, end]],
    ['compressed again and stripped', [header, optimised, end]],
    ['only stripped', [header, pixels, checksum, end]],
    ['given a comment', [header, mark, pixels, checksum, { type: 'tEXt', body: Buffer.from('Title\0hero') }, end]],
  ])('does not refuse its page once that is %s', (_, changed) => {
    expect(verdictOn(writeChunks(changed))).toBe('unknown');
  });
});
