/** One cycle's frames, with their markers, boxes, points and windows below. A drag anywhere on it scrubs. */

import { clamp } from '../../../shared/base/math.ts';
import { type Lane, styleOf } from '../../../shared/project/lanes.ts';
import { toTicks } from '../../../shared/runtime/time/ticks.ts';
import { editor } from '../../core/document/editor.ts';
import { usePreferences } from '../../core/view/preferences.ts';
import { timeUnits } from '../../core/view/time-units.ts';
import { clipped, fill, label, outline } from '../../ui/canvas/draw.ts';
import type { Painter, Scene } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import { showTime } from '../../ui/time-text.ts';
import {
  CARD_RADIUS,
  fitCards,
  LEAD_IN,
  LEAD_OUT,
  paintCaption,
  paintPlayhead,
  placeInCard,
  StripLayout,
  scaleToFit,
  scrubDrag,
} from '../timeline/index.ts';
import { blobPlayhead } from './blob-playhead.ts';
import { drawFrame, shownStills } from './stills.ts';
import { shownAnimation, useViewer } from './viewer-state.ts';

const CARDS_TOP = 14;
const CARD_HEIGHT = 96;
export const LANES_TOP = CARDS_TOP + CARD_HEIGHT + 4;
export const LANE_HEIGHT = 22;
const WIDEST_CARD = 260;

let width = 0;
let scroll = 0;
let layout = new StripLayout([], 0);
let redrawAll = () => {};

const toCanvas = (x: number) => LEAD_IN + x - scroll;
const toStrip = (x: number) => x - LEAD_IN + scroll;
const room = () => Math.max(1, width - LEAD_IN - LEAD_OUT);

function scrollTo(x: number): void {
  scroll = clamp(x, 0, Math.max(0, layout.width - room()));
  redrawAll();
}

function layOut(): void {
  const ticks = shownAnimation()?.frames.map(({ duration }) => toTicks(duration)) ?? [];
  layout = new StripLayout(ticks, scaleToFit(ticks, Math.min(room(), ticks.length * WIDEST_CARD)));
  scrollTo(scroll);
}

function cardOf(frame: number) {
  const [left, right] = [layout.edges[frame], layout.edges[frame + 1]];
  return { x: toCanvas(left) + 1, y: CARDS_TOP, width: right - left - 2, height: CARD_HEIGHT };
}

const paintFrames: Painter = (context) => {
  const [animation, stills] = [shownAnimation(), shownStills()];
  if (!animation || !stills) return;
  const rowOf = (lane: Lane) => LANES_TOP + LANE_HEIGHT * (1 + stills.lanes.indexOf(lane));
  const fit = fitCards(
    layout,
    CARD_HEIGHT,
    stills.bounds,
    stills.frames.flatMap(({ ink }) => ink ?? []),
  );
  for (let frame = layout.frameAt(toStrip(0)); frame <= layout.frameAt(toStrip(width)); frame++) {
    const card = cardOf(frame);
    const { duration, markers } = animation.frames[frame];
    const { layers, ink = stills.bounds, lanes } = stills.frames[frame];
    fill(context, card, colors().card, CARD_RADIUS);
    clipped(context, { ...card, height: LANES_TOP + LANE_HEIGHT }, () => {
      const { scale, ...pivot } = placeInCard(card, fit, ink);
      drawFrame(context, layers, pivot, scale);
      paintCaption(context, card, String(frame + 1), showTime(duration, timeUnits(), true));
      const names = markers.map(({ name }) => `◆ ${name}`).join('  ');
      label(context, names, card.x + 2, LANES_TOP + LANE_HEIGHT / 2, { color: colors().purple });
    });
    for (const lane of lanes) {
      const height = lane.kind === 'point' ? 4 : 12;
      const bar = { ...card, y: rowOf(lane) + (LANE_HEIGHT - height) / 2, height };
      fill(context, bar, styleOf(editor().project, lane).color, 2);
    }
  }
};

const paintPosition: Painter = (context, size) => {
  const place = blobPlayhead.placeInFrame;
  if (!place) return;
  outline(context, cardOf(place[0]), colors().blue, 1.5, CARD_RADIUS);
  paintPlayhead(context, toCanvas(layout.xOf(...place)), size.height);
};

export const blobStripScene: Scene = {
  layers: { frames: paintFrames, playhead: paintPosition },

  connect(redraw, element) {
    redrawAll = redraw;
    const followPlayhead = () => {
      const [frame, share] = blobPlayhead.placeInFrame ?? [0, 0];
      const x = layout.xOf(frame, share);
      if (x < scroll || x > scroll + room()) scrollTo(x - room() / 2);
      element.ariaValueNow = String(frame + 1);
      redraw('playhead');
    };
    layOut();
    followPlayhead();
    return [useViewer.subscribe(layOut), usePreferences.subscribe(layOut), blobPlayhead.subscribe(followPlayhead)];
  },

  resize(size) {
    width = size.width;
    layOut();
  },

  press: () =>
    scrubDrag(({ x }) => {
      const at = clamp(toStrip(x), scroll, scroll + room());
      blobPlayhead.seekInFrame(layout.frameAt(at), layout.shareAt(layout.frameAt(at), at));
    }),
  hover: (pointer) => (pointer ? { cursor: 'ew-resize', hint: 'Drag to scrub the frames of this cycle.' } : {}),
  panBy: (dx) => scrollTo(scroll - dx),
  zoomAt() {},
};
