import { drawPlayer } from '../../../shared/runtime/adapters/canvas/index.ts';
import type { Player } from '../../../shared/runtime/index.ts';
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
  context.imageSmoothingQuality = 'medium'; // 'low' skips pixels when it shrinks by more than half
  drawPlayer(context, stillPlayer(preview, frame, turn), preview.pages, x, y, scale);
}
