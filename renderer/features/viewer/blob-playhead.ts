import type { Facing, Player } from '../../../shared/runtime/index.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { BasePlayhead } from '../../core/playback/base-playhead.ts';
import { transport } from '../../core/playback/transport.ts';
import { type ShownBlob, useViewer, viewer } from './viewer-state.ts';

/** A player on the blob's own bytes. The store follows its animation, facing and outfit. */
class BlobPlayhead extends BasePlayhead {
  #player: Player | undefined;

  get player(): Player | undefined {
    return this.#player;
  }

  /** Loads a blob, or unloads with undefined. A new bake of the same file keeps the playhead's position. */
  load(blob: ShownBlob | undefined): void {
    if (blob && blob.path === viewer().blob?.path) this.#player?.swap(blob.set);
    else this.#player = blob && this.createPlayer(blob.set);
    useViewer.setState({ blob, problem: undefined, outfit: this.#outfit(), ...this.#shown() });
    this.announce();
  }

  choose(animation: string): void {
    this.#player?.play(animation, { restart: true });
    if (this.ranOut || transport().playing) this.play(transport().direction);
    this.announce();
  }

  face(facing: Facing): void {
    this.#player?.face(facing);
    this.announce();
  }

  wear(slot: string, part: string | null): void {
    this.#player?.wear(slot, part);
    useViewer.setState({ outfit: this.#outfit() });
  }

  protected advance(player: Player, ms: number): boolean {
    const msToLastTick = Math.max(0, player.duration - player.elapsed - toMs(1)) / player.speed;
    const stopsShort = player.direction === 'forward' && !viewer().followsNext && ms >= msToLastTick;
    player.update(stopsShort ? msToLastTick : ms);
    if (stopsShort) player.seek(player.duration); // unlike an update, a seek does not go on to `next`
    return false;
  }

  protected override announce(): void {
    const { animation, facing } = this.#shown();
    if (animation !== viewer().animation || facing !== viewer().facing) useViewer.setState({ animation, facing });
    super.announce();
  }

  #outfit() {
    const player = this.#player;
    return new Map(player?.set.slots.map(({ name }) => [name, player.wearing(name)]));
  }

  #shown() {
    const player = this.#player;
    return { animation: player?.set.animation(player.animation).index ?? 0, facing: player?.facing };
  }
}

export const blobPlayhead = new BlobPlayhead();
