/** The character, the dummy and the effects, and their boxes and points. */

import type { Point } from '../../../shared/base/geometry.ts';
import { type Lane, lanesOf, styleOf } from '../../../shared/project/lanes.ts';
import { drawPlayer } from '../../../shared/runtime/adapters/canvas/index.ts';
import { RADIANS_PER_DEGREE } from '../../../shared/runtime/adapters/layer-bounds.ts';
import type { Player } from '../../../shared/runtime/index.ts';
import { editor } from '../../core/document/editor.ts';
import { preferences } from '../../core/view/preferences.ts';
import { outline } from '../../ui/canvas/draw.ts';
import { paintNames, paintPoint, type ShownShape } from '../stage/index.ts';
import { playtest } from './playtest-state.ts';
import type { World } from './rules/world.ts';
import { sceneCamera } from './scene-camera.ts';

type Context = CanvasRenderingContext2D;
/** From a place in the world, in pixels of art. */
export type ToCanvas = (place: Point) => Point;

/** How long the dummy is lit after a hit. */
const FLASH_MS = 120;

export function paintFigures(context: Context, { character, dummy, effects }: World, toCanvas: ToCanvas): void {
  function paint(player: Player, pages: ImageBitmap[], pivot: Point, { angle = 0, filter = 'none' } = {}) {
    const { x, y } = toCanvas(pivot);
    const scale = sceneCamera.view.zoom / player.set.scale;
    context.save();
    context.imageSmoothingEnabled = preferences().smooth || scale * devicePixelRatio < 1;
    context.filter = filter;
    context.translate(x, y);
    context.rotate(angle * RADIANS_PER_DEGREE);
    drawPlayer(context, player, pages, 0, 0, scale);
    context.restore();
  }
  const paintDummy = () => {
    if (!dummy) return;
    const filter = dummy.sinceHit < FLASH_MS ? 'brightness(0) invert(1)' : 'none';
    paint(dummy.player, dummy.setup.bake.pages, dummy.place, { filter });
  };
  const isInFront = character.controls.isTopDown && dummy && dummy.place.y > character.place.y;
  if (!isInFront) paintDummy();
  paint(character.player, character.bake.pages, character.pivot);
  if (isInFront) paintDummy();
  for (const { player, pages, place, angle } of effects.live) paint(player, pages, place, { angle });
}

function shapesOf(player: Player, lanes: Lane[], pivot: Point): ShownShape[] {
  const { showsBoxes, showsPoints } = playtest();
  const scale = sceneCamera.view.zoom / player.set.scale;
  return lanes.flatMap(({ kind, name }) => {
    if (kind === 'window' || !player.visible || !(kind === 'box' ? showsBoxes : showsPoints)) return [];
    const count = kind === 'box' ? player.boxCount(name) : Number(player.point(name));
    return Array.from({ length: count }, (_, index) => {
      const read = { x: 0, y: 0, width: 0, height: 0, angle: 0 };
      player[kind](name, read, index);
      const { x, y, width, height, angle } = read;
      const area = { x: pivot.x + x * scale, y: pivot.y + y * scale, width: width * scale, height: height * scale };
      return { lane: styleOf(editor().project, { kind, name }), isSelected: false, area, angle };
    });
  });
}

export function paintShapes(context: Context, { character, dummy }: World, toCanvas: ToCanvas): void {
  const shapes = shapesOf(character.player, lanesOf(character.entry.animation), toCanvas(character.pivot));
  const { player, box } = dummy?.target ?? {};
  if (dummy && player && box) shapes.push(...shapesOf(player, [{ kind: 'box', name: box }], toCanvas(dummy.place)));
  for (const shape of shapes) {
    const { area, lane } = shape;
    if (lane.kind === 'point') paintPoint(context, shape);
    else outline(context, area, lane.color, 2);
  }
  paintNames(context, shapes);
}
