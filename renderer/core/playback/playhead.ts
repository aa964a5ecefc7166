/** The project's position in time: a player on the preview of the current animation, in step with the selection. */

import { drawnFacing, poseOf } from '../../../shared/project/facings.ts';
import type { Animation, Pose } from '../../../shared/project/schema.ts';
import type { Direction, Facing, Player } from '../../../shared/runtime/index.ts';
import { isTextField } from '../../ui/focus.ts';
import { useArt } from '../art/art.ts';
import { currentAnimation, editor, select, useEditor } from '../document/editor.ts';
import { useView, view } from '../view/view.ts';
import { BasePlayhead } from './base-playhead.ts';
import { loopedTicks, playInLoop } from './loop.ts';
import { type Preview, previewOf } from './preview.ts';
import { transport, useTransport } from './transport.ts';

/** What is on show, when the current animation has frames. */
export interface Show {
  animation: Animation;
  preview: Preview;
  player: Player;
}

class Playhead extends BasePlayhead {
  #show: Show | undefined;
  #generation = 0;
  #frameIds: string[] = [];
  #facing: Facing | undefined;
  /** The artist selected frames during this playback, so it stops on those. */
  #choseWhilePlaying = false;

  get show(): Show | undefined {
    return this.#show;
  }

  get player(): Player | undefined {
    return this.#show?.player;
  }

  followEditor(): void {
    useView.subscribe((now, before) => {
      if (now.flipX !== before.flipX || now.flipY !== before.flipY) this.announce();
    });
    useEditor.subscribe(() => this.#sync());
    useArt.subscribe(() => this.#sync());
  }

  override play(direction: Direction): void {
    if (!transport().playing) this.#choseWhilePlaying = false;
    super.play(direction);
  }

  protected override paused(): void {
    // At rest, the frame on show is the selected one. Where an edit may be under way, it is the playhead that moves.
    if (this.#choseWhilePlaying || isTextField(document.activeElement)) this.revealSelection();
    this.moved();
  }

  /** At rest, goes to the selection if the frame on show is outside it. */
  revealSelection(): void {
    if (!this.#show || transport().playing) return;
    const { animation, player } = this.#show;
    const { frameIds } = editor().selection;
    if (frameIds.includes(animation.frames[player.frame].id)) return;
    this.goToFrame(
      player,
      animation.frames.findIndex((frame) => frame.id === frameIds[0]),
    );
    this.announce();
  }

  protected override stopAt(ticks: number): void {
    super.stopAt(ticks);
    this.#selectShownFrame();
  }

  protected advance(player: Player, ms: number): boolean {
    const loop = this.#show && loopedTicks(this.#show.animation, player.timeline);
    if (loop) playInLoop(player, ms, loop);
    else player.update(ms);
    return loop !== undefined;
  }

  /**
   * At rest, a single selected frame is the one on show. A selection of several is left alone. As during playback,
   * the selection waits while the playhead is held, so that a scrub renders nothing.
   */
  protected override moved(): void {
    const isAtRest = !transport().playing && !this.isScrubbing;
    if (isAtRest && editor().selection.frameIds.length === 1) this.#selectShownFrame();
    super.moved();
  }

  protected override announce(): void {
    if (this.#show) Object.assign(this.#show.player, { flipX: view().flipX, flipY: view().flipY });
    if (this.#facing) this.#show?.player.face(this.#facing);
    super.announce();
  }

  #selectShownFrame(): void {
    if (this.#show) select({ frameIds: [this.#show.animation.frames[this.#show.player.frame].id] });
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
      const player = old?.player ?? this.createPlayer(preview.set);
      if (old && old.preview !== preview) {
        const shownId = old.animation.frames[player.frame].id;
        const movedTo = animation.frames.findIndex((frame) => frame.id === shownId);
        player.swap(preview.set, movedTo < 0 ? player.frame : movedTo);
      }
      this.#show = { animation, preview, player };
      if (old) this.ranOut = false;
      if (isNewSelection) this.#choseWhilePlaying = old !== undefined;
      if (!old && (this.ranOut || transport().playing)) this.play(transport().direction);
      else if (isNewSelection || !old) this.revealSelection();
    }
    this.announce();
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
