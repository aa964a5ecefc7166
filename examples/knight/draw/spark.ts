/** The effect that the attack spawns: a flash that bursts into rays, which fly apart and cool. */
import { createImage, type Image } from '../../../shared/image/image.ts';
import { type Ink, PALETTE } from './palette.ts';

export const SPARK_CELL = 32;
export const SPARK_MS = 50;

/** Each ray's heading in degrees, and its share of the full length. Most fly forward. */
const RAYS = [
  [0, 1],
  [-40, 0.9],
  [45, 0.8],
  [-90, 0.7],
  [90, 0.6],
  [-135, 0.5],
  [140, 0.45],
] as const;

/** Rays run `from` one distance `to` another. `inks` colour a ray from its inner end to its tip. */
const FRAMES: { core: number; from: number; to: number; inks: Ink[] }[] = [
  { core: 3, from: 0, to: 7, inks: ['W', 'W', 'Y'] },
  { core: 2, from: 2, to: 11, inks: ['G', 'Y', 'W'] },
  { core: 0, from: 7, to: 13, inks: ['R', 'G', 'Y'] },
  { core: 0, from: 12, to: 14.5, inks: ['R', 'G'] },
];

export function drawSpark(): Image {
  const sheet = createImage(FRAMES.length * SPARK_CELL, SPARK_CELL);
  FRAMES.forEach(({ core, from, to, inks }, frame) => {
    const dot = (right: number, down: number, ink: Ink) => {
      const [x, y] = [right, down].map((offset) => SPARK_CELL / 2 + Math.round(Number(offset.toFixed(6))));
      const rgb = PALETTE[ink];
      sheet.data.set([rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff, 0xff], 4 * (y * sheet.width + frame * SPARK_CELL + x));
    };
    for (const [heading, share] of RAYS) {
      const radians = (heading * Math.PI) / 180;
      for (let reach = from; reach < to; reach += 0.5) {
        const ink = inks[Math.floor((inks.length * (reach - from)) / (to - from))];
        dot(share * reach * Math.cos(radians), share * reach * Math.sin(radians), ink);
      }
    }
    for (let y = -core; y <= core && core > 0; y++) {
      const half = core - Math.abs(y);
      for (let x = -half; x <= half; x++) dot(x, y, Math.abs(x) === half ? 'Y' : 'W');
    }
  });
  return sheet;
}
