import type { Point, Rect } from '../base/geometry.ts';
import { type Image, inkBounds } from './image.ts';

/** How much of a drawing's height counts as its feet. */
const FEET_SHARE = 1 / 8;

/**
 * Where a drawing stands, from the corner of `area`: under its lowest pixel, midway across its lowest part, so that
 * a weapon or a cape held out to one side does not pull it over. Null if nothing is visible.
 */
export function feetOf(image: Image, area: Rect): Point | null {
  const ink = inkBounds(image, area);
  if (!ink) return null;
  const height = Math.ceil(ink.height * FEET_SHARE);
  const feet = inkBounds(image, { ...ink, y: ink.y + ink.height - height, height }) ?? ink;
  return { x: Math.floor(feet.x + feet.width / 2) - area.x, y: ink.y + ink.height - area.y };
}
