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

/** The current animation with its preview and player. There is none while the animation has no frames. */
export interface StagedAnimation {
  animation: Animation;
  preview: Preview;
  player: Player;
}

class Playhead extends BasePlayhead {
  #staged: StagedAnimation | undefined;
  #generation = 0;
  #frameIds: string[] = [];
  #facing: Facing | undefined;
  /** The artist selected frames during this playback, so pausing moves the playhead to them. */
  #choseWhilePlaying = false;

  get staged(): StagedAnimation | undefined {
    return this.#staged;
  }

  get player(): Player | undefined {
    return this.#staged?.player;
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
    // Pausing normally selects the shown frame. If the artist may be editing the selection, move the playhead instead.
    if (this.#choseWhilePlaying || isTextField(document.activeElement)) this.revealSelection();
    this.moved();
  }

  /** While paused, moves the playhead to the selection if the shown frame is outside it. */
  revealSelection(): void {
    if (!this.#staged || transport().playing) return;
    const { animation, player } = this.#staged;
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
    const loop = this.#staged && loopedTicks(this.#staged.animation, player.timeline);
    if (loop) playInLoop(player, ms, loop);
    else player.update(ms);
    return loop !== undefined;
  }

  /**
   * While paused, a single selected frame follows the playhead. A selection of several frames does not. Nor does it
   * follow during a scrub, so that scrubbing renders no component.
   */
  protected override moved(): void {
    const isAtRest = !transport().playing && !this.isScrubbing;
    if (isAtRest && editor().selection.frameIds.length === 1) this.#selectShownFrame();
    super.moved();
  }

  protected override announce(): void {
    if (this.#staged) Object.assign(this.#staged.player, { flipX: view().flipX, flipY: view().flipY });
    if (this.#facing) this.#staged?.player.face(this.#facing);
    super.announce();
  }

  #selectShownFrame(): void {
    if (this.#staged) select({ frameIds: [this.#staged.animation.frames[this.#staged.player.frame].id] });
  }

  #sync(): void {
    const { project, selection, generation } = editor();
    const animation = currentAnimation();
    const preview = previewOf(project, animation);
    const isNewDocument = generation !== this.#generation;
    const old = isNewDocument || this.#staged?.animation.id !== animation?.id ? undefined : this.#staged;
    const isNewSelection = selection.frameIds !== this.#frameIds;
    const hasTurned = selection.facing !== this.#facing;
    if (preview === this.#staged?.preview && !isNewSelection && !isNewDocument && !hasTurned) return;
    this.#facing = selection.facing;
    this.#generation = generation;
    this.#frameIds = selection.frameIds;

    this.#staged = undefined;
    if (isNewDocument) this.pause();
    // A looped range belongs to one animation, so it ends here. A loop of all frames carries over.
    if (!old && transport().loop?.frameIds) useTransport.setState({ loop: undefined });
    if (animation && preview) {
      const player = old?.player ?? this.createPlayer(preview.set);
      if (old && old.preview !== preview) {
        const shownId = old.animation.frames[player.frame].id;
        const movedTo = animation.frames.findIndex((frame) => frame.id === shownId);
        player.swap(preview.set, movedTo < 0 ? player.frame : movedTo);
      }
      this.#staged = { animation, preview, player };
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
  const { staged } = playhead;
  return (
    staged && poseOf(staged.animation.frames[staged.player.frame], drawnFacing(staged.animation, staged.player.facing))
  );
}

/** The frames that a drag on the stage changes: the selection, unless the frame on show is outside it. */
export function framesOnStage(): string[] {
  const { staged } = playhead;
  const selected = editor().selection.frameIds;
  const shownId = staged?.animation.frames[staged.player.frame].id;
  return shownId === undefined || selected.includes(shownId) ? selected : [shownId];
}
