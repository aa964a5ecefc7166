/** Strokes and labels that stay sharp at any pixel density. Coordinates are CSS pixels. */

import type { Point, Rect } from '../../../shared/base/geometry.ts';
import { colors } from '../theme.ts';
import { onScreenPixel } from './camera.ts';

type Context = CanvasRenderingContext2D;

export function sharpRect({ x, y, width, height }: Rect): [number, number, number, number] {
  const density = devicePixelRatio; // read once, because it is slow and a sheet has thousands of cells
  const [left, top] = [onScreenPixel(x, density), onScreenPixel(y, density)];
  return [left, top, onScreenPixel(x + width, density) - left, onScreenPixel(y + height, density) - top];
}

export function fill(context: Context, rect: Rect, color: string | CanvasPattern, radius = 0): void {
  context.fillStyle = color;
  if (radius === 0) {
    context.fillRect(...sharpRect(rect));
    return;
  }
  context.beginPath();
  context.roundRect(...sharpRect(rect), radius);
  context.fill();
}

export function faded(context: Context, opacity: number, draw: () => void): void {
  const before = context.globalAlpha;
  context.globalAlpha *= opacity;
  draw();
  context.globalAlpha = before;
}

/** A border inside `rect`. */
export function outline(context: Context, rect: Rect, color: string, thickness = 1, radius = 0): void {
  const line = Math.max(onScreenPixel(thickness), 1 / devicePixelRatio);
  const [x, y, width, height] = sharpRect(rect);
  context.strokeStyle = color;
  context.lineWidth = line;
  context.beginPath();
  context.roundRect(x + line / 2, y + line / 2, width - line, height - line, Math.max(0, radius - line / 2));
  context.stroke();
}

/** As `fill` for each, but quick enough for thousands. */
export function fillAll(context: Context, rects: readonly Rect[], color: string | CanvasPattern): void {
  context.fillStyle = color;
  for (const rect of rects) context.fillRect(...sharpRect(rect));
}

/** As `outline` for each, but quick enough for thousands. */
export function outlineAll(context: Context, rects: readonly Rect[], color: string): void {
  const line = Math.max(onScreenPixel(1), 1 / devicePixelRatio);
  context.strokeStyle = color;
  context.lineWidth = line;
  for (const [x, y, width, height] of rects.map(sharpRect)) {
    context.strokeRect(x + line / 2, y + line / 2, width - line, height - line);
  }
}

export function verticalLine(context: Context, x: number, top: number, bottom: number, color: string, width = 1): void {
  fill(context, { x: onScreenPixel(x - Math.floor(width / 2)), y: top, width, height: bottom - top }, color);
}

export function horizontalLine(
  context: Context,
  y: number,
  left: number,
  right: number,
  color: string,
  height = 1,
): void {
  fill(context, { x: left, y: onScreenPixel(y - Math.floor(height / 2)), width: right - left, height }, color);
}

export function clipped(context: Context, rect: Rect, draw: () => void): void {
  context.save();
  context.beginPath();
  context.rect(...sharpRect(rect));
  context.clip();
  draw();
  context.restore();
}

export interface TextStyle {
  color: string;
  align?: CanvasTextAlign;
  bold?: boolean;
}

const fontOf = (bold?: boolean) => `${bold ? 600 : 400} 11px "Inter Variable", system-ui, sans-serif`;

export function textWidth(context: Context, text: string, bold?: boolean): number {
  context.font = fontOf(bold);
  return context.measureText(text).width;
}

/** `y` is the middle of the line. */
export function label(context: Context, text: string, x: number, y: number, { color, align, bold }: TextStyle): void {
  context.font = fontOf(bold);
  context.fillStyle = color;
  context.textAlign = align ?? 'left';
  context.textBaseline = 'alphabetic';
  context.fillText(text, onScreenPixel(x), onScreenPixel(y + 4));
}

const tiles = new Map<string, HTMLCanvasElement>();

/** A pattern of square tiles, `side` CSS pixels each, starting at `origin`. `key` says what `paint` draws. */
export function tiled(
  context: Context,
  key: string,
  side: number,
  origin: Point,
  paint: (tile: Context, pixels: number) => void,
): CanvasPattern {
  const pixels = 2 * Math.max(1, Math.round((side * devicePixelRatio) / 2));
  let tile = tiles.get(`${key} ${pixels}`);
  if (!tile) {
    tile = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
    paint(tile.getContext('2d') as Context, pixels);
    tiles.set(`${key} ${pixels}`, tile);
  }
  const pattern = context.createPattern(tile, 'repeat') as CanvasPattern;
  pattern.setTransform(
    new DOMMatrix().translate(onScreenPixel(origin.x), onScreenPixel(origin.y)).scale(1 / devicePixelRatio),
  );
  return pattern;
}

/** The chequerboard that stands for transparency. Its squares are whole pixels of art, about `side` across. */
export function fillChecker(context: Context, rect: Rect, view: Point & { zoom: number }, side: number): void {
  const { checkerA, checkerB } = colors();
  const square = view.zoom < 1 ? side : view.zoom * Math.max(1, Math.round(side / view.zoom));
  const pattern = tiled(context, `checker ${checkerA}`, 2 * square, view, (tile, pixels) => {
    tile.fillStyle = checkerA;
    tile.fillRect(0, 0, pixels, pixels);
    tile.fillStyle = checkerB;
    tile.fillRect(0, 0, pixels / 2, pixels / 2);
    tile.fillRect(pixels / 2, pixels / 2, pixels / 2, pixels / 2);
  });
  fill(context, rect, pattern);
}
