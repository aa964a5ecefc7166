import { useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { clamp } from '../../../shared/base/math.ts';
import { setDurations } from '../../../shared/project/edits/frames.ts';
import { poseOf } from '../../../shared/project/facings.ts';
import { hasOwnOrder } from '../../../shared/project/layer-order.ts';
import type { Frame } from '../../../shared/project/schema.ts';
import { WithContextMenu } from '../../core/actions/menus.tsx';
import { editAnimation } from '../../core/document/animation-edits.ts';
import { currentAnimation, editor, select, useEditor } from '../../core/document/editor.ts';
import { currentFacing } from '../../core/document/poses.ts';
import { setOnStage } from '../../core/playback/dress.ts';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { TimeField } from '../../core/view/TimeField.tsx';
import { snapped, useTimeUnits } from '../../core/view/time-units.ts';
import { setView, useView } from '../../core/view/view.ts';
import type { FieldExit } from '../../ui/Field.tsx';
import { focusPanel } from '../../ui/focus.ts';
import { showTime } from '../../ui/time-text.ts';
import { framesScene } from './frames-scene.ts';
import { FRAME_MENU } from './menus.ts';
import { strip } from './strip.ts';

const NO_FRAMES: Frame[] = [];
const DURATION_EDITOR_WIDTH = 84;

/** The current animation's frames. It also renders the caller again when the strip zooms or scrolls. */
function useFramesOnStrip(): Frame[] {
  useStore(strip.store);
  return useEditor((state) => currentAnimation(state)?.frames ?? NO_FRAMES);
}

export function FrameStrip() {
  return (
    <WithContextMenu layout={() => FRAME_MENU}>
      <div className="frame-strip">
        <CanvasView
          scene={framesScene}
          role="listbox"
          aria-label="Frames"
          aria-multiselectable
          aria-orientation="horizontal"
          data-main-focus
        >
          <FrameOptions />
        </CanvasView>
        <DurationEditor />
      </div>
    </WithContextMenu>
  );
}

/** Tells assistive technology what the canvas shows: an unseen option over each card in view. */
function FrameOptions() {
  const frames = useFramesOnStrip();
  const frameIds = useEditor((state) => state.selection.frameIds);
  const [set, facing] = [useEditor(setOnStage), useEditor(currentFacing)];
  const units = useTimeUnits();
  const list = useRef<HTMLDivElement>(null);
  const selected = new Set(frameIds);
  const visible = strip.visibleFrames();
  const activeId = visible.map((index) => frames[index].id).find((id) => id === frameIds.at(-1));

  useLayoutEffect(() => {
    const listbox = list.current?.parentElement;
    if (activeId) listbox?.setAttribute('aria-activedescendant', `frame-${activeId}`);
    else listbox?.removeAttribute('aria-activedescendant');
  }, [activeId]);

  return (
    <div ref={list} className="frame-options">
      {visible.map((index) => {
        const { id, duration } = frames[index];
        const { x, y, width, height } = strip.cardOf(index);
        const isOrdered = set && hasOwnOrder(set, facing, poseOf(frames[index], facing?.mirrors ?? facing?.name));
        return (
          // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and names its active option
          <div
            key={id}
            id={`frame-${id}`}
            role="option"
            aria-label={`Frame ${index + 1}, ${showTime(duration, units)}${isOrdered ? ', with its own order of layers' : ''}`}
            aria-selected={selected.has(id)}
            aria-posinset={index + 1}
            aria-setsize={frames.length}
            style={{ left: x, top: y, width, height }}
          />
        );
      })}
    </div>
  );
}

/** A field over a card. What is typed goes to all selected frames; Tab moves on to the next frame alone. */
function DurationEditor() {
  const frames = useFramesOnStrip();
  const timedFrameId = useView((state) => state.timedFrameId);
  const index = frames.findIndex((frame) => frame.id === timedFrameId);
  useLayoutEffect(() => {
    if (index >= 0) strip.follow(strip.layout.xOf(index, 0));
    else setView({ timedFrameId: undefined });
  }, [index]);
  if (index < 0) return null;

  const { id, duration } = frames[index];
  const card = strip.cardOf(index);
  const left = clamp(card.x + card.width - DURATION_EDITOR_WIDTH - 3, 2, strip.width - DURATION_EDITOR_WIDTH - 2);

  function retime(ms: number) {
    const selected = editor().selection.frameIds;
    const ids = selected.includes(id) ? selected : [id];
    editAnimation(ids.length > 1 ? 'retime frames' : 'retime frame', (animation) =>
      setDurations(animation, ids, snapped(ms)),
    );
  }

  function exit(how: FieldExit) {
    const following = how === 'next' ? frames[index + 1] : how === 'previous' ? frames[index - 1] : undefined;
    if (following) select({ frameIds: [following.id] });
    setView({ timedFrameId: following?.id });
    if (!following && how !== 'blur') focusPanel('timeline');
  }

  return (
    <div className="duration-editor" style={{ left, top: card.y + card.height - 28, width: DURATION_EDITOR_WIDTH }}>
      <TimeField key={id} label={`Duration of frame ${index + 1}`} value={duration} onChange={retime} onExit={exit} />
    </div>
  );
}

/** A real scroll bar for the strip, there only while it is needed. */
export function StripScrollBar() {
  useFramesOnStrip();
  const bar = useRef<HTMLDivElement>(null);
  const { scroll, width } = strip.store.getState();
  // Browsers cap an element's width, so a very long strip is scrolled in proportion.
  const travel = Math.min(strip.maxScroll, 20 * width);
  const ratio = travel > 0 ? strip.maxScroll / travel : 1;
  const left = scroll / ratio;
  // Writing it forces a layout, so that is done only when it changes.
  useLayoutEffect(() => {
    if (bar.current) bar.current.scrollLeft = left;
  }, [left]);
  return (
    <div
      ref={bar}
      className="strip-scroll-bar"
      tabIndex={-1}
      aria-hidden
      onScroll={({ currentTarget: { scrollLeft } }) => {
        const moved = scrollLeft - strip.store.getState().scroll / ratio;
        if (Math.abs(moved) > 1) strip.scrollBy(moved * ratio);
      }}
    >
      <div style={{ width: width + travel }} />
    </div>
  );
}
