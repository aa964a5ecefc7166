import { SWORDS } from './bitmaps.ts';
import { Canvas, CELL } from './canvas.ts';
import { add, angleOf, polar, type Vector } from './geometry.ts';
import type { Ink } from './palette.ts';
import type { Smear } from './pose.ts';

/** The sword is drawn at three slopes and mirrored or turned for the rest, so that its edges stay clean. */
export function drawSword(hand: Vector, angle: number): Canvas {
  const [dx, dy] = polar(angle, 1);
  const steep = Math.abs(dy) > Math.abs(dx) + 0.01;
  const slope = Math.abs(steep ? dx / dy : dy / dx);
  const drawn = new Canvas().stamp(SWORDS[Math.round(slope * 2)], [CELL / 2, CELL / 2]);
  const canvas = new Canvas();
  for (const [[x, y], ink] of drawn.pixels()) {
    const [forward, up] = steep ? [CELL / 2 - y, x - CELL / 2] : [x - CELL / 2, CELL / 2 - y];
    canvas.set(add(hand, [dx < -0.01 ? -forward : forward, dy > 0.01 ? up : -up]), ink);
  }
  return canvas;
}

/** The blue rim keeps the white trail visible on a light background. */
function smearInk(depth: number, thickness: number): Ink {
  if (depth > thickness - 1.1) return 'B';
  return depth > thickness * 0.5 ? 'E' : 'W';
}

export function drawSmear({ centre, radii, from, to, thickness }: Smear): Canvas {
  const canvas = new Canvas();
  for (let y = 0; y < CELL; y++) {
    for (let x = 0; x < CELL; x++) {
      const onCircle: Vector = [(x - centre[0]) / radii[0], (y - centre[1]) / radii[1]];
      const progress = (angleOf(onCircle) - from) / (to - from);
      if (progress < 0 || progress > 1) continue;
      const depth = (1 - Math.hypot(...onCircle)) * radii[0];
      const width = thickness * Math.sin(Math.PI * 0.8 * progress ** 1.7);
      if (depth >= 0 && depth < width) canvas.set([x, y], smearInk(depth, width));
      else if (depth < 0 && depth > -1.1) canvas.set([x, y], 'B');
    }
  }
  return canvas;
}
