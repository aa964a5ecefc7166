/**
 * A position in time: the runtime's `Player`, controlled by the transport. It lives outside React, so playing and
 * scrubbing redraw canvases without rendering components.
 */

import { clamp } from '../../../shared/base/math.ts';
import { type Direction, type MarkerEvent, Player, type SpriteSet } from '../../../shared/runtime/index.ts';
import { toMs, toTicks } from '../../../shared/runtime/time/ticks.ts';
import { createSpan, SHOWING, type Span } from '../../../shared/runtime/time/timeline.ts';
import { runIsolated } from '../../ui/notices.ts';
import { endShuttle, transport, useTransport } from './transport.ts';

/** The pending animation frame. All playheads share it, because only one plays at a time. */
let request = 0;

export abstract class BasePlayhead {
  /** Playback stopped by reaching the end, so choosing another animation starts it again. */
  protected ranOut = false;
  protected isScrubbing = false;
  #lastTick: number | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #markerListeners = new Set<(event: MarkerEvent) => void>();
  readonly #stepListeners = new Set<() => void>();

  /** Undefined while there is nothing to play. */
  abstract get player(): Player | undefined;

  /** Advances the player by `ms` of playback. Returns whether it is to go on even at the end, as a looped range does. */
  protected abstract advance(player: Player, ms: number): boolean;

  /** In ticks. */
  get position(): number {
    return toTicks(this.player?.elapsed ?? 0);
  }

  get span(): Span | undefined {
    return this.player?.timeline.locate(this.position, createSpan());
  }

  /** The current frame and how far through it the playhead is, in the form that `seekInFrame` takes. */
  get placeInFrame(): [frame: number, share: number] | undefined {
    const { player, span, position } = this;
    if (!player || !span) return undefined;
    const { timeline } = player;
    const spent = (position - timeline.showingStart(span.cycle, span.frame)) / timeline.frameLength(span.frame);
    const travelled = clamp(spent, 0, 1); // a delay or a gap is shown at the frame's edge
    return [span.frame, timeline.runsBackward(span.cycle) ? 1 - travelled : travelled];
  }

  /** Calls `listener` whenever the position or what is on show may have changed. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Calls `listener` for each marker that playback crosses, as a game's listener would be called. */
  onMarker(listener: (event: MarkerEvent) => void): () => void {
    this.#markerListeners.add(listener);
    return () => this.#markerListeners.delete(listener);
  }

  /** Calls `listener` whenever a step has reached another frame. */
  onStep(listener: () => void): () => void {
    this.#stepListeners.add(listener);
    return () => this.#stepListeners.delete(listener);
  }

  /** Starts playing. If the playhead is already at the end for that direction, it restarts from the other end. */
  play(direction: Direction): void {
    const { player } = this;
    if (!player) return;
    if (direction === 'forward' && player.completed) player.play(player.animation, { restart: true });
    if (direction === 'backward' && this.position === player.timeline.min) player.seek(player.duration);
    if (!transport().playing) {
      this.#lastTick = undefined;
      request = requestAnimationFrame(this.#tick);
    }
    this.ranOut = false;
    useTransport.setState({ playing: true, direction });
  }

  pause(): void {
    this.ranOut = false;
    if (!transport().playing) return;
    cancelAnimationFrame(request);
    useTransport.setState({ playing: false });
    endShuttle();
    this.paused();
  }

  setScrubbing(isScrubbing: boolean): void {
    this.isScrubbing = isScrubbing;
    this.moved();
  }

  seek(ticks: number): void {
    this.player?.seek(toMs(ticks));
    this.moved();
  }

  /** Seeks to `share` (0 to 1, left to right on the strip) of a frame, staying in the current cycle if possible. */
  seekInFrame(frame: number, share: number): void {
    const { player } = this;
    if (!player) return;
    this.goToFrame(player, frame);
    const length = player.timeline.frameLength(frame);
    const travelled = player.timeline.runsBackward(player.cycle) ? 1 - share : share;
    this.seek(this.position + clamp(Math.floor(travelled * length), 0, length - 1));
  }

  /** Pauses on the next or the previous showing of a frame. */
  step(by: 1 | -1): void {
    this.pause();
    const timeline = this.player?.timeline;
    const span = this.span;
    if (!timeline || !span) return;
    do {
      const beyond = by > 0 ? span.end : span.start - 1;
      if (beyond < timeline.min || beyond >= timeline.max) return;
      timeline.locate(beyond, span);
    } while (span.kind !== SHOWING);
    this.stopAt(span.start);
    for (const listener of this.#stepListeners) runIsolated(listener);
  }

  /** Starts over, as a game's `play` would, so that a fill hides the delay again. */
  goToStart(): void {
    this.player?.play(this.player.animation, { restart: true });
    this.stopAt(0);
  }

  /** Goes to the last frame of the timeline, or of cycle 0 if the timeline is endless. */
  goToEnd(): void {
    const timeline = this.player?.timeline;
    if (!timeline) return;
    const end = timeline.duration === Infinity ? timeline.cycleEnd(0) : timeline.duration;
    this.stopAt(timeline.locate(end - 1, createSpan()).start);
  }

  protected stopAt(ticks: number): void {
    this.pause();
    this.seek(ticks);
  }

  protected paused(): void {
    this.moved();
  }

  protected moved(): void {
    this.announce();
  }

  protected announce(): void {
    for (const listener of this.#listeners) runIsolated(listener);
  }

  protected createPlayer(set: SpriteSet): Player {
    const player = new Player(set);
    player.on('marker', (event) => {
      for (const listener of this.#markerListeners) listener(event);
    });
    return player;
  }

  protected goToFrame(player: Player, frame: number): void {
    // A ping-pong cycle leaves out one frame. The neighbouring cycle nearer to 0 has it.
    const start = [player.cycle, player.cycle - Math.sign(player.cycle)]
      .map((cycle) => player.timeline.showingStart(cycle, frame))
      .find((ticks) => !Number.isNaN(ticks));
    if (start === undefined) player.seekFrame(frame);
    else player.seek(toMs(start));
  }

  readonly #tick = (now: number): void => {
    const { speed, direction } = transport();
    const ms = Math.max(0, now - (this.#lastTick ?? now));
    this.#lastTick = now;
    const { player } = this;
    const goesOn = player && this.advance(Object.assign(player, { speed, direction }), ms);
    const isAtEnd = direction === 'forward' ? player?.completed : this.position === player?.timeline.min;
    if (player && (goesOn || !isAtEnd)) {
      request = requestAnimationFrame(this.#tick);
      this.moved();
    } else {
      this.pause();
      this.ranOut = player !== undefined && direction === 'forward';
    }
  };
}
