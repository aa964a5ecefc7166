/** Plays markers' sounds as the playhead reaches them: in forward playback, and on a step. */

import type { Timeline } from '../../../shared/runtime/index.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { editor, useEditor } from '../document/editor.ts';
import { activePlayhead } from '../modes/active-playhead.ts';
import { playhead, type StagedAnimation } from '../playback/playhead.ts';
import { transport, useTransport } from '../playback/transport.ts';
import { playSound, setSoundSpeed, stopSounds } from './speaker.ts';

/** A marker is heard of up to a display frame late. So short a delay is better than a sound without its attack. */
const TOLERATED_DELAY_MS = 50;

function playFrame({ animation }: StagedAnimation, frame: number, fromMs = 0): void {
  for (const { sound } of animation.frames[frame].markers)
    if (sound) playSound(sound, { fromMs, speed: transport().speed });
}

/** NaN for a frame that the cycle leaves out, and negative for one that is still to come. */
const msSince = (timeline: Timeline, cycle: number, frame: number) =>
  toMs(playhead.position - timeline.showingStart(cycle, frame));

/** The showing that playback began at the very start of. Its sounds are playing, though its markers may yet be sent. */
let begunAt: { position: number; cycle: number; frame: number } | undefined;

/** Joins the sounds of this cycle that the playhead is in. */
function beginPlayback(staged: StagedAnimation): void {
  const { timeline, cycle } = staged.player;
  for (const frame of staged.animation.frames.keys()) {
    const ms = msSince(timeline, cycle, frame);
    if (ms >= 0) playFrame(staged, frame, ms);
    if (ms === 0) begunAt = { position: playhead.position, cycle, frame };
  }
}

const isPlayingForward = ({ playing, direction } = transport()) => playing && direction === 'forward';

/** Call it before the playhead follows the editor, so that one animation's sounds stop before the next one's start. */
export function playSoundsWithPlayhead(): void {
  useEditor.subscribe(({ generation, selection }, before) => {
    if (generation === before.generation && selection.animationId === before.selection.animationId) return;
    begunAt = undefined;
    stopSounds();
  });
  playhead.onMarker(({ name, frame, cycle }) => {
    const { staged } = playhead;
    const sound = staged?.animation.frames[frame].markers.find((marker) => marker.name === name)?.sound;
    if (!staged || !sound || (begunAt?.frame === frame && begunAt.cycle === cycle)) return;
    const { speed } = transport();
    const lateMs = msSince(staged.player.timeline, cycle, frame);
    playSound(sound, { fromMs: lateMs > TOLERATED_DELAY_MS * speed ? lateMs : 0, speed });
  });
  playhead.subscribe(() => {
    if (begunAt && begunAt.position !== playhead.position) begunAt = undefined;
  });
  playhead.onStep(() => {
    stopSounds();
    if (playhead.staged) playFrame(playhead.staged, playhead.staged.player.frame);
  });

  useTransport.subscribe((now, before) => {
    if (now.speed !== before.speed) setSoundSpeed(now.speed);
    if (isPlayingForward(now) === isPlayingForward(before) || activePlayhead() !== playhead) return;
    begunAt = undefined;
    // An animation that reaches its own end leaves its sounds to ring out, as in a game.
    if (now.playing || !playhead.player?.completed) stopSounds();
    if (isPlayingForward(now) && playhead.staged && editor().project.sounds.length > 0) beginPlayback(playhead.staged);
  });
}
