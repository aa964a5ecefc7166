import type { Rect } from '../../../shared/base/geometry.ts';
import { countIn, isSameLane, type Lane, runsOfLane, type ShapeLane, styleOf } from '../../../shared/project/lanes.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { editor } from '../../core/document/editor.ts';
import { currentPoses } from '../../core/document/poses.ts';
import { playhead, type StagedAnimation } from '../../core/playback/playhead.ts';
import { timeUnits } from '../../core/view/time-units.ts';
import { clipped, faded, fill, label, outline, textWidth, verticalLine } from '../../ui/canvas/draw.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import { showTime } from '../../ui/time-text.ts';
import { LANE_HEIGHT, laneRows } from './lane-rows.ts';
import { NAME_PADDING, placeMarkers } from './marker-layout.ts';
import { paintContacts, paintEffectLengths } from './paint-fight.ts';
import { playheadOnStrip } from './paint-frames.ts';
import { strip } from './strip.ts';

type Context = CanvasRenderingContext2D;

const FLASH_MS = 350;

/** When playback last crossed the markers of each frame, by the frame's index. */
export const flashes = new Map<number, number>();

function diamond(context: Context, x: number, y: number, radius: number, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  for (const [dx, dy] of [
    [-1, 0],
    [0, -1],
    [1, 0],
    [0, 1],
  ])
    context.lineTo(x + dx * radius, y + dy * radius);
  context.fill();
}

function paintMarkers(context: Context, { animation: { frames } }: StagedAnimation, top: number): void {
  const { purple, text, blueFill } = colors();
  const { frameIds, marker } = editor().selection;
  const y = top + LANE_HEIGHT / 2;
  for (const { frame, name, x, nameX, nameWidth } of placeMarkers(frames)) {
    const isSelected = name === marker && frames[frame].id === frameIds[0];
    const room = { x: nameX, y: top + 2, width: nameWidth, height: LANE_HEIGHT - 4 };
    if (isSelected) {
      diamond(context, x, y, 8, text);
      fill(context, room, blueFill, 4);
    }
    diamond(context, x, y, 5.5, purple);
    clipped(context, room, () => label(context, name, nameX + NAME_PADDING, y, { color: isSelected ? text : purple }));
  }
}

/** Where a frame really plays, along the ruler, once easing has moved it. */
function easedArea({ player: { timeline } }: StagedAnimation, frame: number, start: number, top: number): Rect {
  const [left, right] = [start, start + timeline.frameLength(frame)].map((ticks) =>
    strip.toCanvas(strip.layout.xOfTime(ticks)),
  );
  return { x: left + 1, y: top + 2, width: Math.max(1, right - left - 2), height: LANE_HEIGHT - 4 };
}

function eachEased(staged: StagedAnimation, top: number, visit: (frame: number, area: Rect) => void): void {
  const { timeline } = staged.player;
  for (let frame = 0, start = 0; frame < timeline.frameCount; start += timeline.frameLength(frame++)) {
    const area = easedArea(staged, frame, start, top);
    if (area.x + area.width > 0 && area.x < strip.width) visit(frame, area);
  }
}

function paintEased(context: Context, staged: StagedAnimation, top: number): void {
  const { blueFill, text, muted } = colors();
  eachEased(staged, top, (frame, area) => {
    fill(context, area, blueFill, 3);
    const duration = showTime(toMs(staged.player.timeline.frameLength(frame)), timeUnits(), true);
    const spare = area.width - textWidth(context, duration) - 8;
    const y = top + LANE_HEIGHT / 2;
    if (spare >= 0) label(context, duration, area.x + area.width - 4, y, { color: text, align: 'right' });
    if (spare > 24 || (spare < 0 && area.width > 20))
      label(context, String(frame + 1), area.x + 5, y, { color: muted });
  });
}

/** A window is a bracket round its frames, since it is one range and not a thing on each. */
function paintWindow(context: Context, bar: Rect, color: string): void {
  faded(context, 0.3, () => fill(context, bar, color, 3));
  outline(context, bar, color, 1, 3);
  for (const x of [bar.x, bar.x + bar.width - 4]) fill(context, { ...bar, x, width: 4 }, color, 2);
}

/** Says how many boxes a frame has, where it has several. */
function paintCounts(context: Context, lane: ShapeLane, middle: number): void {
  const poses = currentPoses();
  for (const frame of strip.visibleFrames()) {
    const count = poses[frame] ? countIn(poses[frame], lane) : 0;
    const { x, width } = strip.cardOf(frame);
    if (count > 1 && width > 24)
      label(context, `×${count}`, x + width / 2, middle, { color: '#101116', align: 'center' });
  }
}

function paintRuns(context: Context, { animation }: StagedAnimation, lane: Lane, top: number, width: number): void {
  const { color, hidden, locked } = styleOf(editor().project, lane);
  const isSelected = isSameLane(lane, editor().selection.lane);
  if (isSelected) fill(context, { x: 0, y: top, width, height: LANE_HEIGHT }, colors().blueFill);
  const thickness = lane.kind === 'point' ? 4 : 12;
  const middle = top + LANE_HEIGHT / 2;
  const visible = strip.visibleFrames();
  faded(context, hidden ? 0.3 : 1, () => {
    for (const { first, last } of runsOfLane(animation, lane, editor().selection.facing)) {
      const [left, right] = [first, last + 1].map((boundary) => strip.toCanvas(strip.layout.edges[boundary]));
      if (right < 0 || left > width) continue;
      const x = Math.max(left + 1, -8);
      const bar = { x, y: middle - thickness / 2, width: Math.min(right - 1, width + 8) - x, height: thickness };
      if (lane.kind === 'window') {
        paintWindow(context, bar, color);
        continue;
      }
      fill(context, bar, color, 3);
      if (lane.kind === 'point') {
        for (const end of [left + 1, right - 13])
          fill(context, { x: end, y: middle - 6, width: 12, height: 12 }, color, 6);
      } else {
        // Faint seams show that each frame has a box of its own, and notches that the ends can be dragged.
        const seams = visible.filter((frame) => frame > first && frame <= last).map((frame) => strip.cardOf(frame).x);
        faded(context, 0.35, () => {
          for (const seam of seams) verticalLine(context, seam, middle - 6, middle + 6, '#000000');
          if (!locked)
            for (const end of [left + 5, right - 5]) verticalLine(context, end, middle - 3, middle + 3, '#000000', 2);
        });
      }
    }
    if (lane.kind === 'box') paintCounts(context, lane, middle);
  });
}

export const paintLanes: Painter = (context, size) => {
  const { staged } = playhead;
  if (!staged) return;
  laneRows(staged.animation).forEach((row, index) => {
    const top = index * LANE_HEIGHT;
    if (row === 'eased') paintEased(context, staged, top);
    else if (row === 'markers') paintMarkers(context, staged, top);
    else if (row === 'effects') paintEffectLengths(context, staged, top);
    else if (row === 'contact') paintContacts(context, staged, top);
    else paintRuns(context, staged, row, top, size.width);
  });
};

export const paintLanePlayhead: Painter = (context, size) => {
  const { staged } = playhead;
  const x = playheadOnStrip();
  if (!staged || x === undefined) return;
  const { accentInk, purple, text } = colors();
  const rows = laneRows(staged.animation);
  const isEased = rows[0] === 'eased';
  if (isEased)
    eachEased(staged, 0, (frame, area) => frame === staged.player.frame && outline(context, area, accentInk, 1.5, 3));
  verticalLine(context, strip.toCanvas(x), isEased ? LANE_HEIGHT : 0, size.height, accentInk, 2);

  const y = (rows.indexOf('markers') + 0.5) * LANE_HEIGHT;
  const placed = flashes.size > 0 ? placeMarkers(staged.animation.frames) : [];
  for (const [frame, since] of flashes) {
    const left = 1 - (performance.now() - since) / FLASH_MS;
    if (left <= 0) flashes.delete(frame);
    for (const marker of placed.filter((other) => other.frame === frame)) {
      faded(context, Math.max(0, left), () => {
        diamond(context, marker.x, y, 11, purple);
        diamond(context, marker.x, y, 6, text);
      });
    }
  }
};
