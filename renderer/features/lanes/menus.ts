import type { MenuLayout } from '../../core/actions/menus.tsx';

export const LANE_MENU: MenuLayout = [
  'lane.rename',
  'lane.hide',
  'lane.lock',
  '-',
  'lane.copy',
  'lane.copyNext',
  'lane.copyAll',
  'lane.copyFacings',
  'lane.extend',
  '-',
  'lane.remove',
  'lane.delete',
];
