import type { MenuLayout } from '../../core/actions/menus.tsx';

export const PIVOT_MENU: MenuLayout = [
  'pivot.feet',
  'pivot.sharedFeet',
  '-',
  'pivot.centre',
  'pivot.bottom',
  '-',
  'pivot.topLeft',
  'pivot.topRight',
  'pivot.bottomLeft',
  'pivot.bottomRight',
];

export const POSE_MENU: MenuLayout = [
  'lane.addBox',
  'lane.addPoint',
  'marker.add',
  '-',
  'pose.flipX',
  'pose.flipY',
  'align.overlap',
  'align.feet',
  'motion.pinFoot',
  '-',
  ...PIVOT_MENU,
];
