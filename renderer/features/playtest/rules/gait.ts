/** What the character plays when no key has started a move: standing, moving, rising, falling or landing. */

import type { Point } from '../../../../shared/base/geometry.ts';
import type { ResolvedEntry } from '../../../../shared/project/chains.ts';
import { findById } from '../../../../shared/project/queries.ts';
import { isEndless } from '../../../../shared/project/timing.ts';
import type { Player } from '../../../../shared/runtime/index.ts';
import { toMs, toTicks } from '../../../../shared/runtime/time/ticks.ts';
import type { Controls } from './controls.ts';
import { playOnce } from './entries.ts';
import type { Flight } from './flight.ts';

/** What a gait needs to know of its character. */
interface Walker {
  readonly player: Player;
  readonly entries: ResolvedEntry[];
  readonly entry: ResolvedEntry;
  readonly controls: Controls;
  readonly flight: Flight;
  readonly heading: Point;
}

export interface GaitChoice {
  entry: ResolvedEntry;
  /** A resting character is frozen on the first frame. */
  manner: 'loops' | 'rests' | 'flies' | 'lands';
}

export class Gait {
  readonly #walker: Walker;
  /** What was last started. The player may since have gone on to its `next`. */
  #started: { id: string; manner: GaitChoice['manner'] } | undefined;
  #isLanding = false;

  constructor(walker: Walker) {
    this.#walker = walker;
  }

  get wanted(): GaitChoice {
    const { player, entries, controls, flight, heading } = this.#walker;
    const { jump } = controls;
    const find = (id: string | undefined) => findById(entries, id);
    const inAir = flight.isAirborne && ((!flight.isRising && find(jump?.falling)) || find(jump?.rising));
    if (inAir) return { entry: inAir, manner: 'flies' };
    const landing = this.#isLanding && find(jump?.landing);
    if (landing) return { entry: landing, manner: 'lands' };
    const [standing, moving] = [controls.standing, controls.moving].map(find);
    const entry = heading.x || heading.y ? (moving ?? standing) : standing;
    return entry ? { entry, manner: 'loops' } : { entry: moving ?? entries[player.set.initial.index], manner: 'rests' };
  }

  /** Call it when something else has had the player. */
  forget(): void {
    this.#started = undefined;
    this.#isLanding = false;
  }

  land(): void {
    this.#isLanding = true;
  }

  /** How much of a step to play. In the air, an animation stops short of a `next` that belongs on the ground. */
  playableMs(ms: number): number {
    const { player, controls } = this.#walker;
    if (this.#started?.manner === 'rests') return 0;
    const { next } = this.#walker.entry;
    const leadsToGround = next && [controls.standing, controls.moving, controls.jump?.landing].includes(next);
    if (this.#started?.manner !== 'flies' || !leadsToGround) return ms;
    return Math.max(0, Math.min(ms, toMs(player.timeline.duration - toTicks(player.elapsed) - 2)));
  }

  /** Starts what is wanted, unless it is playing. */
  play(): void {
    const { player, controls, flight } = this.#walker;
    if (this.#started?.manner === 'lands' && this.#hasLanded) this.#isLanding = false;
    const { entry, manner } = this.wanted;
    const isNew = entry.id !== this.#started?.id || manner !== this.#started.manner;
    if (!isNew && !(manner === 'loops' && player.completed)) return;
    const wasOnGround = this.#started?.manner !== 'flies' && this.#started?.manner !== 'lands';
    this.#started = { id: entry.id, manner };

    if (manner === 'lands') playOnce(player, entry.name);
    else if (manner === 'flies') {
      // An imported jump often loops. If it is the whole jump, it plays once and holds its last frame.
      const isWhole = !controls.jump?.falling;
      const once = isWhole && isEndless(entry.animation) && { repeat: 1 };
      player.play(entry.name, { restart: wasOnGround, fill: 'both', ...once });
      // After a move in the air, it does not take off again.
      if (isWhole && !flight.isRising) player.seek(player.duration - toMs(2));
    } else {
      player.play(entry.name, { restart: manner === 'rests' || player.completed || !wasOnGround });
      if (manner === 'rests') player.seekFrame(player.frame); // skips any delay, during which the sprite may be hidden
    }
  }

  /** Steering cuts a landing short, after its first frame. */
  get #hasLanded(): boolean {
    const { player, entry, heading } = this.#walker;
    const { timeline } = player;
    const firstFrame = timeline.runsBackward(0) ? timeline.frameCount - 1 : 0;
    const isSteeredOn = (heading.x !== 0 || heading.y !== 0) && player.frame !== firstFrame;
    return player.completed || entry.id !== this.#started?.id || isSteeredOn;
  }
}
