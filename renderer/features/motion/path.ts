/** The path of the cycle on the stage, as the stage shows it: mirrored by the facing and the flip preview. */

import type { Point } from '../../../shared/base/geometry.ts';
import { type Step, senseOf, stepsOf } from '../../../shared/project/motion.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { standing } from '../../core/playback/standing.ts';
import type { Camera, View } from '../../ui/canvas/camera.ts';

/** What the stage tells this feature of itself. */
export interface Stage {
  camera: Camera & { world: View; viewFrom(place: Point): View };
  flips(): { flipX: boolean; flipY: boolean };
}

export interface Path {
  steps: Step[];
  /** Where each step starts, and then where the last one ends, from the start of the first. */
  nodes: Point[];
  /** The step on show. */
  current: number;
  /** The cycle on show retraces the first, so it starts each step from its end. */
  isReturning: boolean;
  /** Where in the world the path starts. */
  origin: Point;
}

/** Converts between the space that edits use and the stage's, either way. */
export function flipped(stage: Pick<Stage, 'flips'>, { x, y }: Point): Point {
  const { flipX, flipY } = stage.flips();
  return { x: flipX ? 0 - x : x, y: flipY ? 0 - y : y };
}

export function shownPath(stage: Pick<Stage, 'flips'>): Path | undefined {
  const { shown, placeInFrame } = playhead;
  if (!shown || !placeInFrame) return undefined;
  const steps = stepsOf(shown.animation, shown.player.facing);
  const sign = flipped(stage, { x: 1, y: 1 });
  const nodes = [{ x: 0, y: 0 }];
  for (const [nth, { by }] of steps.entries())
    nodes.push({ x: nodes[nth].x + sign.x * by[0], y: nodes[nth].y + sign.y * by[1] });

  const [frame, share] = placeInFrame;
  const current = steps.findIndex(({ index }) => index === frame);
  const done = senseOf(shown.animation) < 0 ? 1 - share : share;
  const [from, to, { x, y }] = [nodes[current], nodes[current + 1], standing()];
  const origin = { x: x - from.x - done * (to.x - from.x), y: y - from.y - done * (to.y - from.y) };
  const isReturning = shown.player.timeline.alternates && shown.player.cycle % 2 !== 0;
  return { steps, nodes, current, isReturning, origin };
}

export const nodeInWorld = ({ origin, nodes }: Path, nth: number): Point => ({
  x: origin.x + nodes[nth].x,
  y: origin.y + nodes[nth].y,
});

/** Where in the world the character starts the frame that plays `later` frames after the one on show, round the loop. */
export function startOfNeighbour(path: Path, later: number): Point {
  const { length } = path.steps;
  const node = path.current + later + Number(path.isReturning);
  const cycles = Math.floor(node / length);
  const { x, y } = nodeInWorld(path, node - cycles * length);
  return { x: x + cycles * path.nodes[length].x, y: y + cycles * path.nodes[length].y };
}
