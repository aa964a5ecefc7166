/** Draws the sprites attached to the character's points. They need not be in the set, so they use source images. */

import { findById } from '../../../shared/project/queries.ts';
import { type Animation, type Attachment, animationSchema, type Project } from '../../../shared/project/schema.ts';
import { drawPlayer } from '../../../shared/runtime/adapters/canvas/index.ts';
import { Player, type Point } from '../../../shared/runtime/index.ts';
import { type Preview, previewOf } from '../../core/playback/preview.ts';

const stills = new WeakMap<Attachment, Animation>();
const players = new WeakMap<Preview, Player>();

function animationOf(project: Project, attachment: Attachment): Animation | undefined {
  const { sprite, animation } = attachment;
  if (!sprite) return findById(project.animations, animation);
  const frames = [{ id: sprite, duration: 1000, poses: [{ sprite }] }];
  const still = stills.get(attachment) ?? animationSchema.parse({ id: sprite, name: 'still', frames });
  stills.set(attachment, still);
  return still;
}

/**
 * The context's origin must be the carrier's pivot. `zoom` is context units per pixel of art; `time` is the game's
 * clock.
 */
export function paintAttachment(
  context: CanvasRenderingContext2D,
  project: Project,
  attachment: Attachment,
  { carrier, zoom, time }: { carrier: Player; zoom: number; time: number },
): void {
  const point = {} as Point;
  const preview = previewOf(project, animationOf(project, attachment));
  if (!preview || !carrier.visible || !carrier.point(attachment.point, point)) return;
  const player = players.get(preview) ?? new Player(preview.set);
  players.set(preview, player);
  player.seek(time % player.duration);
  // The attachment always faces right, and is rotated by the point's angle.
  player.face('right');

  const { flipX, flipY } = carrier.placement();
  const scale = zoom / carrier.set.scale;
  context.save();
  context.translate(point.x * scale, point.y * scale);
  context.rotate((point.angle * Math.PI) / 180);
  // The angle is already mirrored, so a flip only has to turn the attachment upside down.
  if (flipX !== flipY) context.scale(1, -1);
  drawPlayer(context, player, preview.pages, 0, 0, zoom);
  context.restore();
}
