import { type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { nearestOf, poseOf } from '../../../shared/project/facings.ts';
import type { Run } from '../../../shared/project/lanes.ts';
import { hasOwnOrder } from '../../../shared/project/layer-order.ts';
import { editor } from '../../core/document/editor.ts';
import { setOnStage } from '../../core/playback/dress.ts';
import { loopedFrames } from '../../core/playback/loop.ts';
import { playhead, type StagedAnimation } from '../../core/playback/playhead.ts';
import { drawStill } from '../../core/playback/still-frames.ts';
import { timeUnits } from '../../core/view/time-units.ts';
import { clipped, faded, fill, label, outline, textWidth, verticalLine } from '../../ui/canvas/draw.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import { showTime } from '../../ui/time-text.ts';
import { CAPTION_HEIGHT, type CardFit, fitCards, pictureArea, placeInCard } from './card-picture.ts';
import { lightConnectingCards } from './paint-fight.ts';
import { paintPlayhead, paintRuler } from './paint-ruler.ts';
import { CARDS_TOP, LEAD_IN, RULER_HEIGHT, strip } from './strip.ts';
import { useStripPointing } from './strip-pointing.ts';

type Context = CanvasRenderingContext2D;

export const CARD_RADIUS = 5;

function paintDrawing(
  context: Context,
  { preview, player: { facing } }: StagedAnimation,
  frame: number,
  card: Rect,
  fit: CardFit,
): void {
  const ink = preview.inksOfFrames(facing)[frame];
  if (!ink) {
    const area = pictureArea(card);
    const middle = { x: area.x + Math.min(area.width, 44) / 2, y: area.y + area.height / 2 };
    label(context, area.width > 40 ? 'empty' : '∅', middle.x, middle.y, { color: colors().muted, align: 'center' });
    return;
  }
  const { x, y, scale } = placeInCard(card, fit, ink);
  drawStill(context, preview, frame, x, y, scale, { facing });
}

/** The number and the duration, on one line if they fit; otherwise the number goes into the top corner. */
export function paintCaption(context: Context, card: Rect, number: string, duration: string): void {
  const { text, muted } = colors();
  const y = card.y + card.height - CAPTION_HEIGHT / 2;
  const bare = duration.split(' ')[0];
  const fitting = [duration, duration.replace(' ', ''), bare, bare.split('.')[0]].find(
    (it) => textWidth(context, it, true) <= card.width - 3,
  );
  if (fitting === duration && textWidth(context, number + duration, true) + 20 < card.width) {
    label(context, number, card.x + 6, y, { color: muted });
    label(context, duration, card.x + card.width - 6, y, { color: text, align: 'right', bold: true });
    return;
  }
  if (fitting) label(context, fitting, card.x + card.width / 2, y, { color: text, align: 'center', bold: true });
  const width = textWidth(context, number) + 6;
  faded(context, 0.8, () => fill(context, { x: card.x + 2, y: card.y + 2, width, height: 14 }, colors().card, 3));
  label(context, number, card.x + 5, card.y + 9, { color: muted });
}

/** A small stack of layers in the top right corner, if the frame orders them in its own way. */
function paintOrderMark(context: Context, { animation, player }: StagedAnimation, frame: number, card: Rect): void {
  const [set, facing] = [setOnStage(), nearestOf(animation.facings, player.facing)];
  if (!set || !hasOwnOrder(set, facing, poseOf(animation.frames[frame], facing?.mirrors ?? facing?.name))) return;
  const [x, y] = [card.x + card.width - 17, card.y + 3];
  fill(context, { x, y, width: 14, height: 14 }, colors().purpleFill, 3);
  for (const row of [0, 1, 2])
    fill(context, { x: x + (row === 1 ? 5 : 2), y: y + 3 + 3 * row, width: 7, height: 2 }, colors().purple);
}

function paintCard(context: Context, staged: StagedAnimation, frame: number, isSelected: boolean, fit: CardFit): void {
  const { card: cardColor, blue, blueFill, lineStrong } = colors();
  const span = strip.cardOf(frame);
  const whole = { ...span, x: span.x + 1, width: span.width - 2 };
  // A card longer than the view keeps its drawing and caption in sight.
  const left = Math.min(Math.max(whole.x, -CARD_RADIUS), whole.x + whole.width - Math.min(whole.width, 120));
  const right = Math.max(Math.min(whole.x + whole.width, strip.width + CARD_RADIUS), left + Math.min(whole.width, 120));
  const card = { ...whole, x: left, width: right - left };

  fill(context, card, isSelected ? blueFill : cardColor, CARD_RADIUS);
  clipped(context, card, () => {
    paintDrawing(context, staged, frame, card, fit);
    paintOrderMark(context, staged, frame, card);
    paintCaption(
      context,
      card,
      String(frame + 1),
      showTime(staged.animation.frames[frame].duration, timeUnits(), true),
    );
  });
  if (card.width > 40)
    fill(
      context,
      { x: span.x + span.width - 7, y: card.y + card.height / 2 - 14, width: 2, height: 24 },
      lineStrong,
      1,
    );
  // A dashed outline marks a card that is drawn wider than its duration.
  if (strip.layout.isWidened(frame)) context.setLineDash([3, 3]);
  if (isSelected) outline(context, card, blue, 1.5, CARD_RADIUS);
  else if (strip.layout.isWidened(frame)) outline(context, card, lineStrong, 1, CARD_RADIUS);
  context.setLineDash([]);
}

function paintLoop(context: Context, { first, last }: Run): void {
  const { blue, blueFill } = colors();
  const [left, right] = [first, last + 1].map((boundary) => strip.toCanvas(strip.layout.edges[boundary]));
  fill(context, { x: left, y: 1, width: right - left, height: RULER_HEIGHT - 2 }, blueFill);
  for (const x of [left - 2, right - 2]) fill(context, { x, y: 1, width: 4, height: RULER_HEIGHT - 2 }, blue, 2);
}

export const paintCards: Painter = (context, size) => {
  const { staged } = playhead;
  const { layout } = strip;
  const visible = strip.visibleFrames();
  if (!staged || visible.length === 0) return;

  const loop = loopedFrames(staged.animation);
  if (loop) paintLoop(context, loop);
  const units = timeUnits();
  const timeAt = (frame: number, x: number) =>
    layout.times[frame] + layout.shareAt(frame, strip.toStrip(x)) * (layout.times[frame + 1] - layout.times[frame]);
  paintRuler(context, {
    from: timeAt(visible[0], 0),
    to: timeAt(visible[visible.length - 1], size.width),
    scale: layout.scale,
    units,
    xOf: (ticks) => strip.toCanvas(layout.xOfTime(ticks)),
    text: (ms) => showTime(ms, units, true),
  });

  const selected = new Set(editor().selection.frameIds);
  const { carrying } = useStripPointing.getState();
  const { bounds, inks, inksOfFrames } = staged.preview;
  // Only this facing's width counts, so that a sword's reach in another does not shift the drawings in their cards.
  const { x, width } = unionOf(inksOfFrames(staged.player.facing).flatMap((ink) => ink ?? [])) ?? bounds;
  const fit = fitCards(layout, strip.cardHeight, { ...bounds, x, width }, inks);
  for (const frame of visible) {
    const isSelected = selected.has(staged.animation.frames[frame].id);
    // A frame never shows if the animation's "play for" time ends before it.
    const isCutOff = Number.isNaN(staged.player.timeline.showingStart(0, frame));
    faded(context, (isSelected && carrying) || isCutOff ? 0.4 : 1, () =>
      paintCard(context, staged, frame, isSelected, fit),
    );
  }
  lightConnectingCards(context, CARD_RADIUS);
};

/** Where the playhead is along the strip, in the layout's pixels. It runs leftward in a cycle that runs backward. */
export function playheadOnStrip(): number | undefined {
  const place = playhead.placeInFrame;
  if (!place) return undefined;
  const way = playhead.player?.timeline.runsBackward(playhead.player.cycle) ? -1 : 1;
  const x = strip.layout.xOf(...place);
  // What follows the animation's end may outlast the view, so the playhead waits at its edge.
  const edge = Math.max(x, strip.toStrip(strip.width - LEAD_IN));
  return Math.min(edge, x + way * playhead.overtime * strip.layout.scale);
}

export const paintPointing: Painter = (context, size) => {
  const { blue, text } = colors();
  const { edge, insertion, replaced, marquee } = useStripPointing.getState();
  const xOfBoundary = (boundary: number) => strip.toCanvas(strip.layout.edges[boundary]);
  const bottom = CARDS_TOP + strip.cardHeight;
  if (marquee) {
    const area = {
      x: strip.toCanvas(Math.min(...marquee)),
      y: CARDS_TOP,
      width: Math.abs(marquee[0] - marquee[1]),
      height: size.height - CARDS_TOP - 2,
    };
    faded(context, 0.15, () => fill(context, area, blue));
    outline(context, area, blue);
  }
  const x = playheadOnStrip();
  if (x !== undefined) paintPlayhead(context, strip.toCanvas(x), size.height);
  if (replaced !== undefined) outline(context, strip.cardOf(replaced), colors().accentInk, 2.5, CARD_RADIUS + 1);
  if (edge !== undefined) verticalLine(context, xOfBoundary(edge + 1), CARDS_TOP, bottom, text, 2);
  if (insertion !== undefined)
    fill(context, { x: xOfBoundary(insertion) - 2, y: CARDS_TOP - 4, width: 4, height: strip.cardHeight + 8 }, blue, 2);
};
