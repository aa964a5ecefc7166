import type { MenuLayout } from '../../core/actions/menus.tsx';

export const LANE_MENU: MenuLayout = [
  'lane.rename',
  'lane.hide',
  'lane.lock',
  'part.hang',
  '-',
  'lane.cut',
  'lane.copy',
  'lane.duplicate',
  '-',
  'lane.copyNext',
  'lane.copyAll',
  'lane.copyFacings',
  'lane.extend',
  'lane.copyAnimations',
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

export const LANE_CLIPBOARD_MENU: MenuLayout = [
  'lane.cut',
  'lane.copy',
  'frames.paste',
  'lane.duplicate',
  'lane.remove',
];

export const MARKER_CLIPBOARD_MENU: MenuLayout = [
  'marker.cut',
  'marker.copy',
  'frames.paste',
  'marker.duplicate',
  'marker.remove',
];
