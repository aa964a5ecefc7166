import type { Rect } from '../../../shared/base/geometry.ts';
import * as parts from './bitmaps.ts';
import { Canvas, GROUND } from './canvas.ts';
import { drawCape, drawPlume } from './cloth.ts';
import { add, jointBetween, type Vector } from './geometry.ts';
import { SHADED } from './palette.ts';
import type { Foot, Pose } from './pose.ts';
import { drawSmear, drawSword } from './sword.ts';

const LEG_BONE = 4.6;
const ARM_BONE = 4;

function skeletonOf({ hip, lean, nod = 0, helmet = 'level' }: Pose) {
  const neck = add(hip, [lean, -parts.TORSO.anchor[1]]);
  const chin = add(neck, [Math.round(lean / 2), nod - 1]);
  const crown = add(chin, [0, -parts.HELMETS[helmet].anchor[1]]);
  return { neck, chin, crown, helmet: parts.HELMETS[helmet] };
}

function drawLeg(hip: Vector, [x, y, boot]: Foot): Canvas {
  const ankle: Vector = [x, y];
  const knee = jointBetween(hip, ankle, LEG_BONE, -1);
  return new Canvas()
    .stroke(parts.THIGH_BRUSH, hip, knee)
    .stroke(parts.SHIN_BRUSH, knee, ankle)
    .stamp(parts.KNEE, knee)
    .stamp(parts.BOOTS[boot], ankle);
}

function drawArm(shoulder: Vector, hand: Vector): Canvas {
  const elbow = jointBetween(shoulder, hand, ARM_BONE, 1);
  return new Canvas().stroke(parts.ARM_BRUSH, shoulder, elbow).stroke(parts.ARM_BRUSH, elbow, hand);
}

/** Paints the parts from back to front. */
export function drawKnight(pose: Pose): Canvas {
  const { neck, chin, crown, helmet } = skeletonOf(pose);
  const cell = new Canvas();

  for (const [x, size] of pose.dust ?? []) cell.stamp(parts.PUFFS[size], [x, GROUND - 1]);
  if (pose.smear) cell.paint(drawSmear(pose.smear));
  cell.paintOutlined(drawCape(add(neck, [-4, 1]), pose.cape));
  cell.paintOutlined(drawLeg(add(pose.hip, [2, 1]), pose.farFoot).recolour(SHADED));
  cell.paintOutlined(drawArm(add(neck, [3, 3]), pose.hand));
  cell.paintOutlined(drawSword(pose.hand, pose.swordAngle).stamp(parts.FIST, pose.hand));
  cell.paintOutlined(drawLeg(add(pose.hip, [-2, 1]), pose.nearFoot));
  cell.paintOutlined(new Canvas().stamp(parts.TORSO, pose.hip, pose.lean).stamp(parts.SCARF, neck));
  cell.paintOutlined(new Canvas().stamp(parts.PAULDRON, add(neck, [-4, 2])));
  cell.paintOutlined(
    drawPlume(add(crown, [-2, -1]), pose.plume)
      .stamp(helmet, chin)
      .stamp(parts.PLUME_SOCKET, crown),
  );
  cell.paintOutlined(new Canvas().stamp(parts.SHIELD, add(neck, pose.shield)));
  if (pose.glint) cell.stamp(parts.GLINT, pose.glint);
  return cell;
}

/** Helmet to feet; cape, plume, sword and shield cannot be hurt. */
export function hurtBoxOf(pose: Pose): Rect {
  const { neck, crown } = skeletonOf(pose);
  const soleOf = ([, y, boot]: Foot) => y + parts.BOOTS[boot].rows.length - parts.BOOTS[boot].anchor[1] + 1;
  const bottom = Math.min(GROUND, Math.max(soleOf(pose.nearFoot), soleOf(pose.farFoot)));
  return { x: neck[0] - 7, y: crown[1], width: 14, height: bottom - crown[1] };
}
