import type { Layer } from '../index.ts';

export const RADIANS_PER_DEGREE = Math.PI / 180;

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Grows `edges` to hold a layer's rectangle, turned by its angle. */
export function includeLayer(edges: Edges, { x, y, width, height, angle, originX, originY }: Layer): void {
  if (width === 0 || height === 0) return;
  const cos = Math.cos(angle * RADIANS_PER_DEGREE);
  const sin = Math.sin(angle * RADIANS_PER_DEGREE);
  for (let corner = 0; corner < 4; corner++) {
    const across = x + (corner & 1) * width - originX;
    const down = y + (corner >> 1) * height - originY;
    // Rounding to 32 bits removes the error in a right angle's cosine.
    const turnedX = Math.fround(originX + across * cos - down * sin);
    const turnedY = Math.fround(originY + across * sin + down * cos);
    edges.left = Math.min(edges.left, turnedX);
    edges.top = Math.min(edges.top, turnedY);
    edges.right = Math.max(edges.right, turnedX);
    edges.bottom = Math.max(edges.bottom, turnedY);
  }
}
