import type { Point } from '../../../shared/base/geometry.ts';
import { lanesOf, styleOf } from '../../../shared/project/lanes.ts';
import { drawPlayer } from '../../../shared/runtime/adapters/canvas/index.ts';
import { editor } from '../../core/document/editor.ts';
import { preferences } from '../../core/view/preferences.ts';
import { onScreenPixel } from '../../ui/canvas/camera.ts';
import { faded, fill, label, outline, textWidth } from '../../ui/canvas/draw.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { BACKING, paintNames, paintPoint, readShapes, type ShownShape } from '../stage/index.ts';
import type { Character } from './character.ts';
import { describeMarker } from './event-log.ts';
import { game } from './game.ts';
import { paintField, paintSideView } from './paint-ground.ts';
import { currentSetup, playtest } from './playtest-state.ts';
import { figureBounds, sceneCamera } from './scene-camera.ts';

type Context = CanvasRenderingContext2D;

/** A tile's side is a power of two in pixels of art, and at least this many pixels on the canvas. */
const LEAST_TILE = 56;
const CALL_OUT = { ms: 800, drift: 36, most: 12, color: '#d9b8ff' };

function shapesOf({ player, entry }: Character): ShownShape[] {
  const { showsBoxes, showsPoints } = playtest();
  const { scale } = player.set;
  return lanesOf(entry.animation).flatMap(({ kind, name }) => {
    if (!player.visible || !(kind === 'box' ? showsBoxes : showsPoints)) return [];
    const lane = styleOf(editor().project, { kind, name });
    return readShapes(player, lane).map((read) => {
      const inArt = { x: read.x / scale, y: read.y / scale, width: read.width / scale, height: read.height / scale };
      return { lane, isSelected: false, area: sceneCamera.toCanvas(inArt), angle: read.angle };
    });
  });
}

function paintShapes(context: Context, shapes: ShownShape[]): void {
  for (const shape of shapes) {
    const { area, lane } = shape;
    if (lane.kind === 'point') paintPoint(context, shape);
    else outline(context, area, lane.color, 2);
  }
  paintNames(context, shapes);
}

/** Shows each marker's name where the character was when it fired, then fades it. `origin` is the world's origin. */
function paintCallOuts(context: Context, origin: Point): void {
  if (playtest().hiddenEvents.includes('marker')) return;
  const { zoom } = sceneCamera.view;
  for (const { time, events, place } of game.recent) {
    const age = (game.wallTime - time) / CALL_OUT.ms;
    if (age >= 1) continue;
    const markers = events.filter((event) => event.type === 'marker').slice(-CALL_OUT.most);
    markers.forEach((marker, index) => {
      const text = `◆ ${describeMarker(marker)}`;
      const width = textWidth(context, text, true) + 14;
      const x = origin.x + place.x * zoom - width / 2;
      const y = origin.y + place.y * zoom + CALL_OUT.drift * age + 22 * index;
      faded(context, Math.min(0.9, 3 * (1 - age)), () => {
        fill(context, { x, y, width, height: 19 }, BACKING, 9);
        label(context, text, x + 7, y + 9, { color: CALL_OUT.color, bold: true });
      });
    });
  }
}

export const paintScene: Painter = (context, size) => {
  const { character } = game;
  const [setup, figure, { baked }] = [currentSetup(), figureBounds(), playtest()];
  if (!character || !setup || !baked) return;
  const { player, place } = character;
  const { x, y, zoom } = sceneCamera.view;
  const feet = y + (figure ? figure.y + figure.height : 0) * zoom;
  const { isTopDown } = setup.controls;
  const origin = { x: onScreenPixel(x - place.x * zoom), y: onScreenPixel(feet - (isTopDown ? place.y * zoom : 0)) };
  const tile = zoom * 2 ** Math.ceil(Math.log2(LEAST_TILE / zoom));
  (isTopDown ? paintField : paintSideView)(context, size, { origin, tile });

  context.save();
  if (isTopDown && figure && player.visible) {
    const radius = 0.33 * Math.min(figure.width, figure.height) * zoom;
    context.beginPath();
    context.ellipse(x, feet - radius / 6, radius, radius / 2.8, 0, 0, 2 * Math.PI);
    context.fillStyle = '#0003';
    context.fill();
  }
  const scale = zoom / player.set.scale;
  context.imageSmoothingEnabled = preferences().smooth || scale * devicePixelRatio < 1;
  drawPlayer(context, player, baked.pages, x, y, scale);
  context.translate(x, y);
  context.restore();

  paintShapes(context, shapesOf(character));
  paintCallOuts(context, { x: origin.x, y: feet + 20 - place.y * zoom });
};
