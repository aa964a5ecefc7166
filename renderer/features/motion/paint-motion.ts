/** The path, its tags, the pinned feet, and a ruler that shows how far the character has come. */

import type { Point, Size } from '../../../shared/base/geometry.ts';
import type { Foothold } from '../../../shared/motion/footholds.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { faded, fill, label, outline, textWidth, verticalLine } from '../../ui/canvas/draw.ts';
import { showNumber } from '../../ui/number-text.ts';
import { colors } from '../../ui/theme.ts';
import { isMotionTool } from './edits.ts';
import { nodeInWorld, type Path, type Stage, shownPath } from './path.ts';
import { tagsOf } from './path-handles.ts';
import { footprintOf, shownPins } from './pins.ts';

type Context = CanvasRenderingContext2D;

/** These lie on art of any colour and in either theme, so they are bright with a dark edge. */
const [PATH, PIN, EDGE] = ['#5fdcc8', '#ffd75e', '#101116'];

function stroke(context: Context, points: Point[], color: string, width: number): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', strokeStyle: EDGE, lineWidth: width + 2 }).stroke();
  Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke();
}

function dot(context: Context, { x, y }: Point, radius: number, color: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: color, strokeStyle: EDGE, lineWidth: 1.5 }).fill();
  context.stroke();
}

/** The least room between the ruler's numbers, in screen pixels. */
const RULER_PITCH = 48;

function paintRuler(context: Context, { width, height }: Size, { camera }: Stage): void {
  const { x: origin, zoom } = camera.world;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(RULER_PITCH / zoom)));
  const pitch = power * ([1, 2, 5].find((each) => each * power * zoom >= RULER_PITCH) ?? 10);
  for (let place = Math.floor(-origin / zoom / pitch) * pitch; origin + place * zoom < width; place += pitch) {
    verticalLine(context, origin + place * zoom, height - 12, height, colors().lineStrong);
    label(context, String(place + 0), origin + place * zoom + 4, height - 8, { color: colors().muted });
  }
}

/** An arrowhead at the end, and the distance beyond it, under the ground line so that it hides no feet. */
function paintEnd(context: Context, { width }: Size, points: Point[], distance: Point): void {
  const end = points[points.length - 1];
  const before = points.findLast(({ x, y }) => x !== end.x || y !== end.y);
  if (!before || end.x < 0 || end.x > width) return;
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const barb = (turn: number) => ({ x: end.x - 9 * Math.cos(angle + turn), y: end.y - 9 * Math.sin(angle + turn) });
  stroke(context, [barb(0.6), end, barb(-0.6)], PATH, 2);

  const text = `${showNumber(Math.round(10 * Math.hypot(distance.x, distance.y)) / 10)} px`;
  const room = textWidth(context, text, true) + 10;
  const x = Math.min(width - room, Math.max(0, end.x < before.x ? end.x - 12 - room : end.x + 12));
  faded(context, 0.85, () => fill(context, { x, y: end.y + 3, width: room, height: 16 }, EDGE, 3));
  label(context, text, x + 5, end.y + 11, { color: PATH, bold: true });
}

function paintTags(context: Context, stage: Stage, path: Path): void {
  for (const { nth, node, area } of tagsOf(stage, path).reverse()) {
    const isCurrent = nth === path.current;
    verticalLine(context, node.x, node.y, area.y, PATH);
    fill(context, area, isCurrent ? PATH : EDGE, 4);
    outline(context, area, isCurrent ? EDGE : PATH, 1, 4);
    const style = { color: isCurrent ? EDGE : PATH, align: 'center', bold: isCurrent } as const;
    label(context, String(path.steps[nth].index + 1), node.x, area.y + area.height / 2, style);
  }
}

const PIN_LENGTH = 16;

/** Every frame's pin is left on the ground, so a foot that stays put leaves a single print. */
function paintPins(context: Context, stage: Stage, path: Path, feet: Foothold[]): void {
  const printsOf = (nth: number) =>
    [feet[nth].fromLast, feet[nth].toNext].flatMap((foot) => (foot ? footprintOf(stage, path, nth, foot) : []));
  const prints = [...feet.keys()].flatMap(printsOf);
  const y = prints.reduce((lowest, print) => Math.max(lowest, print.y), -Infinity) + PIN_LENGTH;
  for (const { x } of prints) dot(context, { x, y }, 3, PIN);
  for (const foot of printsOf(path.current)) {
    stroke(context, [foot, { x: foot.x, y }], PIN, 2);
    dot(context, { x: foot.x, y }, 5.5, PIN);
  }
}

export function paintMotion(context: Context, size: Size, stage: Stage): void {
  const moves = playhead.shown?.preview.set.hasMotion;
  const path = (moves || isMotionTool()) && shownPath(stage);
  if (!path) return;
  const feet = shownPins();
  const points = path.nodes.map((_, nth) => stage.camera.viewFrom(nodeInWorld(path, nth)));
  if (moves) paintRuler(context, size, stage);
  faded(context, isMotionTool() && !feet ? 1 : 0.6, () => {
    stroke(context, points, PATH, 2);
    for (const point of points.slice(0, -1)) dot(context, point, 3.5, PATH);
  });
  paintEnd(context, size, points, path.nodes[path.steps.length]);
  if (feet) paintPins(context, stage, path, feet);
  else if (isMotionTool()) paintTags(context, stage, path);
}
