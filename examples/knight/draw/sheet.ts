import type { Point, Rect } from '../../../shared/base/geometry.ts';
import { createImage, type Image } from '../../../shared/image/image.ts';
import { CELL } from './canvas.ts';
import { drawKnight, hurtBoxOf } from './knight.ts';
import type { Palette } from './palette.ts';
import type { Pose } from './pose.ts';
import { ATTACK, IDLE, JUMP, RUN } from './poses.ts';

/** Positions are in cell pixels. */
interface KnightFrame {
  /** Milliseconds. */
  duration: number;
  hand: Point;
  body: Rect;
  hit?: Rect;
  marker?: string;
  pose: Pose;
}

interface KnightAction {
  name: string;
  frames: KnightFrame[];
}

function frameOf(pose: Pose): KnightFrame {
  const { duration, hand, hit, marker } = pose;
  return {
    duration,
    hand: { x: hand[0], y: hand[1] },
    body: hurtBoxOf(pose),
    ...(hit && { hit: { x: hit[0], y: hit[1], width: hit[2], height: hit[3] } }),
    ...(marker && { marker }),
    pose,
  };
}

/** Each action fills one row of the sheet. */
export const ACTIONS: KnightAction[] = [
  { name: 'idle', frames: IDLE.map(frameOf) },
  { name: 'run', frames: RUN.map(frameOf) },
  { name: 'attack', frames: ATTACK.map(frameOf) },
  { name: 'jump', frames: JUMP.map(frameOf) },
];

export function drawSheet(palette: Palette, draw = drawKnight): Image {
  const columns = Math.max(...ACTIONS.map(({ frames }) => frames.length));
  const sheet = createImage(columns * CELL, ACTIONS.length * CELL);
  ACTIONS.forEach(({ frames }, row) => {
    frames.forEach(({ pose }, column) => {
      for (const [[x, y], ink] of draw(pose).pixels()) {
        const rgb = palette[ink];
        const offset = ((row * CELL + y) * sheet.width + column * CELL + x) * 4;
        sheet.data.set([rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff, 0xff], offset);
      }
    });
  });
  return sheet;
}
