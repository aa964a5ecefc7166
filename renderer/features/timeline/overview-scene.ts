import { shallow } from 'zustand/shallow';
import { clamp } from '../../../shared/base/math.ts';
import { useEditor } from '../../core/document/editor.ts';
import { activePlayhead } from '../../core/modes/active-playhead.ts';
import { usePreferences } from '../../core/view/preferences.ts';
import type { Scene } from '../../ui/canvas/scene.ts';
import { edgeScroll } from '../../ui/drag.ts';
import { overviewRange, type Range } from './overview-range.ts';
import { overviewAxis, paintOverview } from './paint-overview.ts';
import { paintPlayhead } from './paint-ruler.ts';
import { scrubDrag } from './scrub.ts';
import { LEAD_IN, LEAD_OUT } from './strip.ts';

let width = 0;

/**
 * The range during a scrub. It scrolls only when the pointer passes an edge, so that it never jumps under the pointer.
 */
let heldRange: Range | undefined;

function shownRange(): Range | undefined {
  const { player, position } = activePlayhead();
  return heldRange ?? (player && overviewRange(player.timeline, position));
}

export const overviewScene: Scene = {
  layers: {
    cycles(context, size) {
      const range = shownRange();
      const { player } = activePlayhead();
      if (player && range) paintOverview(context, size, player.timeline, range);
    },
    playhead(context, size) {
      const range = shownRange();
      if (range)
        paintPlayhead(context, overviewAxis(range, size.width).xOf(activePlayhead().position), size.height - 2);
    },
  },

  connect(redraw, element) {
    const playhead = activePlayhead();
    let drawn: unknown[] = [];
    const update = () => {
      const range = shownRange();
      const subject = [playhead.player?.timeline, range?.from, range?.to];
      const isSame = shallow(subject, drawn);
      drawn = subject;
      redraw(isSame ? 'playhead' : undefined);
      element.ariaValueNow = String(playhead.player?.elapsed ?? 0);
      if (!isSame) element.dataset.view = JSON.stringify(range ?? null);
    };
    update();
    return [
      playhead.subscribe(update),
      usePreferences.subscribe(() => redraw()),
      useEditor.subscribe((state, before) => state.project.rate !== before.project.rate && redraw()),
    ];
  },

  resize(size) {
    width = size.width;
  },

  press() {
    const playhead = activePlayhead();
    let range = shownRange();
    const isEndless = playhead.player?.duration === Infinity;
    return scrubDrag(
      ({ x }) => {
        if (!range) return;
        const slide = isEndless
          ? Math.round(edgeScroll(x - LEAD_IN, width - LEAD_IN - LEAD_OUT) / overviewAxis(range, width).scale)
          : 0;
        range = { from: range.from + slide, to: range.to + slide };
        heldRange = range;
        playhead.seek(Math.round(overviewAxis(range, width).ticksAt(clamp(x, LEAD_IN, width - LEAD_OUT))));
      },
      () => {
        heldRange = undefined;
        playhead.seek(playhead.position);
      },
    );
  },

  hover: (pointer) =>
    pointer
      ? { cursor: 'ew-resize', hint: 'Drag to scrub the whole timeline, either way: delay, cycles and gaps.' }
      : {},

  // It always shows the whole, so there is nothing to pan or zoom.
  panBy() {},
  zoomAt() {},
};
