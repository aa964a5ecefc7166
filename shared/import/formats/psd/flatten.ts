/** Draws a PSD's layers into one image, with their masks, clipping, opacity and blend modes. */
import { areaOf, type Point, type Size } from '../../../base/geometry.ts';
import { BLENDS_BY_NAME, multiply } from '../../../image/blend.ts';
import { createImage, type Image, LAST_TRANSPARENT, pixelsOf } from '../../../image/image.ts';
import type { LayerState, Mask, PsdLayer } from './document.ts';

/** A layer that shows in some frame, with what shows inside it and what is clipped to it. */
export interface Step {
  layer: PsdLayer;
  state: LayerState;
  children?: Step[];
  clipped: Step[];
}

/** An image, and where it lies in the document. */
type Placed = Image & Point;

/** `stateOf` gives nothing for a layer that is not drawn. Whatever is clipped to such a layer is not drawn either. */
export function stepsFor(stack: PsdLayer[], stateOf: (layer: PsdLayer) => LayerState | undefined): Step[] {
  const steps: Step[] = [];
  let base: Step | undefined;
  for (const [index, layer] of stack.entries()) {
    const state = stateOf(layer);
    const step = state && { layer, state, children: layer.children && stepsFor(layer.children, stateOf), clipped: [] };
    const isClipped = layer.isClipped && index > 0;
    if (!isClipped) base = step;
    if (step) (isClipped ? base?.clipped : steps)?.push(step);
  }
  return steps;
}

export const allSteps = (steps: Step[]): Step[] =>
  steps.flatMap((step) => [step, ...allSteps(step.children ?? []), ...allSteps(step.clipped)]);

/** Whether a group's layers are drawn straight onto what is under the group, and so need no image of their own. */
const passesThrough = ({ layer, state, clipped }: Step) =>
  !layer.blend && state.opacity === 1 && layer.masks.length === 0 && clipped.length === 0;

/** How many pixels are decoded or drawn for one step. */
export function costOf(step: Step, canvas: Size): number {
  const own = !step.children ? areaOf(step.layer) : passesThrough(step) ? 0 : areaOf(canvas);
  return step.layer.masks.reduce((sum, mask) => sum + areaOf(mask), own);
}

export function flatten(steps: Step[], { width, height }: Size): Image {
  const image = createImage(width, height);
  drawSteps({ ...image, x: 0, y: 0 }, steps);
  return image;
}

function drawSteps(canvas: Placed, steps: Step[]): void {
  for (const step of steps) {
    if (step.children && passesThrough(step)) {
      drawSteps(canvas, step.children);
      continue;
    }
    const picture = pictureOf(step, canvas);
    if (!picture) continue;
    if (step.clipped.length > 0) drawClipped(picture, step.clipped);
    for (const mask of step.layer.masks) applyMask(picture, mask, step.state.maskOffset);
    paint(canvas, picture, step);
  }
}

function pictureOf({ layer, state: { offset }, children }: Step, canvas: Placed): Placed | undefined {
  if (!children) {
    const image = layer.decode();
    return image && { ...image, x: layer.x + offset.x, y: layer.y + offset.y };
  }
  const group = { ...canvas, ...createImage(canvas.width, canvas.height) };
  drawSteps(group, children);
  return group;
}

/** Clipped layers change the colours of their base, and never its alpha. */
function drawClipped(base: Placed, clipped: Step[]): void {
  const { data } = base;
  const alphas = new Uint8Array(areaOf(base));
  for (let at = 0; at < alphas.length; at++) {
    alphas[at] = data[4 * at + 3];
    data[4 * at + 3] = 255;
  }
  drawSteps(base, clipped);
  for (let at = 0; at < alphas.length; at++) data[4 * at + 3] = alphas[at];
}

function applyMask(picture: Placed, mask: Mask, offset: Point): void {
  const values = mask.decode()?.data;
  const [left, top] = [mask.x + offset.x - picture.x, mask.y + offset.y - picture.y];
  for (let y = 0, at = 3; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++, at += 4) {
      const isInside = values && x >= left && x < left + mask.width && y >= top && y < top + mask.height;
      const value = isInside ? values[4 * ((y - top) * mask.width + x - left)] : mask.outside;
      picture.data[at] = multiply(picture.data[at], Math.round(255 - (255 - value) * mask.density));
    }
  }
}

function paint(canvas: Placed, picture: Placed, { layer, state }: Step): void {
  const [blend, opacity] = [layer.blend ?? BLENDS_BY_NAME.normal, Math.round(255 * state.opacity)];
  const [from, to] = [pixelsOf(picture), pixelsOf(canvas)];
  const [left, top] = [picture.x - canvas.x, picture.y - canvas.y];
  const [right, bottom] = [Math.min(canvas.width, left + picture.width), Math.min(canvas.height, top + picture.height)];
  for (let y = Math.max(0, top); y < bottom; y++) {
    for (let x = Math.max(0, left); x < right; x++) {
      const pixel = from[(y - top) * picture.width + x - left];
      if (pixel > LAST_TRANSPARENT) to[y * canvas.width + x] = blend(to[y * canvas.width + x], pixel, opacity);
    }
  }
}
