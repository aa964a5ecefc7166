/** The drags that a press on the frame strip can start. */

import { shallow } from 'zustand/shallow';
import { moveFrames } from '../../../shared/project/edits/frames.ts';
import { borrowDuration, fitDurations } from '../../../shared/project/edits/retime.ts';
import type { Run } from '../../../shared/project/lanes.ts';
import type { Frame } from '../../../shared/project/schema.ts';
import { totalTicks } from '../../../shared/project/timing.ts';
import { TICKS_PER_MS, toMs } from '../../../shared/runtime/time/ticks.ts';
import {
  editAnimation,
  onCurrentAnimation,
  selectedFrames,
  selectedFramesNoun,
} from '../../core/document/animation-edits.ts';
import { editor, select } from '../../core/document/editor.ts';
import { rangeOf, toggled } from '../../core/document/selection.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { transport, useTransport } from '../../core/playback/transport.ts';
import { editDrag } from '../../core/view/edit-drag.ts';
import { snapRate } from '../../core/view/time-units.ts';
import { type Drag, edgeScroll, type Pointer } from '../../ui/drag.ts';
import { attempt } from '../../ui/notices.ts';
import { scrubDrag } from './scrub.ts';
import { strip } from './strip.ts';
import { draggedLength } from './strip-layout.ts';
import { pointAt } from './strip-pointing.ts';

/** Where the pointer is along the strip, after scrolling if it has passed either side. */
export function scrolledTo({ x }: Pointer): number {
  strip.nudge(edgeScroll(x - 2, strip.width - 4));
  return strip.toStrip(x);
}

export function scrubStrip(): Drag {
  return scrubDrag((pointer) => {
    const x = scrolledTo(pointer);
    const frame = strip.layout.frameAt(x);
    playhead.seekInFrame(frame, strip.layout.shareAt(frame, x));
    // Past the last frame, the clock runs on through whatever outlasts the animation.
    const { staged, position } = playhead;
    const isAtEnd = staged?.player.timeline.duration === position + 1 && x > strip.layout.width;
    if (isAtEnd && playhead.endOfAftermath(staged) > position + 1) {
      playhead.seek(position + 1 + Math.round((x - strip.layout.width) / strip.layout.scale));
    }
  });
}

/** Moves one end of the looped range. */
export function loopEndDrag(frames: Frame[], run: Run, end: keyof Run): Drag {
  const before = transport().loop;
  return {
    cursor: 'col-resize',
    continuous: true,
    move(pointer) {
      const { first, last } = withEndAt(run, end, strip.layout.boundaryNear(scrolledTo(pointer)));
      const frameIds: [string, string] = [frames[first].id, frames[last].id];
      if (!shallow(frameIds, transport().loop?.frameIds)) useTransport.setState({ loop: { frameIds } });
    },
    cancel: () => useTransport.setState({ loop: before }),
  };
}

/** A run with one end moved to a boundary between frames. It keeps at least one frame. */
export function withEndAt(run: Run, end: keyof Run, boundary: number): Run {
  return end === 'first'
    ? { ...run, first: Math.min(boundary, run.last) }
    : { ...run, last: Math.max(boundary - 1, run.first) };
}

/**
 * Moves a frame's right edge, and the frames after it with it. With Alt the next frame gives or takes the
 * difference. The last edge of a selection stretches all of it. Mod inverts Snap.
 */
export function retimeDrag(frames: Frame[], index: number, press: Pointer): Drag {
  const frame = frames[index];
  const selected = selectedFrames();
  const group = selected.length > 1 && selected.at(-1) === frame ? selected : [frame];
  const from = strip.toStrip(press.x);
  const msPerPixel = 1 / (strip.layout.scale * TICKS_PER_MS);
  // Whole milliseconds, until the strip is zoomed far enough to show tenths.
  const grain = msPerPixel < 0.05 ? 0.1 : 1;
  let applied: unknown[] = [];
  return editDrag(
    group.length > 1 ? 'retime frames' : 'retime frame',
    (pointer) => {
      const rate = snapRate(pointer.mod);
      const step = rate ? 1000 / rate : grain;
      const stretched = pointer.alt ? [frame] : group;
      const wanted = draggedLength(toMs(totalTicks(stretched)), scrolledTo(pointer) - from, msPerPixel);
      const ms = Math.max(stretched.length, Math.round(wanted / step)) * step;
      if (shallow([ms, rate, pointer.alt], applied)) return undefined;
      applied = [ms, rate, pointer.alt];
      return onCurrentAnimation((animation) => {
        if (pointer.alt) borrowDuration(animation, index, ms, step);
        else
          fitDurations(
            animation,
            stretched.map(({ id }) => id),
            ms,
            rate,
          );
      });
    },
    {
      cursor: 'col-resize',
      continuous: true,
      click: (pointer) => selectByClick(frames, strip.layout.frameAt(from), pointer),
      finish() {
        pointAt({});
        strip.settle();
      },
    },
  );
}

function selectByClick(frames: Frame[], index: number, { shift, mod }: Pointer): void {
  const selected = editor().selection.frameIds;
  const { id } = frames[index];
  if (shift)
    select({
      frameIds: rangeOf(
        frames.map((frame) => frame.id),
        selected[0],
        id,
      ),
    });
  else if (!mod) select({ frameIds: [id] });
  else if (selected.length > 1 || selected[0] !== id) select({ frameIds: toggled(selected, id) });
  playhead.revealSelection();
}

/** A click selects a frame. A drag carries it, with the rest of the selection, to an insertion bar. */
export function carryDrag(frames: Frame[], index: number, press: Pointer): Drag {
  const wasSelected = editor().selection.frameIds.includes(frames[index].id);
  if (!wasSelected) selectByClick(frames, index, press);
  const carried = editor().selection.frameIds;
  const boundaryAt = (pointer: Pointer) => strip.layout.boundaryNear(scrolledTo(pointer));
  return {
    cursor: 'grabbing',
    continuous: true,
    click: (pointer) => wasSelected && selectByClick(frames, index, pointer),
    move: (pointer) => pointAt({ carrying: true, insertion: boundaryAt(pointer) }),
    drop: (pointer) =>
      attempt(() =>
        editAnimation(`move ${selectedFramesNoun()}`, (animation) =>
          moveFrames(animation, carried, boundaryAt(pointer)),
        ),
      ),
    finish: () => pointAt({}),
  };
}

/**
 * A drag from beside or below the cards, which selects the frames that it spans. Shift or Mod adds to the selection.
 */
export function marqueeDrag(frames: Frame[], press: Pointer): Drag {
  const before = editor().selection.frameIds;
  const from = strip.toStrip(press.x);
  const ids = frames.map((frame) => frame.id);
  return {
    continuous: true,
    move(pointer) {
      const to = scrolledTo(pointer);
      const { layout } = strip;
      const spansAny = Math.min(from, to) < layout.width && Math.max(from, to) > 0;
      const spanned = spansAny ? rangeOf(ids, ids[layout.frameAt(from)], ids[layout.frameAt(to)]) : before;
      pointAt({ marquee: [from, to] });
      select({ frameIds: [...new Set([...(pointer.shift || pointer.mod ? before : []), ...spanned])] });
    },
    cancel: () => select({ frameIds: before }),
    finish: () => pointAt({}),
  };
}
