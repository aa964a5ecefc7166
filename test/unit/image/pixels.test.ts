import { expect, test } from 'vitest';
import { applyColorKey } from '../../../shared/image/color-key.ts';
import { contentHash, signature } from '../../../shared/image/fingerprint.ts';
import { cropInk, inkBounds } from '../../../shared/image/image.ts';
import { BLUE, draw, pixelAt, RED } from '../../support/images.ts';

const WHOLE = { x: 0, y: 0, width: 8, height: 8 };

test('black and the faintest alpha are ink, and transparent colour is not', () => {
  const image = draw(8, 8, [0, 0, 8, 8, [255, 255, 255, 0]], [2, 1, 1, 1, [0, 0, 0, 255]], [5, 6, 1, 1, [0, 0, 0, 1]]);
  expect(inkBounds(image, WHOLE)).toEqual({ x: 2, y: 1, width: 4, height: 6 });
  expect(inkBounds(image, { ...WHOLE, width: 2 })).toBeNull();
});

test('a colour key clears colours within its tolerance, in a copy', () => {
  const image = draw(3, 1, [0, 0, 1, 1, [255, 0, 255, 255]], [1, 0, 1, 1, [253, 2, 255, 255]], [2, 0, 1, 1, RED]);
  const alphas = (tolerance: number) =>
    [0, 1, 2].map((x) => pixelAt(applyColorKey(image, { color: '#FF00ff', tolerance }), x, 0)[3]);
  expect(alphas(2)).toEqual([0, 0, 255]);
  expect(alphas(1)).toEqual([0, 255, 255]);
});

test("a drawing's hash depends on its shape and visible pixels only", () => {
  const hashOf = (hidden: number, green: number) =>
    contentHash(cropInk(draw(8, 8, [0, 0, 8, 8, [hidden, 0, 0, 0]], [1, 1, 1, 1, [0, green, 0, 255]]), WHOLE));
  expect(hashOf(0, 1)).toBe(hashOf(200, 1));
  expect(hashOf(0, 1)).not.toBe(hashOf(0, 2));
  expect(contentHash(draw(2, 3, [0, 0, 2, 3, RED]))).not.toBe(contentHash(draw(3, 2, [0, 0, 3, 2, RED])));
});

test('a signature is the drawing at 4 × 4, whatever its size', () => {
  expect(signature(draw(8, 8, [0, 0, 4, 8, RED], [6, 0, 2, 8, BLUE]))).toBe('f00ff00f000000ff'.repeat(4));
  expect(signature(draw(1, 1, [0, 0, 1, 1, RED]))).toBe('f00f'.repeat(16));
});
