import type { Size } from '../../../shared/base/geometry.ts';
import { artOf, backdropLink } from '../../core/art/art.ts';
import { editor } from '../../core/document/editor.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { sequelOnStage } from '../../core/playback/sequel.ts';
import { preferences } from '../../core/view/preferences.ts';
import type { View } from '../../ui/canvas/camera.ts';
import { faded, fill, fillChecker, horizontalLine, verticalLine } from '../../ui/canvas/draw.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import { drawOnStage } from './light.ts';
import { stageCamera } from './stage-camera.ts';

/** Below this zoom the pixel grid would hide the art. */
const LEAST_GRID_ZOOM = 4;

/** Art that is shrunk is always smoothed, since dropping pixels would make it flicker. */
export function setSmoothing(context: CanvasImageSmoothing): void {
  context.imageSmoothingEnabled = preferences().smooth || stageCamera.view.zoom * devicePixelRatio < 1;
}

function paintBackdropImage(context: CanvasRenderingContext2D): void {
  const { project } = editor();
  const image = artOf(backdropLink(project))?.images?.[0];
  if (!image || !project.backdrop) return;
  const { width, height } = image;
  const [x, y] = project.backdrop.offset;
  const corner = stageCamera.viewFrom({ x: x - (width >> 1), y: y - (height >> 1) });
  setSmoothing(context);
  context.drawImage(image, corner.x, corner.y, width * corner.zoom, height * corner.zoom);
}

export function paintGround(context: CanvasRenderingContext2D, size: Size, view: View): void {
  const { backdrop, backdropColor } = preferences();
  const whole = { x: 0, y: 0, ...size };
  if (backdrop === 'solid') fill(context, whole, backdropColor);
  else fillChecker(context, whole, view, 20);
}

export function paintAxes(context: CanvasRenderingContext2D, size: Size, view: View): void {
  faded(context, 0.7, () => {
    verticalLine(context, view.x, 0, size.height, colors().lineStrong);
    horizontalLine(context, view.y, 0, size.width, colors().lineStrong);
  });
}

export const paintBackdrop: Painter = (context, size) => {
  paintGround(context, size, stageCamera.world);
  if (preferences().backdrop === 'image') paintBackdropImage(context);
  paintAxes(context, size, stageCamera.world);
};

/** What a game would draw: the shipped player, through the shipped canvas adapter. A frame that it would not is faint. */
export const paintSprite: Painter = (context) => {
  const [{ shown }, sequel] = [playhead, sequelOnStage()];
  setSmoothing(context);
  if (sequel) drawOnStage(context, sequel.player, sequel.preview, stageCamera.viewFrom(sequel.place));
  else if (shown)
    faded(context, shown.unseen ? 0.5 : 1, () => drawOnStage(context, shown.player, shown.preview, stageCamera.view));
};

/** The grid follows the drawing's pixels, which a fractional pivot shifts away from the axes. */
export function paintPixelGrid(context: CanvasRenderingContext2D, { width, height }: Size): void {
  const { zoom } = stageCamera.view;
  if (!preferences().pixelGrid || zoom < LEAST_GRID_ZOOM || !playhead.shown) return;
  const corner = stageCamera.toCanvas(playhead.shown.player.placement());
  const hairline = 1 / devicePixelRatio;
  faded(context, 0.3, () => {
    for (let x = corner.x % zoom; x < width; x += zoom) verticalLine(context, x, 0, height, '#808898', hairline);
    for (let y = corner.y % zoom; y < height; y += zoom) horizontalLine(context, y, 0, width, '#808898', hairline);
  });
}
