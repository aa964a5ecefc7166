import type { Point, Rect } from '../base/geometry.ts';
import { type Image, inkBounds } from './image.ts';

/** How much of a drawing's height counts as its feet. */
const FEET_SHARE = 1 / 8;

/**
 * Finds where a drawing stands, relative to the corner of `area`. The point is under its lowest pixel and midway across
 * its lowest rows, so a weapon or a cape held out to one side does not shift it. Returns null if nothing is visible.
 */
export function feetOf(image: Image, area: Rect): Point | null {
  const ink = inkBounds(image, area);
  if (!ink) return null;
  const height = Math.ceil(ink.height * FEET_SHARE);
  const feet = inkBounds(image, { ...ink, y: ink.y + ink.height - height, height }) ?? ink;
  return { x: Math.floor(feet.x + feet.width / 2) - area.x, y: ink.y + ink.height - area.y };
}
