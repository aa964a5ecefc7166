import type { MenuLayout } from '../../core/actions/menus.tsx';
import { editor } from '../../core/document/editor.ts';

export const ADD_LANE_MENU: MenuLayout = [
  'lane.addBox',
  'box.everywhere',
  'lane.addPoint',
  '-',
  'window.add',
  'window.cancel',
  'window.invulnerable',
];

const CLIPBOARD: MenuLayout = ['-', 'lane.cut', 'lane.copy', 'lane.duplicate', '-'];
const REMOVAL: MenuLayout = ['-', 'lane.remove', 'lane.delete'];

/** What can be done to the selected lane. */
export function laneMenu(): MenuLayout {
  const kind = editor().selection.lane?.kind;
  if (kind === 'window') return ['lane.rename', 'lane.lock', ...CLIPBOARD, 'lane.extend', ...REMOVAL];
  return [
    'lane.rename',
    'lane.hide',
    'lane.lock',
    ...(kind === 'point' ? [] : (['box.another', 'box.fit'] as const)),
    ...(kind === 'box' ? [] : (['part.hang'] as const)),
    ...CLIPBOARD,
    'lane.copyNext',
    'lane.copyAll',
    'lane.copyFacings',
    'lane.extend',
    'lane.copyAnimations',
    ...REMOVAL,
  ];
}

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
