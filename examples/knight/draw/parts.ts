/** What the knight can wear. Each part is drawn alone, in the cells of the knight's own sheet. */
import { bitmap } from './bitmaps.ts';
import { type Bitmap, Canvas } from './canvas.ts';
import { drawRibbon } from './cloth.ts';
import { add } from './geometry.ts';
import { skeletonOf } from './knight.ts';
import type { Pose } from './pose.ts';

// These are anchored at the top of the helmet.
const CROWN = bitmap(
  5,
  4,
  `
  .....Y.....
  G...GYY...Y
  GG..GYY..YY
  gGG.GYY.YYY
  gGGGGYYYYYG
  gbGGRRYYBYG
  ggggGGGGGGg`,
);

const HORNS = bitmap(
  10,
  7,
  `
  ..W...............W..
  .LW...............WL.
  .LW...............WL.
  MLW...............WLM
  MLW...............WLM
  MLLW.............WLLM
  MMLLW...........WWLM.
  .MMLLWY........YWLMM.
  ..MMLGG........GGMM..
  ...DMgG.........g....
  .....g...............`,
);

const onHelmet = (picture: Bitmap) => (pose: Pose) => {
  const cell = new Canvas();
  cell.paintOutlined(new Canvas().stamp(picture, skeletonOf(pose).crown));
  return cell;
};

/** From the lowest feather to the highest: its heading and its length. */
const FEATHERS = [
  [172, 15],
  [190, 19],
  [208, 22],
  [228, 24],
] as const;

/** The wing rises and falls with the cape. */
function drawWings(pose: Pose): Canvas {
  const [capeAngle, , phase] = pose.cape;
  const lift = (capeAngle - 150) * 0.2 + 5 * Math.sin(2 * Math.PI * phase);
  const root = add(skeletonOf(pose).neck, [-4, 2]);
  const cell = new Canvas();
  for (const [heading, length] of FEATHERS) {
    const feather = drawRibbon(root, [heading + lift + 12, heading + lift - 22, 0, 0], {
      length,
      halfWidth: (along) => 0.8 + 1.7 * Math.sin(Math.PI * along ** 1.3),
      ink: (along, across) => (along > 0.8 ? 'Y' : across > -0.3 ? 'W' : 'L'),
    });
    cell.paintOutlined(feather);
  }
  return cell;
}

/** By slot, from back to front. */
export const PARTS = [
  { slot: 'wings', behind: true, name: 'angel', draw: drawWings },
  { slot: 'helm', behind: false, name: 'crown', draw: onHelmet(CROWN) },
  { slot: 'helm', behind: false, name: 'horns', draw: onHelmet(HORNS) },
];
