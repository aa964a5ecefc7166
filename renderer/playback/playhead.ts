/**
 * The editor's one position in time: a shipped `Player` on the preview of the current animation. It lives outside
 * React, so that playing and scrubbing redraw canvases and a read-out, not the tree.
 */

import { drawnFacing, poseOf } from '../../shared/project/facings.ts';
import type { Animation, Pose } from '../../shared/project/schema.ts';
import { type Direction, type Facing, type MarkerEvent, Player } from '../../shared/runtime/index.ts';
import { clamp, toMs, toTicks } from '../../shared/runtime/time.ts';
import { createSpan, SHOWING, type Span } from '../../shared/runtime/timeline.ts';
import { useArt } from '../state/art.ts';
import { currentAnimation, editor, select, useEditor } from '../state/editor.ts';
import { useView, view } from '../state/view.ts';
import { isTextField } from '../ui/focus.ts';
import { loopedTicks, playInLoop } from './loop.ts';
import { PREVIEW_ENTRY, type Preview, previewOf } from './preview.ts';
import { endShuttle, transport, useTransport } from './transport.ts';

/** What is on show, when the current animation has frames. */
export interface Show {
  animation: Animation;
  preview: Preview;
  player: Player;
}

class Playhead {
  #show: Show | undefined;
  #generation = 0;
  #frameIds: string[] = [];
  #facing: Facing | undefined;
  /** Playback stopped by itself, at an end, so it starts again when another animation is chosen. */
  #ranOut = false;
  /** The artist selected frames during this playback, so it stops on those. */
  #choseWhilePlaying = false;
  #isScrubbing = false;
  #lastTick: number | undefined;
  #request = 0;
  readonly #listeners = new Set<() => void>();
  readonly #markerListeners = new Set<(event: MarkerEvent) => void>();

  get show(): Show | undefined {
    return this.#show;
  }

  /** In ticks. */
  get position(): number {
    return toTicks(this.#show?.player.elapsed ?? 0);
  }

  get span(): Span | undefined {
    return this.#show?.player.timeline.locate(this.position, createSpan());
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

  followEditor(): void {
    useView.subscribe((now, before) => {
      if (now.flipX !== before.flipX || now.flipY !== before.flipY) this.#announce();
    });
    useEditor.subscribe(() => this.#sync());
    useArt.subscribe(() => this.#sync());
  }

  /** From the end that it would stop at, it starts again at the other. */
  play(direction: Direction): void {
    const player = this.#show?.player;
    if (!player) return;
    if (direction === 'forward' && player.completed) player.play(PREVIEW_ENTRY, { restart: true });
    if (direction === 'backward' && this.position === player.timeline.min) player.seek(player.duration);
    if (!transport().playing) {
      this.#lastTick = undefined;
      this.#choseWhilePlaying = false;
      this.#request = requestAnimationFrame(this.#tick);
    }
    this.#ranOut = false;
    useTransport.setState({ playing: true, direction });
  }

  pause(): void {
    this.#ranOut = false;
    if (!transport().playing) return;
    cancelAnimationFrame(this.#request);
    useTransport.setState({ playing: false });
    endShuttle();
    // At rest, the frame on show is the selected one. Where an edit may be under way, it is the playhead that moves.
    if (this.#choseWhilePlaying || isTextField(document.activeElement)) this.revealSelection();
    this.#moved();
  }

  /** At rest, goes to the selection if the frame on show is outside it. */
  revealSelection(): void {
    if (!this.#show || transport().playing) return;
    const { animation, player } = this.#show;
    const { frameIds } = editor().selection;
    if (frameIds.includes(animation.frames[player.frame].id)) return;
    this.#goToFrame(
      player,
      animation.frames.findIndex((frame) => frame.id === frameIds[0]),
    );
    this.#announce();
  }

  /** As during playback, the selection waits while the playhead is held, so that a scrub renders nothing. */
  setScrubbing(isScrubbing: boolean): void {
    this.#isScrubbing = isScrubbing;
    this.#moved();
  }

  seek(ticks: number): void {
    this.#show?.player.seek(toMs(ticks));
    this.#moved();
  }

  /** Goes to `share` of the way through a frame, counted as the frame strip lays it out, in this cycle if it can. */
  seekInFrame(frame: number, share: number): void {
    if (!this.#show) return;
    const { player } = this.#show;
    this.#goToFrame(player, frame);
    const length = player.timeline.frameLength(frame);
    const travelled = player.timeline.runsBackward(player.cycle) ? 1 - share : share;
    this.seek(this.position + clamp(Math.floor(travelled * length), 0, length - 1));
  }

  /** Pauses on the next or the previous showing of a frame. */
  step(by: 1 | -1): void {
    this.pause();
    const timeline = this.#show?.player.timeline;
    const span = this.span;
    if (!timeline || !span) return;
    do {
      const beyond = by > 0 ? span.end : span.start - 1;
      if (beyond < timeline.min || beyond >= timeline.max) return;
      timeline.locate(beyond, span);
    } while (span.kind !== SHOWING);
    this.#stopAt(span.start);
  }

  /** Starts over, as a game's `play` would, so that a fill hides the delay again. */
  goToStart(): void {
    this.#show?.player.play(PREVIEW_ENTRY, { restart: true });
    this.#stopAt(0);
  }

  /** The last frame of the timeline, or of cycle 0 if it is endless. */
  goToEnd(): void {
    const timeline = this.#show?.player.timeline;
    if (!timeline) return;
    const end = timeline.duration === Infinity ? timeline.cycleEnd(0) : timeline.duration;
    this.#stopAt(timeline.locate(end - 1, createSpan()).start);
  }

  #stopAt(ticks: number): void {
    this.pause();
    this.seek(ticks);
    this.#selectShownFrame();
  }

  readonly #tick = (now: number): void => {
    const { speed, direction } = transport();
    const ms = Math.max(0, now - (this.#lastTick ?? now));
    this.#lastTick = now;
    const player = this.#show?.player;
    const loop = this.#show && loopedTicks(this.#show.animation, this.#show.player.timeline);
    if (player) {
      Object.assign(player, { speed, direction });
      if (loop) playInLoop(player, ms, loop);
      else player.update(ms);
    }
    const isAtEnd = direction === 'forward' ? player?.completed : this.position === player?.timeline.min;
    if (player && (loop || !isAtEnd)) {
      this.#request = requestAnimationFrame(this.#tick);
      this.#moved();
    } else {
      this.pause();
      this.#ranOut = player !== undefined && direction === 'forward';
    }
  };

  /** At rest, a single selected frame is the one on show. A selection of several is left alone. */
  #moved(): void {
    const isAtRest = !transport().playing && !this.#isScrubbing;
    if (isAtRest && editor().selection.frameIds.length === 1) this.#selectShownFrame();
    this.#announce();
  }

  #announce(): void {
    if (this.#show) Object.assign(this.#show.player, { flipX: view().flipX, flipY: view().flipY });
    if (this.#facing) this.#show?.player.face(this.#facing);
    for (const listener of this.#listeners) listener();
  }

  #createPlayer({ set }: Preview): Player {
    const player = new Player(set);
    player.on('marker', (event) => {
      for (const listener of this.#markerListeners) listener(event);
    });
    return player;
  }

  #selectShownFrame(): void {
    if (this.#show) select({ frameIds: [this.#show.animation.frames[this.#show.player.frame].id] });
  }

  #goToFrame(player: Player, frame: number): void {
    // Only pingpong leaves a frame out of a cycle, and then its neighbour nearer to 0 has it.
    const start = [player.cycle, player.cycle - Math.sign(player.cycle)]
      .map((cycle) => player.timeline.showingStart(cycle, frame))
      .find((ticks) => !Number.isNaN(ticks));
    if (start === undefined) player.seekFrame(frame);
    else player.seek(toMs(start));
  }

  #sync(): void {
    const { project, selection, generation } = editor();
    const animation = currentAnimation();
    const preview = previewOf(project, animation);
    const isNewDocument = generation !== this.#generation;
    const old = isNewDocument || this.#show?.animation.id !== animation?.id ? undefined : this.#show;
    const isNewSelection = selection.frameIds !== this.#frameIds;
    const hasTurned = selection.facing !== this.#facing;
    if (preview === this.#show?.preview && !isNewSelection && !isNewDocument && !hasTurned) return;
    this.#facing = selection.facing;
    this.#generation = generation;
    this.#frameIds = selection.frameIds;

    this.#show = undefined;
    if (isNewDocument) this.pause();
    // A range of frames belongs to its animation. Looping the whole carries over.
    if (!old && transport().loop?.frameIds) useTransport.setState({ loop: undefined });
    if (animation && preview) {
      const player = old?.player ?? this.#createPlayer(preview);
      if (old && old.preview !== preview) {
        const shownId = old.animation.frames[player.frame].id;
        const movedTo = animation.frames.findIndex((frame) => frame.id === shownId);
        player.swap(preview.set, movedTo < 0 ? player.frame : movedTo);
      }
      this.#show = { animation, preview, player };
      if (old) this.#ranOut = false;
      if (isNewSelection) this.#choseWhilePlaying = old !== undefined;
      if (!old && (this.#ranOut || transport().playing)) this.play(transport().direction);
      else if (isNewSelection || !old) this.revealSelection();
    }
    this.#announce();
  }
}

export const playhead = new Playhead();

export function poseOnStage(): Pose | undefined {
  const { show } = playhead;
  return show && poseOf(show.animation.frames[show.player.frame], drawnFacing(show.animation, show.player.facing));
}

/** The frames that a drag on the stage changes: the selection, unless the frame on show is outside it. */
export function framesOnStage(): string[] {
  const { show } = playhead;
  const selected = editor().selection.frameIds;
  const shownId = show?.animation.frames[show.player.frame].id;
  return shownId === undefined || selected.includes(shownId) ? selected : [shownId];
}
