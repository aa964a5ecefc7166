import { FlipbakeError, type Layer, type Player } from '../../index.ts';
import { pageCanvas } from '../page-canvas.ts';
import { type Context2D, drawPlacement } from './draw-placement.ts';

export { type FetchOptions, fetchSet, type LoadedSet } from '../fetch-set.ts';
export { freeSet } from '../shared-images.ts';

export type { Context2D };

const scratch: Partial<Layer> = {};

const straightAlphaCopies = new WeakMap<CanvasImageSource, OffscreenCanvas>();

function pageImage({ set }: Player, pages: ArrayLike<CanvasImageSource>, page: number): CanvasImageSource {
  const image = pages[page];
  if (!image) throw new FlipbakeError('bad-argument', `There is no image for page ${page} of ${set.name}.`);
  if (!set.premultiplied) return image;
  const copy = straightAlphaCopies.get(image) ?? pageCanvas(image, set.pages[page], true);
  straightAlphaCopies.set(image, copy);
  return copy;
}

/**
 * Draws the player's frame and all that it wears, with its pivot at (x, y), under the context's transform and smoothing.
 * Draws nothing while the player is not `visible`. For crisp pixel art, turn `imageSmoothingEnabled` off.
 */
export function drawPlayer(
  context: Context2D,
  player: Player,
  pages: ArrayLike<CanvasImageSource>,
  x = 0,
  y = 0,
  scale = 1,
): void {
  if (!player.visible) return;
  for (let index = 0; index < player.layerCount; index++) {
    const layer = player.layer(index, scratch);
    if (layer.width > 0) drawPlacement(context, layer, pageImage(player, pages, layer.page), x, y, scale);
  }
}

/**
 * For a web page with no game loop of its own: clears the canvas and calls `frame` once a display frame, with the ms since
 * the last one. Smoothing starts off. Returns a function that stops it.
 */
export function runLoop(
  canvas: HTMLCanvasElement,
  frame: (context: CanvasRenderingContext2D, ms: number) => void,
): () => void {
  const context = canvas.getContext('2d');
  if (!context) throw new FlipbakeError('bad-argument', 'The canvas already has a context that is not 2D.');
  let last: number | undefined;
  const tick = (now: number) => {
    request = requestAnimationFrame(tick);
    const ms = now - (last ?? now);
    last = now;
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingEnabled = false;
    frame(context, ms);
  };
  let request = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(request);
}
