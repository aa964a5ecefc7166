/** An animation started by a key. It plays in place of standing, moving and jumping until it is over. */

import type { ResolvedEntry } from '../../../../shared/project/chains.ts';
import { CANCEL_WINDOW } from '../../../../shared/project/opponent.ts';
import { findById } from '../../../../shared/project/queries.ts';
import type { Binding } from '../../../../shared/project/schema.ts';
import type { Player } from '../../../../shared/runtime/index.ts';
import type { PlayerEvent } from '../../../../shared/runtime/player/events.ts';
import type { Controls } from './controls.ts';

/** What a move needs to know of its character. */
interface Mover {
  readonly player: Player;
  readonly entries: ResolvedEntry[];
  readonly entry: ResolvedEntry;
  readonly controls: Controls;
  /** What would play if there were no move. */
  readonly wantedGait: { entry: ResolvedEntry };
}

export class Move {
  readonly binding: Binding;
  readonly #mover: Mover;
  #isHeld: boolean;
  /** The entry that has been queued, until it starts. */
  #awaited: string | undefined;
  /** Whether the awaited entry has yet to be passed to `player.queue`. */
  #isDeferred = false;

  constructor(mover: Mover, binding: Binding) {
    this.#mover = mover;
    this.binding = binding;
    this.#isHeld = binding.hold;
  }

  /** Whether it would never finish by itself. */
  get isEndless(): boolean {
    return !this.#isHeld && !this.#awaited && this.#mover.player.duration === Infinity;
  }

  /** Whether another key may end it now. An animation with no cancel window gives way at any time. */
  get canBeCancelled(): boolean {
    const { player, entry } = this.#mover;
    const hasWindow = entry.animation.frames.some(({ windows }) => windows?.some(({ name }) => name === CANCEL_WINDOW));
    return !hasWindow || player.inWindow(CANCEL_WINDOW);
  }

  release(): void {
    if (!this.#isHeld) return;
    this.#isHeld = false;
    this.#queue(this.binding.release);
  }

  /** Call it after a new bake, in which the awaited entry may have another name. */
  queueAgain(): void {
    if (this.#awaited) this.#queue(this.#awaited);
  }

  /** Call it after each update, with that update's events. Returns whether the move goes on. */
  follow(events: PlayerEvent[]): boolean {
    if (!this.#isDeferred) return !this.#isOver(events);
    this.queueAgain();
    return true;
  }

  #queue(entryId: string | undefined): void {
    const { player, entries, wantedGait } = this.#mover;
    const entry = findById(entries, entryId) ?? wantedGait.entry;
    this.#awaited = entry.id;
    // Queueing during the delay would hand over at once and skip the intro, so wait until the delay is over.
    this.#isDeferred = player.elapsed < player.timeline.options.delay;
    if (!this.#isDeferred) player.queue(entry.name);
  }

  #isOver(events: PlayerEvent[]): boolean {
    const { player, entries, controls } = this.#mover;
    const { id } = this.#mover.entry;
    const awaited = findById(entries, this.#awaited);
    // One long step may play the whole awaited entry, so check its events too.
    if (awaited?.id === id || events.some(({ animation }) => animation === awaited?.name)) this.#awaited = undefined;
    if (this.#isHeld || this.#awaited) return false;
    const { hold, entry, release } = this.binding;
    const leadsHere = (gait: string | undefined) => gait === id || findById(entries, gait)?.next === id;
    const isGait = [controls.standing, controls.moving].some(leadsHere) && (hold || id !== entry);
    return player.completed || isGait || (hold && !release);
  }
}
