import { drawPlayer } from '../../shared/runtime/adapters/canvas.ts';
import { playhead } from '../playback/playhead.ts';
import { faded, fillChecker, horizontalLine, verticalLine } from '../ui/canvas/draw.ts';
import type { Painter } from '../ui/canvas/scene.ts';
import { colors } from '../ui/theme.ts';
import { stageCamera } from './stage-camera.ts';

export const paintBackdrop: Painter = (context, size) => {
  const { view } = stageCamera;
  fillChecker(context, { x: 0, y: 0, ...size }, view, 20);
  faded(context, 0.7, () => {
    verticalLine(context, view.x, 0, size.height, colors().lineStrong);
    horizontalLine(context, view.y, 0, size.width, colors().lineStrong);
  });
};

/** Exactly what a game would draw: the shipped player, through the shipped canvas adapter. */
export const paintSprite: Painter = (context) => {
  const { show } = playhead;
  const { x, y, zoom } = stageCamera.view;
  context.imageSmoothingEnabled = zoom * devicePixelRatio < 1;
  if (show) drawPlayer(context, show.player, show.preview.pages, x, y, zoom);
};

export const paintPivot: Painter = (context) => {
  const { x, y } = stageCamera.view;
  context.strokeStyle = colors().accentInk;
  context.lineWidth = 1.5;
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, 6.5, 0, 2 * Math.PI);
  context.stroke();
};
