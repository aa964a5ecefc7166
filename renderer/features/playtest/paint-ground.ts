/** The scrolling ground. It has many fixed marks, because those are what make sliding feet visible. */

import type { Point, Size } from '../../../shared/base/geometry.ts';
import { fillAll, sharpRect } from '../../ui/canvas/draw.ts';

type Context = CanvasRenderingContext2D;

/** Quiet, middling tones, on which both dark outlines and pale art can be seen. */
const PALETTES = {
  dark: {
    sky: ['#1b2135', '#3b4565'],
    hills: ['#333d5a', '#2b344c'],
    grass: ['#35544a', '#314e45'],
    tuft: '#4c7562',
    flower: '#b9a86f',
    soil: ['#2c2a33', '#282630'],
    pebble: '#403d4a',
  },
  light: {
    sky: ['#a9c8ea', '#dfeaf3'],
    hills: ['#c3d6e4', '#adc7d2'],
    grass: ['#9cc497', '#93bd8f'],
    tuft: '#74a575',
    flower: '#f7f1d0',
    soil: ['#c4b29b', '#bdaa93'],
    pebble: '#a48f78',
  },
};

export interface Ground {
  /** Where the world's origin is on the canvas. */
  origin: Point;
  /** The side of a tile on the canvas. Its details are sixteenths of that. */
  tile: number;
}

const palette = () => PALETTES[document.documentElement.dataset.theme === 'light' ? 'light' : 'dark'];

/** A number from 0 up to 1 that is always the same for one tile and purpose. */
function scatter(column: number, row: number, purpose: number): number {
  const wave = Math.sin(column * 127.1 + row * 311.7 + purpose * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** The numbers of the tiles that show along one side of the canvas. */
function tilesAcross(origin: number, length: number, tile: number): number[] {
  const first = Math.floor(-origin / tile);
  return Array.from({ length: Math.ceil(length / tile) + 1 }, (_, index) => first + index);
}

/** Rectangles of x, y, width and height, in sixteenths of a tile. */
type Motif = readonly (readonly [number, number, number, number])[];
const WHOLE: Motif = [[0, 0, 16, 16]];
const TURF: Motif = [
  [0, 0, 16, 2],
  [2, 2, 5, 1],
  [10, 2, 3, 1],
];
const TUFT: Motif = [
  [0, -2, 1, 2],
  [2, -3, 1, 3],
  [4, -1, 1, 1],
];
const FLOWER: Motif = [[0, 0, 1, 1]];
const PEBBLE: Motif = [[0, 0, 2, 1]];

function tilePainter(context: Context, { origin, tile }: Ground, column: number, row: number) {
  const dot = tile / 16;
  const paint = (motif: Motif, color: string, across = 0, down = 0) => {
    const [left, top] = [origin.x + column * tile + across * dot, origin.y + row * tile + down * dot];
    const rects = motif.map(([x, y, width, height]) => ({
      x: left + x * dot,
      y: top + y * dot,
      width: width * dot,
      height: height * dot,
    }));
    fillAll(context, rects, color);
  };
  /** Paints a motif on that share of the tiles, at a pseudo-random place. `down` fixes its height in the tile. */
  const strew = (motif: Motif, color: string, share: number, down?: number) => {
    const [chance, x, y] = [0, 1, 2].map((purpose) => scatter(column, row, purpose + 10 * share));
    if (chance < share) paint(motif, color, Math.floor(11 * x), down ?? 4 + Math.floor(11 * y));
  };
  return { paint, strew, shade: (column + row) & 1 };
}

export function paintField(context: Context, { width, height }: Size, ground: Ground): void {
  const { grass, tuft, flower } = palette();
  for (const row of tilesAcross(ground.origin.y, height, ground.tile)) {
    for (const column of tilesAcross(ground.origin.x, width, ground.tile)) {
      const { paint, strew, shade } = tilePainter(context, ground, column, row);
      paint(WHOLE, grass[shade]);
      strew(TUFT, tuft, 0.4);
      strew(FLOWER, flower, 0.12);
    }
  }
}

/** The farther hills are taller and scroll more slowly. */
function paintHills(context: Context, width: number, { origin, tile }: Ground): void {
  palette().hills.forEach((color, range) => {
    const [pace, rise] = range === 0 ? [0.12, 2] : [0.3, 1];
    context.beginPath();
    context.moveTo(0, origin.y);
    for (let x = 0; x < width + 8; x += 8) {
      const along = (x - origin.x * pace) / tile + 20 * range;
      context.lineTo(x, origin.y - rise * tile * (1 + 0.3 * Math.sin(along * 0.7) + 0.15 * Math.sin(along * 1.7 + 1)));
    }
    context.lineTo(width + 8, origin.y);
    context.fillStyle = color;
    context.fill();
  });
}

export function paintSideView(context: Context, { width, height }: Size, ground: Ground): void {
  const { sky, grass, tuft, soil, pebble } = palette();
  const { origin, tile } = ground;
  const gradient = context.createLinearGradient(0, 0, 0, Math.max(origin.y, 1));
  sky.forEach((color, stop) => {
    gradient.addColorStop(stop, color);
  });
  context.fillStyle = gradient;
  context.fillRect(...sharpRect({ x: 0, y: 0, width, height: origin.y }));
  paintHills(context, width, ground);
  for (const row of tilesAcross(origin.y, height, tile).filter((each) => each >= 0)) {
    for (const column of tilesAcross(origin.x, width, tile)) {
      const { paint, strew, shade } = tilePainter(context, ground, column, row);
      paint(WHOLE, soil[shade]);
      strew(PEBBLE, pebble, 0.7);
      if (row > 0) continue;
      paint(TURF, shade ? grass[0] : tuft);
      strew(TUFT, tuft, 0.45, 0);
    }
  }
}
