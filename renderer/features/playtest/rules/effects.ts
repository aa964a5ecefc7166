/** The animations that markers have spawned. Each stays in the world, and plays to its own end. */

import type { Point } from '../../../../shared/base/geometry.ts';
import { type Effect, Player } from '../../../../shared/runtime/index.ts';
import { toTicks } from '../../../../shared/runtime/time/ticks.ts';
import { type Bake, playOnce } from './entries.ts';

export interface LiveEffect {
  player: Player;
  pages: Bake['pages'];
  /** Of its pivot, in pixels of art. */
  place: Point;
  angle: number;
  /** In ms. Its player cannot tell, since it goes on to any `next`. */
  left: number;
}

/** A long effect on a very short loop would otherwise pile up. */
const MOST_EFFECTS = 64;

export class Effects {
  /** Oldest first. */
  live: LiveEffect[] = [];

  /** `pivot` is where the character that sent the event is. */
  spawn({ set, pages }: Bake, pivot: Point, { animation, x, y, angle, flipX }: Effect): void {
    const player = Object.assign(new Player(set), { flipX });
    playOnce(player, animation);
    const place = { x: pivot.x + x / set.scale, y: pivot.y + y / set.scale };
    this.live = [...this.live.slice(1 - MOST_EFFECTS), { player, pages, place, angle, left: player.duration }];
  }

  step(ms: number): void {
    for (const effect of this.live) {
      effect.player.update(ms);
      effect.left -= ms;
    }
    this.live = this.live.filter(({ left }) => toTicks(left) > 0);
  }
}
