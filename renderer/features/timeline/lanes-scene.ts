import { clamp } from '../../../shared/base/math.ts';
import { resizeLane } from '../../../shared/project/edits/lanes.ts';
import { type Lane, type Run, runsOfLane, styleOf } from '../../../shared/project/lanes.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { currentAnimation, editor, select, useEditor } from '../../core/document/editor.ts';
import type { Selection } from '../../core/document/selection.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { editDrag } from '../../core/view/edit-drag.ts';
import { usePreferences } from '../../core/view/preferences.ts';
import type { Hover, Scene } from '../../ui/canvas/scene.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';
import { attempt } from '../../ui/notices.ts';
import { addMarkerTo, extendLane, nameMarker, onLane, takeLaneOff } from '../lanes/index.ts';
import { marqueeDrag, scrolledTo, withEndAt } from './frame-drags.ts';
import { LANE_HEIGHT, laneRows } from './lane-rows.ts';
import { markerDrag } from './marker-drag.ts';
import { markerAt } from './marker-layout.ts';
import { flashes, paintLanePlayhead, paintLanes } from './paint-lanes.ts';
import { strip } from './strip.ts';

const END_REACH = 9;

/** What can be done where the pointer is. */
interface Offer extends Hover {
  choose?(): void;
  drag?(): Drag;
  doubleClick?(): void;
}

function runEndDrag(lane: Lane, run: Run, end: keyof Run, choose: () => void): Drag {
  return editDrag(
    `retime ${lane.kind}`,
    (pointer) => {
      const moved = withEndAt(run, end, strip.layout.boundaryNear(scrolledTo(pointer)));
      return onLane((faced, _, project) => resizeLane(project, faced, lane, run, moved));
    },
    { cursor: 'col-resize', continuous: true, start: () => select({ lane }), click: choose },
  );
}

/** Slides a window along the frames, by the frame that was grabbed. It keeps its number of frames. */
function windowDrag({ frames }: Animation, lane: Lane, run: Run, grabbed: number, choose: () => void): Drag {
  return editDrag(
    'move window',
    (pointer) => {
      const by = clamp(strip.layout.frameAt(scrolledTo(pointer)) - grabbed, -run.first, frames.length - 1 - run.last);
      const moved = { first: run.first + by, last: run.last + by };
      return onLane((faced, _, project) => resizeLane(project, faced, lane, run, moved));
    },
    { cursor: 'grabbing', continuous: true, start: () => select({ lane }), click: choose },
  );
}

function markerOffer({ frames }: Animation, frame: number, x: number): Offer {
  const marker = markerAt(frames, x);
  const { id } = frames[marker?.frame ?? frame];
  const choose = () => select({ frameIds: [id], lane: undefined, marker: marker?.name });
  if (!marker)
    return { hint: 'Double-click to put a marker on this frame.', choose, doubleClick: () => addMarkerTo(id) };

  return {
    cursor: 'grab',
    hint: 'Drag the marker to another frame. Double-click to rename it.',
    choose,
    drag: () => markerDrag(marker, choose),
    doubleClick() {
      choose();
      nameMarker();
    },
  };
}

function laneOffer(animation: Animation, lane: Lane, frame: number, x: number): Offer {
  const { id } = animation.frames[frame];
  const selected = editor().selection.frameIds;
  const choose = () => select({ lane, frameIds: selected.includes(id) ? selected : [id] });
  if (styleOf(editor().project, lane).locked) return { hint: `${lane.name} is locked.`, choose };

  const runs = runsOfLane(animation, lane, editor().selection.facing);
  for (const run of runs) {
    const isNear = (boundary: number) => Math.abs(x - strip.toCanvas(strip.layout.edges[boundary])) <= END_REACH;
    const end = isNear(run.first) ? 'first' : isNear(run.last + 1) ? 'last' : undefined;
    const hint = `Drag to change which frames have ${lane.name}.`;
    if (end) return { cursor: 'col-resize', hint, choose, drag: () => runEndDrag(lane, run, end, choose) };
  }
  const run = runs.find(({ first, last }) => first <= frame && frame <= last);
  if (!run) {
    return {
      hint: `Double-click to put ${lane.name} on this frame.`,
      choose,
      doubleClick: () => extendLane(lane, [id]),
    };
  }
  const remove = () => takeLaneOff(lane, [id]);
  if (lane.kind === 'window') {
    return {
      cursor: 'grab',
      hint: `Drag to move ${lane.name}, or drag an end. Double-click to take it off this frame.`,
      choose,
      drag: () => windowDrag(animation, lane, run, frame, choose),
      doubleClick: remove,
    };
  }
  return {
    hint: `Drag an end to extend ${lane.name}. Double-click to take it off this frame.`,
    choose,
    doubleClick: remove,
  };
}

function offerAt({ x, y }: Pointer): Offer {
  const animation = currentAnimation();
  const row = laneRows(animation)[Math.floor(y / LANE_HEIGHT)];
  const { layout } = strip;
  const along = strip.toStrip(x);
  if (!animation || !row || along !== clamp(along, -END_REACH, layout.width + END_REACH)) {
    return { hint: 'Drag to select frames.', choose: () => select({ lane: undefined }) };
  }
  if (row === 'eased') return { hint: 'How long each frame really shows, once the easing is applied.' };
  if (row === 'effects') return { hint: 'How long each effect plays.' };
  if (row === 'contact') return { hint: 'When the move’s box meets the opponent’s.' };
  return row === 'markers'
    ? markerOffer(animation, layout.frameAt(along), x)
    : laneOffer(animation, row, layout.frameAt(along), x);
}

let scroller: Element | null = null;

export const lanesScene: Scene = {
  layers: { lanes: paintLanes, playhead: paintLanePlayhead },

  connect(redraw, element) {
    scroller = element.closest('.lanes-row');
    // A flash goes on fading after playback has stopped.
    const fade = () => {
      redraw('playhead');
      if (flashes.size > 0 && element.isConnected) requestAnimationFrame(fade);
    };
    return [
      strip.store.subscribe(() => redraw()),
      usePreferences.subscribe(() => redraw()),
      useEditor.subscribe(({ project, selection }, before) => {
        const differs = (field: keyof Selection) => selection[field] !== before.selection[field];
        const isOtherMarker = differs('marker') || (selection.marker !== undefined && differs('frameIds'));
        if (
          project !== before.project ||
          isOtherMarker ||
          differs('lane') ||
          differs('animationId') ||
          differs('facing')
        )
          redraw();
      }),
      playhead.subscribe(() => redraw('playhead')),
      playhead.onMarker(({ frame }) => {
        if (flashes.size === 0) requestAnimationFrame(fade);
        flashes.set(frame, performance.now());
      }),
    ];
  },

  resize() {}, // the frame strip above sets the width that both share
  zoomAt: ({ x }, factor) => strip.zoomAt(x, factor),
  panBy(dx, dy) {
    strip.scrollBy(-dx);
    scroller?.scrollBy(0, -dy);
  },

  press(pointer) {
    const { drag, choose } = offerAt(pointer);
    const frames = currentAnimation()?.frames ?? [];
    return drag?.() ?? (frames.length > 0 ? { ...marqueeDrag(frames, pointer), click: choose } : undefined);
  },
  hover: (pointer) => (pointer ? offerAt(pointer) : {}),
  doubleClick: (pointer) => attempt(() => offerAt(pointer).doubleClick?.()),
  rightClick: (pointer) => offerAt(pointer).choose?.(),
};
