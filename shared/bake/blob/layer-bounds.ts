import { type Rect, unionOf } from '../../base/geometry.ts';
import type { Layer, Player } from '../../runtime/index.ts';

/** The layers of the player's frame that draw something, from back to front. */
export function drawnLayers(player: Player): Layer[] {
  return Array.from({ length: player.layerCount }, (_, index) => player.layer(index)).filter(({ width }) => width > 0);
}

/** The area that a layer covers once it is turned, from the pivot. */
export function boundsOfLayer({ x, y, width, height, angle, originX, originY }: Layer): Rect {
  if (angle === 0) return { x, y, width, height };
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Number(of((angle * Math.PI) / 180).toFixed(12)));
  const corners = [x - originX, x + width - originX].flatMap((right) =>
    [y - originY, y + height - originY].map((down) => ({
      x: originX + right * cos - down * sin,
      y: originY + right * sin + down * cos,
      width: 0,
      height: 0,
    })),
  );
  return unionOf(corners) as Rect;
}
