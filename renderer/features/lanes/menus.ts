import type { MenuLayout } from '../../core/actions/menus.tsx';

export const LANE_MENU: MenuLayout = [
  'lane.rename',
  'lane.hide',
  'lane.lock',
  '-',
  'lane.cut',
  'lane.copy',
  'lane.duplicate',
  '-',
  'lane.copyNext',
  'lane.copyAll',
  'lane.copyFacings',
  'lane.extend',
  '-',
  'lane.remove',
  'lane.delete',
];

export const MARKER_MENU: MenuLayout = [
  'marker.rename',
  '-',
  'marker.cut',
  'marker.copy',
  'marker.duplicate',
  '-',
  'marker.remove',
];
