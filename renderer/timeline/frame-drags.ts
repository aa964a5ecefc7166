/** What a press on the frame strip can turn into. */
import { moveFrames, setDurations } from '../../shared/project/edits/frames.ts';
import type { Frame } from '../../shared/project/schema.ts';
import { TICKS_PER_MS } from '../../shared/runtime/time.ts';
import { playhead } from '../playback/playhead.ts';
import { editAnimation, onCurrentAnimation, selectedFramesNoun } from '../state/animation-edits.ts';
import { editor, select } from '../state/editor.ts';
import { attempt } from '../state/notices.ts';
import { rangeOf, toggled } from '../state/selection.ts';
import { type Drag, edgeScroll, type Pointer } from '../ui/drag.ts';
import { editDrag } from '../ui/edit-drag.ts';
import { scrubDrag } from './scrub.ts';
import { strip } from './strip.ts';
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
  });
}

/** Moves a frame's right edge. The frames after it move along. */
export function retimeDrag(frames: Frame[], index: number, press: Pointer): Drag {
  const frame = frames[index];
  const from = strip.toStrip(press.x);
  const msPerPixel = 1 / (strip.layout.scale * TICKS_PER_MS);
  return editDrag(
    'retime frame',
    (pointer) => {
      const ms = Math.max(1, Math.round(frame.duration + (scrolledTo(pointer) - from) * msPerPixel));
      return onCurrentAnimation((animation) => setDurations(animation, [frame.id], ms));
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
}

/** A click selects a frame. A drag carries it, with the rest of the selection, to an insertion bar. */
export function carryDrag(frames: Frame[], index: number, press: Pointer): Drag {
  const wasSelected = editor().selection.frameIds.includes(frames[index].id);
  if (!wasSelected) selectByClick(frames, index, press);
  const boundaryAt = (pointer: Pointer) => strip.layout.boundaryNear(scrolledTo(pointer));
  return {
    cursor: 'grabbing',
    continuous: true,
    click: (pointer) => wasSelected && selectByClick(frames, index, pointer),
    move: (pointer) => pointAt({ carrying: true, insertion: boundaryAt(pointer) }),
    drop: (pointer) =>
      attempt(() =>
        editAnimation(`move ${selectedFramesNoun()}`, (animation) =>
          moveFrames(animation, editor().selection.frameIds, boundaryAt(pointer)),
        ),
      ),
    finish: () => pointAt({}),
  };
}

/** From beside or below the cards: selects the frames that it spans. With Shift or Mod it adds them. */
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
