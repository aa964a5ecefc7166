/** Where motion has carried a character. The world's origin is where it stands at time 0, and its unit a pixel of art. */

import type { Point } from '../../../shared/base/geometry.ts';
import { Player, type SpriteSet } from '../../../shared/runtime/index.ts';
import { toMs, toTicks } from '../../../shared/runtime/time/ticks.ts';
import { playhead } from './playhead.ts';

const walkers = new WeakMap<SpriteSet, Player>();

/** Where a preview's player stands at a time in ticks, by default its own: what a game adds up by playing that far. */
export function standingAt(player: Player, ticks = toTicks(player.elapsed)): Point {
  const { set, flipX, flipY, facing } = player;
  if (!set.hasMotion) return { x: 0, y: 0 };
  const walker = walkers.get(set) ?? new Player(set);
  walkers.set(set, walker);
  walker.play(player.animation, { ...player.timeline.options, restart: true });
  if (facing) walker.face(facing);
  Object.assign(walker, { flipX, flipY, direction: ticks < 0 ? 'backward' : 'forward' });
  walker.update(toMs(Math.abs(ticks)));
  return walker.motion();
}

/** The player whose time places the character on the stage. A frame that is cut off has only its stand-in's. */
export const placingPlayer = () => (playhead.shown?.unseen === 'cut off' ? playhead.shown.player : playhead.player);

/** Where the character on the stage stands at the playhead. */
export function standing(): Point {
  const player = placingPlayer();
  return player ? standingAt(player) : { x: 0, y: 0 };
}
