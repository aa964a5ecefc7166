/** What the editor draws over the sprite: pixel grid, boxes, points and the pivot. */

import { overlapArea, type Point, type Rect, type Size } from '../../../shared/base/geometry.ts';
import { spritesById } from '../../../shared/project/queries.ts';
import { editor } from '../../core/document/editor.ts';
import { playhead, poseOnStage } from '../../core/playback/playhead.ts';
import { sequelOnStage } from '../../core/playback/sequel.ts';
import { view } from '../../core/view/view.ts';
import { faded, fill, label, outline, textWidth } from '../../ui/canvas/draw.ts';
import { paintGrips } from '../../ui/canvas/grips.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import { paintPixelGrid } from './paint-stage.ts';
import { armEnd, type ShownShape, shownShapes, titleOfShape } from './shown-shapes.ts';
import { stageCamera } from './stage-camera.ts';

type Context = CanvasRenderingContext2D;

/** Marks lie on art of any colour and in either theme, so each has a dark edge or backing. */
export const BACKING = '#101116';

function circle(
  context: Context,
  { x, y }: Point,
  radius: number,
  stroke: string,
  width: number,
  inside?: string,
): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = inside ?? 'transparent';
  context.fill();
  context.strokeStyle = stroke;
  context.lineWidth = width;
  context.stroke();
}

/** Each name goes beside its shape, and moves up until it is clear of those before it. */
export function paintNames(context: Context, shapes: ShownShape[]): void {
  const taken: Rect[] = [];
  for (const shape of shapes) {
    const { lane, area, angle } = shape;
    const title = titleOfShape(shape);
    const width = textWidth(context, title) + 8;
    const isArmBelow = angle > 0 && angle < 180;
    const corner =
      lane.kind === 'box'
        ? { x: area.x, y: area.y - 20 }
        : { x: area.x - width / 2, y: area.y + (isArmBelow ? -25 : 10) };
    const tag = { ...corner, width, height: 15 };
    while (taken.some((other) => overlapArea(other, tag) > 0)) tag.y -= 16;
    taken.push(tag);
    faded(context, 0.85, () => fill(context, tag, BACKING, 3));
    label(context, title, tag.x + 4, tag.y + 7, { color: lane.color });
  }
}

function paintBox(context: Context, { area, lane, isSelected }: ShownShape, sprite: Size | undefined): void {
  // A box as large as the whole sprite, as an imported slice often is, would only discolour everything.
  const coversSprite = sprite !== undefined && area.width >= sprite.width && area.height >= sprite.height;
  if (!coversSprite) faded(context, isSelected ? 0.16 : 0.08, () => fill(context, area, lane.color));
  if (lane.locked) context.setLineDash([4, 3]);
  outline(context, area, lane.color, isSelected ? 2 : 1);
  context.setLineDash([]);
  if (isSelected && !lane.locked) paintGrips(context, area);
}

export function paintPoint(context: Context, shape: ShownShape): void {
  const { area, lane, isSelected } = shape;
  const end = armEnd(shape);
  const reach = isSelected ? 1 : 0.5;
  context.beginPath();
  context.moveTo(area.x, area.y);
  context.lineTo(area.x + (end.x - area.x) * reach, area.y + (end.y - area.y) * reach);
  for (const [strokeStyle, lineWidth] of [
    [BACKING, 4],
    [lane.color, 2],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth, lineCap: 'round' }).stroke();
  }
  context.lineCap = 'butt';
  if (isSelected && !lane.locked) circle(context, end, 4, BACKING, 1, '#ffffff');
  circle(context, area, isSelected ? 6 : 5, isSelected ? '#ffffff' : BACKING, 1.5, lane.color);
}

/** Boxes, the pivot at `origin`, points and names. `sprite` is the untrimmed size on the canvas. */
export function paintShapes(context: Context, shapes: ShownShape[], origin: Point, sprite?: Size, radius = 6.5): void {
  const selectedLast = [...shapes].sort((a, b) => Number(a.isSelected) - Number(b.isSelected));
  for (const shape of selectedLast) if (shape.lane.kind === 'box') paintBox(context, shape, sprite);

  const pivot = { x: origin.x + 0.5, y: origin.y + 0.5 };
  circle(context, pivot, radius, BACKING, 3.5);
  circle(context, pivot, radius, colors().accent, 2);
  for (const shape of selectedLast) if (shape.lane.kind === 'point') paintPoint(context, shape);
  paintNames(context, shapes);
}

const UNSEEN_NOTES = { hidden: 'A game shows nothing at this time', 'cut off': 'The animation ends before this frame' };

function paintNote(context: Context, size: Size, text: string): void {
  const width = textWidth(context, text) + 16;
  const tag = { x: (size.width - width) / 2, y: size.height - 30, width, height: 22 };
  faded(context, 0.85, () => fill(context, tag, BACKING, 11));
  label(context, text, tag.x + 8, tag.y + 11, { color: '#ffffff' });
}

export const paintMarks: Painter = (context, size) => {
  if (sequelOnStage()) return;
  paintPixelGrid(context, size);
  const sprite = spritesById(editor().project).get(poseOnStage()?.sprite ?? '')?.sprite;
  const whole = sprite && stageCamera.toCanvas(sprite);
  paintShapes(context, shownShapes(), stageCamera.view, whole, view().tool === 'pivot' ? 9 : undefined);
  if (playhead.shown?.unseen) paintNote(context, size, UNSEEN_NOTES[playhead.shown.unseen]);
};
