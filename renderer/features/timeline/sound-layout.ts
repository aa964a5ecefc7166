/** Where a sound lies along the strip: each moment of it where the playhead is when that is heard. */

import type { Timeline } from '../../../shared/runtime/index.ts';
import { toMs, toTicks } from '../../../shared/runtime/time/ticks.ts';
import type { StripLayout } from './strip-layout.ts';

/** A stretch of a sound that lies evenly between two places, in the layout's pixels. It may run leftward. */
export interface SoundPiece {
  fromMs: number;
  untilMs: number;
  fromX: number;
  untilX: number;
}

/** A piece for each frame that the sound lasts into, and one at the strip's scale for what outlasts the cycle. */
export function placeSound(layout: StripLayout, timeline: Timeline, start: number, lengthMs: number): SoundPiece[] {
  const way = timeline.runsBackward(0) ? -1 : 1;
  const pieces: SoundPiece[] = [];
  let [fromMs, fromX] = [0, layout.edges[way > 0 ? start : start + 1]];
  for (let frame = start; fromMs < lengthMs; frame += way) {
    const isBeyond = frame < 0 || frame >= layout.count;
    const ms = isBeyond ? lengthMs - fromMs : toMs(timeline.frameLength(frame));
    const width = isBeyond ? toTicks(ms) * layout.scale : layout.edges[frame + 1] - layout.edges[frame];
    const untilMs = isBeyond ? lengthMs : Math.min(lengthMs, fromMs + ms);
    const untilX = fromX + (way * width * (untilMs - fromMs)) / ms;
    pieces.push({ fromMs, untilMs, fromX, untilX });
    [fromMs, fromX] = [untilMs, untilX];
  }
  return pieces;
}
