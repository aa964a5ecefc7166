import type { Rect } from '../../../shared/base/geometry.ts';
import * as bitmaps from './bitmaps.ts';
import { Canvas, GROUND } from './canvas.ts';
import { drawCape, drawPlume } from './cloth.ts';
import { add, jointBetween, type Vector } from './geometry.ts';
import { SHADED } from './palette.ts';
import type { Foot, Pose } from './pose.ts';
import { drawSmear, drawSword } from './sword.ts';

const LEG_BONE = 4.6;
const ARM_BONE = 4;

export function skeletonOf({ hip, lean, nod = 0, helmet = 'level' }: Pose) {
  const neck = add(hip, [lean, -bitmaps.TORSO.anchor[1]]);
  const chin = add(neck, [Math.round(lean / 2), nod - 1]);
  const crown = add(chin, [0, -bitmaps.HELMETS[helmet].anchor[1]]);
  return { neck, chin, crown, helmet: bitmaps.HELMETS[helmet] };
}

function drawLeg(hip: Vector, [x, y, boot]: Foot): Canvas {
  const ankle: Vector = [x, y];
  const knee = jointBetween(hip, ankle, LEG_BONE, -1);
  return new Canvas()
    .stroke(bitmaps.THIGH_BRUSH, hip, knee)
    .stroke(bitmaps.SHIN_BRUSH, knee, ankle)
    .stamp(bitmaps.KNEE, knee)
    .stamp(bitmaps.BOOTS[boot], ankle);
}

function drawArm(shoulder: Vector, hand: Vector): Canvas {
  const elbow = jointBetween(shoulder, hand, ARM_BONE, 1);
  return new Canvas().stroke(bitmaps.ARM_BRUSH, shoulder, elbow).stroke(bitmaps.ARM_BRUSH, elbow, hand);
}

/** Paints the knight in layers, from back to front. */
export function drawKnight(pose: Pose): Canvas {
  const { neck, chin, crown, helmet } = skeletonOf(pose);
  const cell = new Canvas();

  for (const [x, size] of pose.dust ?? []) cell.stamp(bitmaps.PUFFS[size], [x, GROUND - 1]);
  if (pose.smear) cell.paint(drawSmear(pose.smear));
  cell.paintOutlined(drawCape(add(neck, [-4, 1]), pose.cape));
  cell.paintOutlined(drawLeg(add(pose.hip, [2, 1]), pose.farFoot).recolour(SHADED));
  cell.paintOutlined(drawArm(add(neck, [3, 3]), pose.hand));
  cell.paintOutlined(drawSword(pose.hand, pose.swordAngle).stamp(bitmaps.FIST, pose.hand));
  cell.paintOutlined(drawLeg(add(pose.hip, [-2, 1]), pose.nearFoot));
  cell.paintOutlined(new Canvas().stamp(bitmaps.TORSO, pose.hip, pose.lean).stamp(bitmaps.SCARF, neck));
  cell.paintOutlined(new Canvas().stamp(bitmaps.PAULDRON, add(neck, [-4, 2])));
  cell.paintOutlined(
    drawPlume(add(crown, [-2, -1]), pose.plume)
      .stamp(helmet, chin)
      .stamp(bitmaps.PLUME_SOCKET, crown),
  );
  cell.paintOutlined(new Canvas().stamp(bitmaps.SHIELD, add(neck, pose.shield)));
  if (pose.glint) cell.stamp(bitmaps.GLINT, pose.glint);
  return cell;
}

/** The box runs from the helmet to the feet. It leaves out the cape, plume, sword and shield. */
export function hurtBoxOf(pose: Pose): Rect {
  const { neck, crown } = skeletonOf(pose);
  const soleOf = ([, y, boot]: Foot) => y + bitmaps.BOOTS[boot].rows.length - bitmaps.BOOTS[boot].anchor[1] + 1;
  const bottom = Math.min(GROUND, Math.max(soleOf(pose.nearFoot), soleOf(pose.farFoot)));
  return { x: neck[0] - 7, y: crown[1], width: 14, height: bottom - crown[1] };
}
