import type { Rect, Size } from '../../../shared/base/geometry.ts';

/** The room between pages, where their captions go, as a share of the largest page's side. */
const GAP_SHARE = 0.15;
/** Enough for a caption at 100%. */
const LEAST_GAP = 24;

/** Lays pages out on a grid of about as many columns as rows. */
export function layOutPages(pages: readonly Size[]): Rect[] {
  const widest = Math.max(...pages.map(({ width }) => width));
  const highest = Math.max(...pages.map(({ height }) => height));
  const gap = Math.max(LEAST_GAP, Math.ceil(GAP_SHARE * Math.max(widest, highest)));
  const columns = Math.ceil(Math.sqrt(pages.length));
  return pages.map(({ width, height }, index) => ({
    x: (index % columns) * (widest + gap),
    y: Math.floor(index / columns) * (highest + gap),
    width,
    height,
  }));
}
