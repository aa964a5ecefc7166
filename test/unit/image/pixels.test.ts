import { expect, test } from 'vitest';
import { clearEverywhere } from '../../../shared/image/color-key.ts';
import { contentHash, readSignature, signature } from '../../../shared/image/fingerprint.ts';
import { cropInk, inkBounds } from '../../../shared/image/image.ts';
import { BLUE, draw, GREEN, pixelAt, RED, type Rgba } from '../../support/images.ts';

const WHOLE = { x: 0, y: 0, width: 8, height: 8 };

test('black and the faintest alpha are ink, and transparent colour is not', () => {
  const image = draw(8, 8, [0, 0, 8, 8, [255, 255, 255, 0]], [2, 1, 1, 1, [0, 0, 0, 255]], [5, 6, 1, 1, [0, 0, 0, 1]]);
  expect(inkBounds(image, WHOLE)).toEqual({ x: 2, y: 1, width: 4, height: 6 });
  expect(inkBounds(image, { ...WHOLE, width: 2 })).toBeNull();
});

test('a colour key clears colours within its tolerance, in a copy', () => {
  const image = draw(3, 1, [0, 0, 1, 1, [255, 0, 255, 255]], [1, 0, 1, 1, [253, 2, 255, 255]], [2, 0, 1, 1, RED]);
  const alphas = (tolerance: number) =>
    [0, 1, 2].map((x) => pixelAt(clearEverywhere(image, { color: '#FF00ff', tolerance }), x, 0)[3]);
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

test('a signature holds the drawing at 6 × 6: colour, alpha and how busy each cell is', () => {
  const text = signature(draw(12, 12, [0, 0, 6, 12, RED], [9, 0, 3, 12, BLUE]));
  expect(text).toHaveLength(196);
  const { thumbnail } = readSignature(text);
  const cellsOfSecondRow = [0, 1, 2, 3, 4, 5].map((cell) => thumbnail.subarray(30 + cell * 5, 35 + cell * 5).join(' '));
  expect(cellsOfSecondRow).toEqual([
    '63 0 0 63 16',
    '63 0 0 63 0',
    '63 0 0 63 0',
    '0 0 0 0 0',
    '0 0 32 32 16',
    '0 0 63 63 0',
  ]);
});

test('a silhouette survives any recolour, and a pattern a palette swap', () => {
  const likeness = (body: Rgba, eye: Rgba, eyeX = 1, height = 4) =>
    readSignature(signature(draw(4, 4, [0, 0, 3, height, body], [eyeX, 1, 1, 1, eye])));
  const { silhouette, pattern } = likeness(RED, BLUE);
  expect(likeness(GREEN, RED)).toMatchObject({ silhouette, pattern });
  expect(likeness(RED, BLUE, 2).silhouette).toBe(silhouette);
  expect(likeness(RED, BLUE, 2).pattern).not.toBe(pattern);
  expect(likeness(RED, BLUE, 1, 3).silhouette).not.toBe(silhouette);
});

test('a blank drawing has a signature, and any text can be read as one', () => {
  expect(signature(draw(0, 0))).toMatch(/^A{180}[0-9a-f]{16}$/);
  expect(readSignature('?')).toEqual({ thumbnail: new Uint8Array(180), silhouette: '', pattern: '' });
});
