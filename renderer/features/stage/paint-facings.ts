import { lanesOf, styleOf } from '../../../shared/project/lanes.ts';
import { editor } from '../../core/document/editor.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { stillPlayer } from '../../core/playback/still-frames.ts';
import { faded, fill, label, outline } from '../../ui/canvas/draw.ts';
import type { Painter } from '../../ui/canvas/scene.ts';
import { colors } from '../../ui/theme.ts';
import { drawOnStage } from './light.ts';
import { setSmoothing } from './paint-stage.ts';
import { readShapes } from './shown-shapes.ts';
import { facingCells, hasRoomForNames } from './side-by-side.ts';
import { stageCamera } from './stage-camera.ts';

const POINT_SIDE = 5;

/** The facings beside the one being edited, on the same frame, with their boxes and points in outline. */
export const paintOtherFacings: Painter = (context) => {
  const { shown } = playhead;
  if (!shown) return;
  const { player, preview, animation } = shown;
  const lanes = lanesOf(animation).map((lane) => styleOf(editor().project, lane));
  setSmoothing(context);

  const cells = facingCells();
  const showsNames = hasRoomForNames(cells, stageCamera.view.zoom);
  for (const { facing, isCurrent, x, y, area } of cells) {
    const cell = stageCamera.toCanvas(area);
    const color = isCurrent ? colors().accentInk : colors().muted;
    if (showsNames)
      label(context, facing, cell.x + cell.width / 2, cell.y + cell.height + 16, { color, align: 'center' });
    if (isCurrent || !player.visible) continue;

    const turned = stillPlayer(preview, player.frame, { facing, flipX: player.flipX, flipY: player.flipY });
    const pivot = stageCamera.toCanvas({ x, y, width: 0, height: 0 });
    drawOnStage(context, turned, preview, pivot);
    const shapes = lanes.flatMap((lane) =>
      lane.hidden ? [] : readShapes(turned, lane).map((shape) => ({ lane, shape })),
    );
    for (const { lane, shape } of shapes) {
      const on = stageCamera.toCanvas({ ...shape, x: x + shape.x, y: y + shape.y });
      const dot = { x: on.x - POINT_SIDE / 2, y: on.y - POINT_SIDE / 2, width: POINT_SIDE, height: POINT_SIDE };
      faded(context, 0.7, () =>
        lane.kind === 'box' ? outline(context, on, lane.color) : fill(context, dot, lane.color, POINT_SIDE / 2),
      );
    }
  }
};
