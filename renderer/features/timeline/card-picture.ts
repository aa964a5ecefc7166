/** Where, and how large, a frame's drawing is in its card. */

import type { Point, Rect } from '../../../shared/base/geometry.ts';
import { median } from '../../../shared/base/math.ts';
import { onScreenPixel, sharpScale } from '../../ui/canvas/camera.ts';
import type { StripLayout } from './strip-layout.ts';

export const CAPTION_HEIGHT = 20;
const PADDING = 4;
const LARGEST_SCALE = 8;

/** A drawing may be this much wider than its card, and is then cropped, before it is made smaller than its neighbours. */
const MOST_OVERHANG = 1.3;

/** What the cards of one animation have in common. */
export interface CardFit {
  /** The area that the animation draws in, from the pivot. */
  bounds: Rect;
  scale: number;
}

export function pictureArea({ x, y, width, height }: Rect): Rect {
  return { x: x + PADDING, y: y + PADDING, width: width - 2 * PADDING, height: height - CAPTION_HEIGHT - PADDING };
}

/** The largest sharp scale at which `bounds` fits the cards' height, and a typical drawing fits a typical card. */
export function fitCards({ edges }: StripLayout, cardHeight: number, bounds: Rect, inks: readonly Rect[]): CardFit {
  const cardWidth = median(edges.slice(1).map((edge, frame) => edge - edges[frame]));
  const area = pictureArea({ x: 0, y: 0, width: cardWidth, height: cardHeight });
  const inkWidth = inks.length > 0 ? median(inks.map(({ width }) => width)) : bounds.width;
  return { bounds, scale: sharpScale(Math.min(LARGEST_SCALE, area.height / bounds.height, cardWidth / inkWidth)) };
}

/** The pivot's position and the scale for a drawing whose visible part is `ink`. All stand on one baseline. */
export function placeInCard(card: Rect, fit: CardFit, ink: Rect): Point & { scale: number } {
  const { bounds } = fit;
  const area = pictureArea(card);
  const isTooWide = ink.width * fit.scale > card.width * MOST_OVERHANG;
  const scale = isTooWide ? sharpScale(card.width / ink.width) : fit.scale;
  const fitsAll = bounds.width * scale <= area.width;
  const left = fitsAll
    ? area.x + 2 - bounds.x * scale
    : area.x + Math.min(2, (area.width - ink.width * scale) / 2) - ink.x * scale;
  const bottom = area.y + (area.height + bounds.height * fit.scale) / 2;
  return { x: onScreenPixel(left), y: onScreenPixel(bottom - (bounds.y + bounds.height) * scale), scale };
}
