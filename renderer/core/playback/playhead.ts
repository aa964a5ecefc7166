/** The project's position in time: a player on the preview of the current animation, in step with the selection. */

import { clamp } from '../../../shared/base/math.ts';
import { drawnFacing, poseOf } from '../../../shared/project/facings.ts';
import type { Animation, Frame, Pose } from '../../../shared/project/schema.ts';
import type { Direction, Facing, Player } from '../../../shared/runtime/index.ts';
import { toMs, toTicks } from '../../../shared/runtime/time/ticks.ts';
import { isTextField } from '../../ui/focus.ts';
import { useArt } from '../art/art.ts';
import { currentAnimation, editor, select, useEditor } from '../document/editor.ts';
import { useView, view } from '../view/view.ts';
import { BasePlayhead } from './base-playhead.ts';
import { setOnStage } from './dress.ts';
import { loopedTicks, playInLoop } from './loop.ts';
import { createStillPlayer, type Preview, previewOf } from './preview.ts';
import { transport, useTransport } from './transport.ts';

/** The current animation with its preview and player. There is none while the animation has no frames. */
export interface StagedAnimation {
  animation: Animation;
  preview: Preview;
  player: Player;
}

/** What the stage shows and edits. */
export interface ShownAnimation extends StagedAnimation {
  /** Why a game would not show this frame now. If it is set, `player` is a stand-in that is stopped on the frame. */
  unseen?: 'hidden' | 'cut off';
}

/** The player's frame if that is selected, or else the first selected frame. */
function frameToEdit({ animation: { frames }, player }: StagedAnimation): number {
  const { frameIds } = editor().selection;
  return frameIds.includes(frames[player.frame].id) ? player.frame : frames.findIndex(({ id }) => id === frameIds[0]);
}

function shownAtRest(staged: StagedAnimation): ShownAnimation {
  const frame = frameToEdit(staged);
  const isReached = frame === staged.player.frame;
  if (frame < 0 || (isReached && staged.player.visible)) return staged;
  const player = createStillPlayer(staged.preview);
  player.seekFrame(frame);
  return { ...staged, player, unseen: isReached ? 'hidden' : 'cut off' };
}

class Playhead extends BasePlayhead {
  #staged: StagedAnimation | undefined;
  #shown: ShownAnimation | undefined;
  #generation = 0;
  #frameIds: string[] = [];
  #facing: Facing | undefined;
  /** The artist selected frames during this playback, so pausing moves the playhead to them. */
  #choseWhilePlaying = false;
  #overtime = 0;
  /** When all that an animation sets off has ended, in ticks. If that is after its own end, the clock runs on to it. */
  endOfAftermath: (staged: StagedAnimation) => number = () => 0;

  /** How far the clock has run past the animation's end, in ticks. */
  get overtime(): number {
    return this.player?.completed ? this.#overtime : 0;
  }

  /** The position, running on past the end while effects, a reaction and a sequel play out. */
  get clock(): number {
    return this.position + this.overtime;
  }

  get #longestOvertime(): number {
    const staged = this.#staged;
    return staged?.player.completed ? Math.max(0, this.endOfAftermath(staged) - staged.player.timeline.duration) : 0;
  }

  override seek(ticks: number): void {
    this.player?.seek(toMs(ticks));
    this.#overtime = clamp(ticks - this.position, 0, this.#longestOvertime);
    this.moved();
  }

  get staged(): StagedAnimation | undefined {
    return this.#staged;
  }

  /** While playing or scrubbing, this is what a game would show. At rest it is always a selected frame. */
  get shown(): ShownAnimation | undefined {
    return this.#shown;
  }

  override get placeInFrame(): [frame: number, share: number] | undefined {
    return this.#shown?.unseen === 'cut off' ? [this.#shown.player.frame, 0] : super.placeInFrame;
  }

  get isAtRest(): boolean {
    return !transport().playing && !this.isScrubbing;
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

  /** Frames that are cut off have no place in time, so among them a step goes by their order. */
  override step(by: 1 | -1): void {
    const shown = this.#shown;
    if (shown?.unseen === 'cut off') {
      const { frames, order } = shown.animation;
      const neighbour = frames[shown.player.frame + (order === 'reverse' ? -by : by)];
      if (neighbour) select({ frameIds: [neighbour.id] });
    } else super.step(by);
  }

  protected override paused(): void {
    // Pausing normally selects the shown frame. If the artist may be editing the selection, move the playhead instead.
    if (this.#choseWhilePlaying || isTextField(document.activeElement)) {
      this.revealSelection();
      this.announce();
    } else this.moved();
  }

  /** While paused, moves the playhead to the selection if the shown frame is outside it. */
  revealSelection(): void {
    if (!this.#staged || transport().playing) return;
    const frame = frameToEdit(this.#staged);
    if (frame === this.#staged.player.frame) return;
    this.goToFrame(this.#staged.player, frame);
    this.announce();
  }

  protected override stopAt(ticks: number): void {
    super.stopAt(ticks);
    this.#selectShownFrame();
  }

  protected advance(player: Player, ms: number): boolean {
    const loop = this.#staged && loopedTicks(this.#staged.animation, player.timeline);
    if (loop) {
      playInLoop(player, ms, loop);
      return true;
    }
    const clock = this.clock + toTicks(ms * player.speed) * (player.direction === 'forward' ? 1 : -1);
    player.update(Math.max(0, ms - toMs(this.overtime) / player.speed));
    const longest = this.#longestOvertime;
    this.#overtime = clamp(clock - this.position, 0, longest);
    return this.#overtime < longest;
  }

  /**
   * When the playhead comes to rest outside the selection, the selection follows it. It does not follow during a scrub,
   * so that scrubbing renders no component.
   */
  protected override moved(): void {
    const staged = this.#staged;
    if (this.isAtRest && staged && frameToEdit(staged) !== staged.player.frame) this.#selectShownFrame();
    super.moved();
  }

  protected override announce(): void {
    this.#shown = this.#staged && this.isAtRest ? shownAtRest(this.#staged) : this.#staged;
    for (const player of new Set([this.#staged?.player, this.#shown?.player])) {
      if (player) Object.assign(player, { flipX: view().flipX, flipY: view().flipY });
      if (this.#facing) player?.face(this.#facing);
    }
    super.announce();
  }

  #selectShownFrame(): void {
    if (this.#staged) select({ frameIds: [this.#staged.animation.frames[this.#staged.player.frame].id] });
  }

  #sync(): void {
    const { project, selection, generation } = editor();
    const animation = currentAnimation();
    const preview = previewOf(project, animation, setOnStage());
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
      else this.revealSelection();
    }
    this.announce();
  }
}

export const playhead = new Playhead();

export function frameOnStage(): Frame | undefined {
  const { shown } = playhead;
  return shown?.animation.frames[shown.player.frame];
}

export function poseOnStage(): Pose | undefined {
  const [{ shown }, frame] = [playhead, frameOnStage()];
  return shown && frame && poseOf(frame, drawnFacing(shown.animation, shown.player.facing));
}

/** The frames that a drag on the stage changes: the selection, unless playback has left it. */
export function framesOnStage(): string[] {
  const selected = editor().selection.frameIds;
  const shownId = frameOnStage()?.id;
  return shownId === undefined || selected.includes(shownId) ? selected : [shownId];
}
