import { describe, expect, test } from 'vitest';
import { longestSide } from '../../../shared/bake/atlas/pack.ts';
import { markedPng, pageEncoder } from '../../../shared/bake/atlas/page-file.ts';
import { bakedAs, isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import { decodePage, isRetouched, measuredFingerprint } from '../../../shared/bake/atlas/page-pixels.ts';
import { bandsOf } from '../../../shared/image/image.ts';
import { checkPage } from '../../../shared/runtime/adapters/page-check.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { fingerprintOf } from '../../../shared/runtime/blob/fingerprint.ts';
import { noise } from '../../support/images.ts';

function encoded(image, encode = markedPng) {
  const page = bandsOf(image);
  return encode(page, fingerprintOf(page, page.rows).text);
}

test('a page says whether it was baked with a palette', () => {
  expect([16, 17].map((side) => bakedAs(encoded(noise(side, 16))).isIndexed)).toEqual([true, false]);
});

// A chunk ends in its own CRC-32, which cancels all but 16 bits of its effect on the file's. Two chunks must differ.
test('pages that differ only in a colour are told apart by their CRC-32', () => {
  const checksums = Array.from({ length: 2000 }, (_, index) => {
    const data = Uint8Array.of(100 + (index % 40), 141 + Math.floor(index / 40), 100, 255);
    return crc32(encoded({ width: 1, height: 1, data }));
  });
  expect(new Set(checksums).size).toBe(2000);
});

test('the fingerprint is as the reference gives it, for every colour at every alpha', async () => {
  const data = new Uint8Array(4 * 256 * 256);
  const sums = new Array(16).fill(0);
  for (let at = 0; at < 256 * 256; at++) {
    const [value, alpha] = [at & 255, at >> 8];
    const colors = [value, 255 - value, value ^ 85];
    data.set([...colors, alpha], 4 * at);
    const mixed = Math.imul(at + 1, 0x9e3779b1);
    const hash = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 24;
    for (const [channel, term] of [...colors.map((it) => Math.round((it * alpha) / 255)), alpha].entries()) {
      sums[(hash + 4 * channel) % 16] += (hash >> (4 + channel)) & 1 ? -term : term;
    }
  }
  expect(await measuredFingerprint(encoded({ width: 256, height: 256, data }))).toBe(sums.join());
});

describe('a WebP page', () => {
  const image = noise(33, 20);
  for (let at = 3; at < 400; at += 4) image.data[at] = at % 3 ? 0 : at >> 1;
  const webp = async (pixels = image) => encoded(pixels, await pageEncoder({ webp: true }));

  test('keeps every pixel, even the colours of transparent ones, and has the same bytes each time', async () => {
    const encode = await pageEncoder({ webp: true });
    encoded(noise(50, 50, 2), encode);
    const bytes = encoded(image, encode);
    expect(Buffer.from(bytes).toString('latin1', 8, 16)).toBe('WEBPVP8X');
    expect(await decodePage(bytes, 'hero.webp')).toEqual(image);
    expect(await webp()).toEqual(bytes);
  });

  test('bears the marks of a bake, by which a game knows it too', async () => {
    const bytes = await webp();
    const fingerprint = await measuredFingerprint(encoded(image));
    expect([isBakedPage(bytes), isBakedPage(bytes.subarray(0, 100)), await isRetouched(bytes)]).toEqual([
      true,
      false,
      false,
    ]);
    const page = { width: 33, height: 20, checksum: 0, fingerprint };
    const verdicts = [bytes, await webp(noise(33, 20, 2))].map((file) => checkPage(page, file.buffer, page));
    expect(verdicts).toEqual(['right', 'wrong']);
  });

  test('is no longer than the format allows', () => {
    const rules = [{}, { multipleOfFour: true }, { powerOfTwo: true }];
    expect(rules.map((rule) => longestSide({ pageLimit: 16_384, webp: true, ...rule }))).toEqual([
      16_383, 16_380, 8192,
    ]);
  });
});
