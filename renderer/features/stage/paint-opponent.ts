import type { Rect } from '../../../shared/base/geometry.ts';
import { styleOf } from '../../../shared/project/lanes.ts';
import { drawPlayer } from '../../../shared/runtime/adapters/canvas/index.ts';
import { editor } from '../../core/document/editor.ts';
import { boxesOf, type Figure } from '../../core/playback/bout.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { sequelOnStage } from '../../core/playback/sequel.ts';
import { boutAtPlayhead, opponentOnStage, sparring } from '../../core/playback/sparring.ts';
import { standing } from '../../core/playback/standing.ts';
import { faded, fill, outline } from '../../ui/canvas/draw.ts';
import { colors } from '../../ui/theme.ts';
import { areaAt } from './bystanders.ts';
import { stageCamera } from './stage-camera.ts';

type Context = CanvasRenderingContext2D;

export function worldToCanvas({ x, y, width, height }: Rect): Rect {
  const corner = stageCamera.viewFrom({ x, y });
  return { x: corner.x, y: corner.y, width: width * corner.zoom, height: height * corner.zoom };
}

const boxesOnCanvas = ({ player, place }: Figure, name: string | undefined) =>
  boxesOf(player, name).map((box) => worldToCanvas(areaAt(box, place, {})));

/** Its box is dashed, as that of a locked lane is, since it cannot be edited here. */
export function paintOpponent(context: Context): void {
  const current = sparring();
  if (!current) return;
  const figure = opponentOnStage(current);
  const { x, y, zoom } = stageCamera.viewFrom(figure.place);
  drawPlayer(context, figure.player, figure.preview.pages, x, y, zoom);
  const { targetBox } = current.bout.fighters;
  if (targetBox === undefined) return;
  const { color } = styleOf(editor().project, { kind: 'box', name: targetBox });
  context.setLineDash([4, 3]);
  for (const area of boxesOnCanvas(figure, targetBox)) outline(context, area, color);
  context.setLineDash([]);
}

/** A frame that connects at any moment has its box lit. Where the boxes meet right now is brighter still. */
export function paintContact(context: Context): void {
  const [current, player] = [sparring(), playhead.shown?.player];
  if (!current || !player || playhead.shown?.unseen || sequelOnStage()) return;
  const { bout } = current;
  if (!bout.contacts.some(({ frame }) => frame === player.frame)) return;
  const { accent } = colors();
  for (const area of boxesOnCanvas({ player, place: standing() }, bout.fighters.attackBox)) {
    faded(context, 0.3, () => fill(context, area, accent));
    outline(context, { x: area.x - 2, y: area.y - 2, width: area.width + 4, height: area.height + 4 }, accent, 2, 2);
  }
  const { ticks, origin } = boutAtPlayhead(current);
  const shared = bout.overlapAt(ticks);
  if (shared) faded(context, 0.85, () => fill(context, worldToCanvas(areaAt(shared, origin, {})), accent));
}
