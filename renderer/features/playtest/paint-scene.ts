import type { Point } from '../../../shared/base/geometry.ts';
import { onScreenPixel } from '../../ui/canvas/camera.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { game } from './game.ts';
import { paintCallOuts } from './paint-call-outs.ts';
import { paintFigures, paintShapes } from './paint-figures.ts';
import { paintField, paintSideView } from './paint-ground.ts';
import { currentSetup } from './playtest-state.ts';
import { figureBounds, sceneCamera } from './scene-camera.ts';

/** A tile's side is a power of two in pixels of art, and at least this many pixels on the canvas. */
const LEAST_TILE = 56;

/** The character's place on the ground stays put on the canvas, and the world scrolls by. */
export const paintScene: Painter = (context, size) => {
  const { world } = game;
  const [setup, figure] = [currentSetup(), figureBounds()];
  if (!world || !setup) return;
  const { player, place, flight } = world.character;
  const { x, y, zoom } = sceneCamera.view;
  const toCanvas = (point: Point) => ({
    x: onScreenPixel(x + (point.x - place.x) * zoom),
    y: onScreenPixel(y + (point.y - place.y) * zoom),
  });
  const toFeet = figure ? figure.y + figure.height : 0;
  const { isTopDown } = setup.controls;
  const tile = zoom * 2 ** Math.ceil(Math.log2(LEAST_TILE / zoom));
  (isTopDown ? paintField : paintSideView)(context, size, { origin: toCanvas({ x: 0, y: toFeet }), tile });

  if (figure && player.visible && (isTopDown || flight.isAirborne)) {
    const radius = 0.33 * Math.min(figure.width, figure.height) * zoom;
    context.beginPath();
    context.ellipse(
      x,
      y + toFeet * zoom - (isTopDown ? radius / 6 : 0),
      radius,
      radius / (isTopDown ? 2.8 : 6),
      0,
      0,
      2 * Math.PI,
    );
    context.fillStyle = '#0003';
    context.fill();
  }
  paintFigures(context, world, toCanvas);
  paintShapes(context, world, toCanvas);
  paintCallOuts(context, toCanvas, toFeet);
};
