/** Phrases for saying where a skin, a part or a map does not fit. */
import type { Size } from '../../base/geometry.ts';
import type { Source, Sprite } from '../../project/schema.ts';

export const describeSize = ({ width, height }: Size) => `${width} × ${height}`;

export const describeCell = ({ source }: { source: Source }, { x, y, image }: Sprite) =>
  source.slicing ? `the cell at ${x},${y}` : `image ${image + 1}`;
