/** What the set plays after a move that carries the character, so that the stage shows where the move leaves it. */

import type { Point } from '../../../shared/base/geometry.ts';
import { findById } from '../../../shared/project/queries.ts';
import { lengthOnce } from '../../../shared/project/timing.ts';
import { Player } from '../../../shared/runtime/index.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { currentEntry, editor } from '../document/editor.ts';
import { setOnStage } from './dress.ts';
import { playhead, type StagedAnimation } from './playhead.ts';
import { type Preview, previewOf } from './preview.ts';
import { standing, standingAt } from './standing.ts';

export function sequelOf({ preview }: StagedAnimation): Preview | undefined {
  if (!preview.set.hasMotion) return undefined;
  const [{ project }, set] = [editor(), setOnStage()];
  const next = findById(set?.entries ?? [], currentEntry()?.next);
  return next && previewOf(project, findById(project.animations, next.animation), set);
}

/** When the sequel has played once, in ticks. */
export function endOfSequel(staged: StagedAnimation): number {
  const sequel = sequelOf(staged);
  return staged.player.timeline.duration + (sequel ? lengthOnce(sequel.set.initial.timeline) : 0);
}

/** The sequel at the playhead, and its place in the world. At rest there is none: the stage shows the frame to edit. */
export function sequelOnStage(): { player: Player; preview: Preview; place: Point } | undefined {
  const { staged, overtime, isAtRest } = playhead;
  const preview = staged && overtime > 0 && !isAtRest && sequelOf(staged);
  if (!preview) return undefined;
  const { facing, flipX, flipY } = staged.player;
  const player = Object.assign(new Player(preview.set), { flipX, flipY });
  if (facing) player.face(facing);
  player.seek(toMs(overtime));
  const [start, since] = [standing(), standingAt(player)];
  return { player, preview, place: { x: start.x + since.x, y: start.y + since.y } };
}
