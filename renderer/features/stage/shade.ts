/** Lights a drawing's pixels by its normals. */

import type { Point } from '../../../shared/base/geometry.ts';
import type { Layer } from '../../../shared/runtime/index.ts';

/** A light's place, with y running down, and its height above the drawing. */
export interface Lamp extends Point {
  z: number;
}

/**
 * Where a light that is given from the pivot lies on the layer's drawing as the file has it, from its top left. The
 * normals then need neither mirroring nor turning.
 */
export function lampOnDrawing(lamp: Lamp, layer: Layer): Lamp {
  const { angle, originX, originY } = layer;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const [dx, dy] = [lamp.x - originX, lamp.y - originY];
  const [x, y] = [originX + dx * cos + dy * sin - layer.x, originY + dy * cos - dx * sin - layer.y];
  return { x: layer.flipX ? layer.width - x : x, y: layer.flipY ? layer.height - y : y, z: lamp.z };
}

const AMBIENT = 0.3;
const STRENGTH = 0.95;
/** The light has half its strength at this many times its height. */
const HALF_AT = 6;

/** Changes `colors`, which are `width` pixels wide. Where `normals` are missing or transparent, the surface is flat. */
export function shade(
  colors: Uint8ClampedArray,
  normals: Uint8ClampedArray | undefined,
  width: number,
  lamp: Lamp,
): void {
  const falloff = 1 / (HALF_AT * lamp.z) ** 2;
  for (let at = 0, y = 0.5; at < colors.length; y++) {
    // Green points up, and y runs down.
    const up = y - lamp.y;
    for (let x = 0.5; x < width; x++, at += 4) {
      if (colors[at + 3] === 0) continue;
      const right = lamp.x - x;
      const isFlat = !normals?.[at + 3];
      const red = isFlat ? 0 : normals[at] - 127.5;
      const green = isFlat ? 0 : normals[at + 1] - 127.5;
      const blue = isFlat ? 1 : normals[at + 2] - 127.5;
      const squared = right * right + up * up + lamp.z * lamp.z;
      const facing =
        (red * right + green * up + blue * lamp.z) / Math.sqrt(squared * (red * red + green * green + blue * blue));
      const light = AMBIENT + (STRENGTH * Math.max(0, facing)) / (1 + squared * falloff);
      colors[at] *= light;
      colors[at + 1] *= light;
      colors[at + 2] *= light;
    }
  }
}
