import { Canvas, GROUND } from './canvas.ts';
import { add, polar, round, type Vector } from './geometry.ts';
import type { Ink } from './palette.ts';
import type { ClothShape } from './pose.ts';

/** `along` runs 0 to 1 from root to tip, `across` -1 to 1 from the underside to the top. */
export interface Ribbon {
  length: number;
  halfWidth(along: number): number;
  ink(along: number, across: number): Ink | undefined;
}

const SAMPLES_ALONG = 90;
const SAMPLES_ACROSS = 20;

export function drawRibbon(root: Vector, [rootAngle, tipAngle, phase, ripple]: ClothShape, ribbon: Ribbon): Canvas {
  const canvas = new Canvas();
  // Of the samples that land in a pixel, the one nearest its centre colours it.
  const nearest = new Map<string, number>();
  let spine = root;
  for (let step = 0; step <= SAMPLES_ALONG; step++) {
    const along = step / SAMPLES_ALONG;
    const heading = rootAngle + (tipAngle - rootAngle) * along;
    const wave = ripple * along ** 0.8 * Math.sin(2 * Math.PI * (along - phase));
    for (let side = -SAMPLES_ACROSS; side <= SAMPLES_ACROSS; side++) {
      const across = side / SAMPLES_ACROSS;
      const [x, y] = add(spine, polar(heading + 90, wave + across * ribbon.halfWidth(along)));
      const ink = ribbon.ink(along, across);
      // Cloth that reaches the ground lies on it, leaving a row for its outline.
      const pixel = round([x, Math.min(y, GROUND - 2)]);
      const distance = Math.hypot(x - pixel[0], y - pixel[1]);
      if (!ink || distance >= (nearest.get(pixel.join()) ?? Infinity)) continue;
      nearest.set(pixel.join(), distance);
      canvas.set(pixel, ink);
    }
    spine = add(spine, polar(heading, ribbon.length / SAMPLES_ALONG));
  }
  return canvas.despeckle();
}

const CAPE: Ribbon = {
  length: 19,
  halfWidth: (along) => 1.8 + 3.8 * along ** 0.7,
  ink(along, across) {
    const hem = 0.94 + 0.06 * Math.cos(across * Math.PI * 2);
    if (along > hem) return undefined;
    if (across > 0.45) return 'R';
    if (Math.abs(across - 0.2) < (along - 0.45) * 0.5) return 'q';
    return across > -0.5 ? 'r' : 'q';
  },
};

const PLUME: Ribbon = {
  length: 16,
  halfWidth: (along) => 0.6 * (1 - along) + 1.8 * Math.sin(Math.PI * along ** 0.8),
  ink(along, across) {
    if (across > 0.45 && along > 0.12 && along < 0.55) return 'P';
    return across > -0.45 ? 'R' : 'r';
  },
};

export function drawCape(shoulders: Vector, shape: ClothShape): Canvas {
  return drawRibbon(shoulders, shape, CAPE);
}

export function drawPlume(crown: Vector, shape: ClothShape): Canvas {
  return drawRibbon(crown, shape, PLUME);
}
