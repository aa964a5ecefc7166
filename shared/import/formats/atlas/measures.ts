/** Pixel measures, read by the same rules in every format. */

import type { Point, Rect, Size } from '../../../base/geometry.ts';
import type { Notices } from '../../../base/notices.ts';
import { MAX_COORDINATE, MAX_CYCLE_MS } from '../../../project/limits.ts';
import type { Fields } from './fields.ts';

export function wholePixels(fields: Fields, key: string, notices: Notices): number {
  const exact = fields.requiredNumber(key);
  if (!Number.isInteger(exact)) notices.addItem('Fractions of a pixel were rounded', fields.subject);
  return Math.round(exact) + 0;
}

function pixelLength(fields: Fields, key: string, notices: Notices): number {
  const length = wholePixels(fields, key, notices);
  if (length < 0) throw fields.wrong(key, '0 or more');
  return length;
}

export function pointIn(fields: Fields, notices: Notices): Point {
  return { x: wholePixels(fields, 'x', notices), y: wholePixels(fields, 'y', notices) };
}

export function sizeIn(fields: Fields, notices: Notices, widthKey = 'w', heightKey = 'h'): Size {
  return { width: pixelLength(fields, widthKey, notices), height: pixelLength(fields, heightKey, notices) };
}

export function rectIn(fields: Fields, notices: Notices, widthKey = 'w', heightKey = 'h'): Rect {
  return { ...pointIn(fields, notices), ...sizeIn(fields, notices, widthKey, heightKey) };
}

/** A size that a file may leave out, or give as 0. */
export function statedSize(
  fields: Fields | undefined,
  notices: Notices,
  widthKey = 'w',
  heightKey = 'h',
): Size | undefined {
  return fields?.number(widthKey) && fields.number(heightKey)
    ? sizeIn(fields, notices, widthKey, heightKey)
    : undefined;
}

/** A pivot, or undefined with a notice if it is too far away for a project to store. */
export function pivotAt(x: number, y: number, label: string, notices: Notices): [number, number] | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) <= MAX_COORDINATE) return [withoutNoise(x), withoutNoise(y)];
  notices.addItem(`Pivots more than ${MAX_COORDINATE} px away were dropped`, label);
  return undefined;
}

/** A pivot that is given as shares of the frame, from its bottom left. */
export function pivotFromBottom(x: number, y: number, { width, height }: Size, label: string, notices: Notices) {
  return pivotAt(x * width, (1 - y) * height, label, notices);
}

/** Rounds to a thousandth. Exporters write a third as 0.333333, which should give exactly pixel 16 of 48. */
const withoutNoise = (pixels: number) => Math.round(pixels * 1000) / 1000 + 0;

export function usableDuration(ms: number | undefined, label: string, notices: Notices): number | undefined {
  if (ms === undefined || (ms > 0 && ms <= MAX_CYCLE_MS)) return ms;
  notices.addItem('Durations of 0 or less, or of more than two hours, were dropped', label);
  return undefined;
}

export function noteScale(fields: Fields, notices: Notices): void {
  const scale = fields.number('scale') ?? 1;
  if (scale !== 1) notices.add(`The atlas's scale of ${scale} was not applied: frames keep the page's own pixels.`);
}
