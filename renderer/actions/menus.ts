/** The menu bar: native in the desktop app, and in the page in the browser host. */
import { FORMAT_IDS } from '../../shared/export/formats.ts';
import { openProject } from '../files/project-files.ts';
import { useRecent } from '../files/recent.ts';
import { MODE_ACTION_IDS } from '../shell/modes.ts';
import type { MenuEntry, Submenu } from '../ui/menu-entries.ts';
import { type ActionId, runAction, stateOf } from './table.ts';

export type MenuLayout = (ActionId | MenuEntry)[];

/** Replaces each action's id with its entry as it is now. */
export function entriesOf(layout: MenuLayout): MenuEntry[] {
  return layout.map((item) =>
    typeof item === 'string' && item !== '-' ? { id: item, ...stateOf(item), run: () => runAction(item) } : item,
  );
}

const submenu = (label: string, layout: MenuLayout): Submenu => ({ label, entries: entriesOf(layout) });

export const ANIMATION_MENU: MenuLayout = [
  'animation.rename',
  'animation.duplicate',
  'animation.delete',
  'facing.combine',
  '-',
  'entry.initial',
  'entry.add',
  'entry.remove',
  'entry.up',
  'entry.down',
];

const CLIPBOARD_MENU: MenuLayout = ['frames.cut', 'frames.copy', 'frames.paste', 'frames.duplicate', 'frames.delete'];
const TIMING_MENU: MenuLayout = ['frames.duration', 'frames.retime', 'frames.snap'];
const ORDER_MENU: MenuLayout = [
  'frames.hold',
  'frames.emptyBefore',
  'frames.emptyAfter',
  'frames.reverse',
  'frames.moveLeft',
  'frames.moveRight',
  'animation.split',
];

const ALIGN_MENU: MenuLayout = ['align.overlap', 'align.feet'];

export const FRAME_MENU: MenuLayout = [
  ...TIMING_MENU,
  '-',
  ...CLIPBOARD_MENU,
  '-',
  ...ORDER_MENU,
  '-',
  ...ALIGN_MENU,
  'marker.add',
  'play.loop',
];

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
  ...ALIGN_MENU,
  '-',
  ...PIVOT_MENU,
];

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

export const FACING_MENU: MenuLayout = [
  'facing.next',
  'facing.previous',
  'facing.all',
  '-',
  'facing.mirror',
  'facing.swap',
  'facing.draw',
];

export const SHEET_MENU: MenuLayout = [
  'sheet.newAnimation',
  'sheet.append',
  'frames.insertPicked',
  'frames.replace',
  'facing.draw',
  '-',
  'sheet.animateRows',
  'sheet.animateColumns',
  'facing.map',
  '-',
  'pivot.feet',
  'pivot.sharedFeet',
  'pivot.centre',
  '-',
  'sheet.pickAll',
  'sheet.pickNone',
  '-',
  'sheet.slice',
  'sheet.review',
  'sheet.relocate',
  'sheet.remove',
];

export const SET_MENU: MenuLayout = ['overview.toggle', 'set.new', 'set.rename', 'set.delete'];

export const SKIN_MENU: MenuLayout = ['skin.add', 'skin.next', '-', 'skin.rename', 'skin.relink', 'skin.remove'];

export function menuBar(): Submenu[] {
  const recent = useRecent
    .getState()
    .paths.map((path) => ({ id: `recent:${path}`, label: path, run: () => openProject(path) }));
  return [
    submenu('File', [
      'file.new',
      'file.open',
      submenu('Open recent', recent),
      'file.sample',
      'file.recover',
      '-',
      'file.import',
      'file.importFolder',
      '-',
      'file.save',
      'file.saveAs',
      '-',
      'file.bake',
      'file.bakeOnSave',
      'file.settings',
      '-',
      'file.openBaked',
      'blob.close',
    ]),
    submenu('Edit', ['edit.undo', 'edit.redo', '-', ...CLIPBOARD_MENU, '-', 'frames.selectAll']),
    submenu('Sheet', SHEET_MENU),
    submenu('Animation', [
      ...ANIMATION_MENU,
      '-',
      submenu('Facings', FACING_MENU),
      submenu('Skins', SKIN_MENU),
      '-',
      ...SET_MENU,
    ]),
    submenu('Frame', [
      ...TIMING_MENU,
      '-',
      ...ORDER_MENU,
      '-',
      'pose.flipX',
      'pose.flipY',
      ...ALIGN_MENU,
      submenu('Pivot', PIVOT_MENU),
      '-',
      'marker.add',
      'marker.earlier',
      'marker.later',
      'marker.clear',
    ]),
    submenu('Boxes and points', ['lane.addBox', 'lane.addPoint', '-', ...LANE_MENU]),
    submenu('Play', [
      'play.toggle',
      'play.backward',
      'play.loop',
      '-',
      'play.previous',
      'play.next',
      'play.first',
      'play.last',
    ]),
    submenu('View', [
      ...MODE_ACTION_IDS,
      '-',
      'problems.show',
      'problems.next',
      'problems.previous',
      '-',
      'view.zoomIn',
      'view.zoomOut',
      'view.fit',
      submenu('Zoom to', ['view.zoom1', 'view.zoom2', 'view.zoom3', 'view.zoom4', 'view.zoom5', 'view.zoom6']),
      '-',
      'stage.onion',
      'stage.grid',
      'stage.smooth',
      'stage.flipX',
      'stage.flipY',
      '-',
      'time.unit',
      'time.snap',
      '-',
      submenu('Theme', ['theme.dark', 'theme.light', 'theme.system']),
    ]),
    submenu('Export', ['export.open', '-', ...FORMAT_IDS.map((id) => `export.${id}` as const), '-', 'export.runtime']),
    submenu('Help', ['help.commands', 'help.shortcuts']),
  ];
}
