import { drawnLayers } from '../../../shared/bake/blob/layer-bounds.ts';
import { drawPlacement } from '../../../shared/runtime/adapters/canvas/draw-placement.ts';
import type { Layer, Player } from '../../../shared/runtime/index.ts';
import { nearestCopyOf } from '../../ui/canvas/pictures.ts';
import { createStillPlayer, type Preview } from './preview.ts';

const stillPlayers = new WeakMap<Preview, Player>();

/** The facing and flips to draw a frame with; a `Player` fits this type. The default is the first facing. */
export type Turn = Partial<Pick<Player, 'facing' | 'flipX' | 'flipY'>>;

/** A player that is stopped on a frame. Callers share it. */
export function stillPlayer(
  preview: Preview,
  frame: number,
  { facing, flipX = false, flipY = false }: Turn = {},
): Player {
  const player = stillPlayers.get(preview) ?? createStillPlayer(preview);
  stillPlayers.set(preview, player);
  player.seekFrame(frame);
  player.face(facing ?? preview.firstFacing ?? 0);
  return Object.assign(player, { flipX, flipY });
}

/** A layer in the pixels of a smaller copy of its page. */
function inCopy(layer: Layer, page: ImageBitmap, copy: ImageBitmap): Layer {
  const reduced = { ...layer, pageY: (layer.pageY * copy.height) / page.height };
  for (const length of ['pageX', 'x', 'y', 'width', 'height', 'originX', 'originY'] as const)
    reduced[length] *= copy.width / page.width;
  return reduced;
}

/** Draws one frame with its pivot at (x, y). */
export function drawStill(
  context: CanvasRenderingContext2D,
  preview: Preview,
  frame: number,
  x: number,
  y: number,
  scale: number,
  turn?: Turn,
): void {
  context.imageSmoothingEnabled = scale * devicePixelRatio < 1;
  const player = stillPlayer(preview, frame, turn);
  for (const layer of player.visible ? drawnLayers(player) : []) {
    const page = preview.pages[layer.page];
    const onScreen = page.width * scale * devicePixelRatio;
    const copy = nearestCopyOf(page, onScreen);
    // 'low' skips pixels when it shrinks by more than half, but 'medium' first reduces the whole picture.
    context.imageSmoothingQuality = copy.width > 2 * onScreen ? 'medium' : 'low';
    drawPlacement(context, inCopy(layer, page, copy), copy, x, y, (scale * page.width) / copy.width);
  }
}
