/** Lays out the overview: one scale for all cards, and one ground line and one centre for all of a set's. */

import type { Rect, Size } from '../../../shared/base/geometry.ts';
import { median } from '../../../shared/base/math.ts';
import type { Placement } from '../../core/playback/card-painter.ts';
import { onScreenPixel } from '../../ui/canvas/camera.ts';

export const GAP = 8;
export const CAPTION_HEIGHT = 42;
export const HEADING_HEIGHT = 30;
const MARGIN = 8;
const LEAST_PICTURE: Size = { width: 124, height: 64 };

/** Art is enlarged no further than this. Art that is larger by itself is not pixel art, and is shrunk. */
const LONGEST_SIDE = 360;
const SHRUNK_SIDE = 220;

/** To have every card in view, the usual drawing may be this small. */
const LEAST_SIDE = 56;

/** When the cards scroll, the usual drawing is enlarged to at most this. */
const SCROLLING_SIDE = 140;

/** An animation more than this many times the median size would make the others tiny, so it alone is shrunk. */
const MOST_REACH = 4;

const AREA_OF_NOTHING: Rect = { x: -16, y: -32, width: 32, height: 32 };

const sideOf = ({ width, height }: Size) => Math.max(width, height, 1);

/** The area around the pivot that all of a set's cards show, given all that each animation draws. */
export function commonArea(bounds: readonly Rect[]): Rect {
  if (bounds.length === 0) return AREA_OF_NOTHING;
  const limit = MOST_REACH * median(bounds.map(sideOf));
  const usual = bounds.filter((each) => sideOf(each) <= limit);
  const [left, top] = [Math.min(0, ...usual.map(({ x }) => x)), Math.min(0, ...usual.map(({ y }) => y))];
  const right = Math.max(0, ...usual.map(({ x, width }) => x + width));
  const bottom = Math.max(0, ...usual.map(({ y, height }) => y + height));
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export interface CardGroup {
  count: number;
  area: Rect;
}

/** Its size is that of each card's picture. */
export interface GroupLayout extends Placement, Size {
  columns: number;
}

/** Centres an area on the bottom margin of a picture. */
function stand(area: Rect, { width, height }: Size, scale: number, density: number): Placement {
  return {
    x: onScreenPixel(width / 2 - (area.x + area.width / 2) * scale, density),
    y: onScreenPixel(height - MARGIN - (area.y + area.height) * scale, density),
    scale,
  };
}

/** Scales are counted in screen pixels, of which a CSS pixel has `density`. */
function layOutGroup({ count, area }: CardGroup, zoom: number, roomWidth: number, density: number): GroupLayout {
  const fit = Math.min(LONGEST_SIDE / sideOf(area), Math.max(roomWidth - 2 * MARGIN, 1) / Math.max(area.width, 1));
  const whole = Math.min(zoom, Math.floor(fit * density));
  const scale = whole >= 1 ? whole / density : Math.min(fit, SHRUNK_SIDE / sideOf(area));
  const width = Math.max(LEAST_PICTURE.width, Math.ceil(area.width * scale) + 2 * MARGIN);
  const height = Math.max(LEAST_PICTURE.height, Math.ceil(area.height * scale) + 2 * MARGIN);
  const lines = Math.ceil(count / Math.max(1, Math.floor((roomWidth + GAP) / (width + GAP))));
  return { columns: Math.ceil(count / lines), width, height, ...stand(area, { width, height }, scale, density) };
}

export const lineHeight = ({ height }: Size) => height + CAPTION_HEIGHT + GAP;

/**
 * Uses the largest whole scale at which every card is in view. If that is too small to judge, the cards scroll.
 * Only a set whose art would outgrow a card has a scale of its own.
 */
export function layOutGroups(groups: readonly CardGroup[], room: Size, density: number): GroupLayout[] {
  if (groups.length === 0) return [];
  const at = (zoom: number) => groups.map((group) => layOutGroup(group, zoom, room.width, density));
  const heading = groups.length > 1 ? HEADING_HEIGHT : 0;
  const heightAt = (zoom: number) =>
    at(zoom).reduce(
      (sum, each, index) => sum + heading + Math.ceil(groups[index].count / each.columns) * lineHeight(each),
      0,
    );
  const sides = groups.map(({ area }) => sideOf(area));
  const usual = median(sides);
  const zoomFor = (length: number, side: number) => Math.max(1, Math.floor((length * density) / side));
  const most = zoomFor(LONGEST_SIDE, Math.max(...sides.filter((side) => side <= MOST_REACH * usual)));
  for (let zoom = most; zoom * usual >= LEAST_SIDE * density; zoom--)
    if (heightAt(zoom) <= room.height) return at(zoom);
  return at(Math.min(most, zoomFor(SCROLLING_SIDE, usual)));
}

/** The room between sets that share a line. */
export const SET_GAP = 28;

export const widthOfCards = ({ width }: Size, count: number) => count * (width + GAP) - GAP;

/** Puts neighbouring sets side by side while all their cards fit one line. Returns each shelf's indices. */
export function shelve(groups: readonly { count: number; layout: Size }[], roomWidth: number): number[][] {
  const shelves: number[][] = [];
  let used = Infinity;
  for (const [index, { count, layout }] of groups.entries()) {
    const width = widthOfCards(layout, count);
    used += SET_GAP + width;
    if (used > roomWidth) {
      shelves.push([]);
      used = width;
    }
    shelves[shelves.length - 1].push(index);
  }
  return shelves;
}

/** The scale of one card: its set's, unless the animation must shrink around the same pivot to fit. */
export function scaleFor(bounds: Rect | undefined, { x, y, width, scale }: Placement & Size): number {
  if (!bounds) return scale;
  const limits = [x / -bounds.x, (width - x) / (bounds.x + bounds.width), y / -bounds.y];
  const fit = Math.min(...limits.filter((limit) => limit > 0));
  return fit >= scale ? scale : fit >= 1 ? Math.floor(fit) : fit;
}
