/** Pixel measures, read by the same rules in every format. */

import type { Notices } from '../../../base/notices.ts';
import { MAX_COORDINATE } from '../../../project/limits.ts';
import type { Fields } from './fields.ts';

export function wholePixels(fields: Fields, key: string, notices: Notices): number {
  const exact = fields.requiredNumber(key);
  if (!Number.isInteger(exact)) notices.addItem('Fractions of a pixel were rounded', fields.subject);
  return Math.round(exact) + 0;
}

export function pixelLength(fields: Fields, key: string, notices: Notices): number {
  const length = wholePixels(fields, key, notices);
  if (length < 0) throw fields.wrong(key, '0 or more');
  return length;
}

/** A pivot, or undefined with a notice if it is too far away for a project to store. */
export function pivotAt(x: number, y: number, label: string, notices: Notices): [number, number] | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) <= MAX_COORDINATE) return [withoutNoise(x), withoutNoise(y)];
  notices.addItem(`Pivots more than ${MAX_COORDINATE} px away were dropped`, label);
  return undefined;
}

/** Rounds to a thousandth. Exporters write a third as 0.333333, which should give exactly pixel 16 of 48. */
const withoutNoise = (pixels: number) => Math.round(pixels * 1000) / 1000 + 0;

export function noteScale(fields: Fields, notices: Notices): void {
  const scale = fields.number('scale') ?? 1;
  if (scale !== 1) notices.add(`The atlas's scale of ${scale} was not applied: frames keep the page's own pixels.`);
}
