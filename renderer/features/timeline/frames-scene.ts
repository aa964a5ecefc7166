import type { Run } from '../../../shared/project/lanes.ts';
import { useArt } from '../../core/art/art.ts';
import { currentAnimation, editor, select, useEditor } from '../../core/document/editor.ts';
import { loopedFrames } from '../../core/playback/loop.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { useTransport } from '../../core/playback/transport.ts';
import { usePreferences } from '../../core/view/preferences.ts';
import { setView } from '../../core/view/view.ts';
import type { Hover, Scene } from '../../ui/canvas/scene.ts';
import { isDragging, type Pointer } from '../../ui/drag.ts';
import { MOD_NAME } from '../../ui/keys.ts';
import { carryDrag, loopEndDrag, marqueeDrag, retimeDrag, scrubStrip } from './frame-drags.ts';
import { paintCards, paintPointing, playheadOnStrip } from './paint-frames.ts';
import { CARDS_TOP, strip } from './strip.ts';
import { pointAt, useStripPointing } from './strip-pointing.ts';

/** How far inside and outside a frame's edge the pointer can grab it. */
const EDGE_REACH = { inside: 7, outside: 4 };

type Target =
  { kind: 'ruler' | 'nothing' } | { kind: 'card' | 'edge'; frame: number } | { kind: 'loop'; run: Run; end: keyof Run };

function targetAt(pointer: Pointer): Target {
  const { layout } = strip;
  const x = strip.toStrip(pointer.x);
  if (layout.count === 0 || pointer.y > CARDS_TOP + strip.cardHeight) return { kind: 'nothing' };
  if (pointer.y < CARDS_TOP) {
    const run = playhead.staged && loopedFrames(playhead.staged.animation);
    const isNear = (boundary: number) => Math.abs(x - layout.edges[boundary]) <= EDGE_REACH.outside;
    const end = run && (isNear(run.first) ? 'first' : isNear(run.last + 1) ? 'last' : undefined);
    return run && end ? { kind: 'loop', run, end } : { kind: 'ruler' };
  }
  const boundary = layout.boundaryNear(x);
  const past = x - layout.edges[boundary];
  if (boundary > 0 && past >= -EDGE_REACH.inside && past <= EDGE_REACH.outside)
    return { kind: 'edge', frame: boundary - 1 };
  return x >= 0 && x < layout.width ? { kind: 'card', frame: layout.frameAt(x) } : { kind: 'nothing' };
}

const HOVERS: Record<Target['kind'], Hover> = {
  ruler: { cursor: 'ew-resize', hint: 'Drag to scrub this cycle.' },
  edge: { cursor: 'col-resize', hint: 'Drag a frame’s edge to retime it. Hold Alt to borrow from its neighbour.' },
  loop: { cursor: 'col-resize', hint: 'Drag to change which frames the preview loops.' },
  card: { hint: `Drag to reorder. Double-click to type a duration. Shift-click or ${MOD_NAME}-click selects more.` },
  nothing: { hint: 'Drag to select frames. The wheel zooms; Shift and the wheel scroll.' },
};

const frames = () => currentAnimation()?.frames ?? [];

function frameIdAt(pointer: Pointer): string | undefined {
  const isOnCard = 'frame' in targetAt(pointer);
  return isOnCard ? frames()[strip.layout.frameAt(strip.toStrip(pointer.x))].id : undefined;
}

export const framesScene: Scene = {
  layers: { cards: paintCards, pointing: paintPointing },

  connect(redraw) {
    strip.settle();
    let followed = playhead.position;
    return [
      strip.store.subscribe(() => redraw()),
      useTransport.subscribe((now, before) => now.loop !== before.loop && redraw()),
      useArt.subscribe(() => redraw()),
      usePreferences.subscribe(() => redraw()),
      useStripPointing.subscribe((now, before) => redraw(now.carrying === before.carrying ? 'pointing' : undefined)),
      useEditor.subscribe((state, before) => {
        const isOtherDocument =
          state.project !== before.project || currentAnimation(state) !== currentAnimation(before);
        if (isOtherDocument && !isDragging()) strip.settle();
        redraw();
      }),
      playhead.subscribe(() => {
        const x = playheadOnStrip();
        const isHeldHere = isDragging() && document.activeElement?.closest('.frame-strip, .lanes');
        if (x !== undefined && playhead.position !== followed && !isHeldHere) strip.follow(x);
        followed = playhead.position;
        redraw('pointing');
      }),
    ];
  },

  resize: (size) => strip.resize(size),
  panBy: (dx, dy) => strip.scrollBy(-(dx || dy)),
  zoomAt: ({ x }, factor) => strip.zoomAt(x, factor),

  press(pointer) {
    const target = targetAt(pointer);
    if (target.kind === 'edge') return retimeDrag(frames(), target.frame, pointer);
    if (target.kind === 'loop') return loopEndDrag(frames(), target.run, target.end);
    if (target.kind === 'card') return carryDrag(frames(), target.frame, pointer);
    if (frames().length === 0) return undefined;
    return target.kind === 'ruler' ? scrubStrip() : marqueeDrag(frames(), pointer);
  },

  hover(pointer) {
    const target = pointer && targetAt(pointer);
    pointAt(target?.kind === 'edge' ? { edge: target.frame } : {});
    return target ? HOVERS[target.kind] : {};
  },

  doubleClick(pointer) {
    const timedFrameId = frameIdAt(pointer);
    if (timedFrameId) setView({ timedFrameId });
  },

  rightClick(pointer) {
    const id = frameIdAt(pointer);
    if (id && !editor().selection.frameIds.includes(id)) select({ frameIds: [id] });
  },
};
