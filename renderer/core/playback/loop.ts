/** The looped range: some frames of cycle 0 that the preview plays over and over. */

import type { Run } from '../../../shared/project/lanes.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import type { Player, Timeline } from '../../../shared/runtime/index.ts';
import { TICKS_PER_MS, toMs, toTicks } from '../../../shared/runtime/time/ticks.ts';
import { selectedFrames } from '../document/animation-edits.ts';
import { transport, useTransport } from './transport.ts';

export function toggleLoop(): void {
  const frames = selectedFrames();
  const frameIds: [string, string] | undefined =
    frames.length > 1 ? [frames[0].id, frames[frames.length - 1].id] : undefined;
  useTransport.setState({ loop: transport().loop ? undefined : { frameIds } });
}

/** If the frame at one end has been deleted, the range runs to that end of the animation. */
export function loopedFrames({ frames }: Animation): Run | undefined {
  const { loop } = transport();
  if (!loop) return undefined;
  const [first, last] = [0, frames.length - 1].map((fallback, end) => {
    const index = frames.findIndex(({ id }) => id === loop.frameIds?.[end]);
    return index < 0 ? fallback : index;
  });
  return { first: Math.min(first, last), last: Math.max(first, last) };
}

/** The range's start and end in ticks. Undefined if nothing loops, or if the timeline ends before those frames. */
export function loopedTicks(animation: Animation, timeline: Timeline): [number, number] | undefined {
  const run = loopedFrames(animation);
  if (!run) return undefined;
  const [opening, closing] = timeline.runsBackward(0) ? [run.last, run.first] : [run.first, run.last];
  const from = timeline.showingStart(0, opening);
  const until = timeline.showingStart(0, closing) + timeline.frameLength(closing);
  return Number.isNaN(from) ? undefined : [from, Math.min(until || Infinity, timeline.duration)];
}

/** Like `player.update`, but it wraps round within a range. Only markers inside the range are sent. */
export function playInLoop(player: Player, ms: number, [from, until]: [number, number]): void {
  const isForward = player.direction === 'forward';
  const msPerTick = 1 / (TICKS_PER_MS * player.speed);
  const wrap = () => {
    player.seek(toMs(isForward ? from : until - 1));
    if (isForward) player.seekFrame(player.frame); // so that the first frame's markers are sent
  };
  if (toTicks(player.elapsed) < from || toTicks(player.elapsed) >= until) wrap();

  const position = toTicks(player.elapsed);
  const roomMs = (isForward ? until - 1 - position : position - from) * msPerTick;
  player.update(Math.min(ms, roomMs));
  if (ms <= roomMs) return;
  wrap();
  const lapMs = (until - from) * msPerTick;
  player.update(Math.min(Math.max(0, ms - roomMs - msPerTick) % lapMs, lapMs - msPerTick));
}
