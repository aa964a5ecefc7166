/** The menu bar. It is native in the desktop app, and drawn in the page in the browser host. */

import { FORMAT_IDS } from '../../shared/export/formats.ts';
import { ENGINE_IDS } from '../../shared/host/runtimes.ts';
import { actionFor } from '../core/actions/availability.ts';
import { entriesOf, type MenuLayout } from '../core/actions/menus.tsx';
import { projectModes } from '../core/modes/modes.ts';
import { FACING_MENU } from '../features/facings/index.ts';
import { ADD_LANE_MENU, LANE_CLIPBOARD_MENU, laneMenu, MARKER_CLIPBOARD_MENU } from '../features/lanes/index.ts';
import { animationMenu, SET_MENU } from '../features/library/index.ts';
import { MOTION_MENU } from '../features/motion/index.ts';
import { recentMenu } from '../features/project/index.ts';
import { SHEET_MENU } from '../features/sheet/index.ts';
import { SKIN_MENU } from '../features/skins/index.ts';
import { partsMenu } from '../features/slots/index.ts';
import { PIVOT_MENU } from '../features/stage/index.ts';
import { CLIPBOARD_MENU, ORDER_MENU, TIMING_MENU } from '../features/timeline/index.ts';
import type { Submenu } from '../ui/menu-entries.ts';
import { keyScope } from './keyboard.ts';

const submenu = (label: string, layout: MenuLayout): Submenu => ({ label, entries: entriesOf(layout) });

/** Cut, Copy and the rest act on whatever their keys would: a marker, a box or point, or else the frames. */
function clipboardMenu(): MenuLayout {
  const cut = actionFor('Mod+X', keyScope());
  return [MARKER_CLIPBOARD_MENU, LANE_CLIPBOARD_MENU].find((menu) => cut && menu.includes(cut)) ?? CLIPBOARD_MENU;
}

export function menuBar(): Submenu[] {
  return [
    submenu('File', [
      'file.new',
      'file.open',
      submenu('Open recent', recentMenu()),
      'file.sample',
      'file.recover',
      '-',
      'file.import',
      'file.importFolder',
      'file.allowArt',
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
    submenu('Edit', ['edit.undo', 'edit.redo', '-', ...clipboardMenu(), '-', 'frames.selectAll']),
    submenu('Sheet', SHEET_MENU),
    submenu('Animation', [
      ...animationMenu(),
      '-',
      submenu('Facings', FACING_MENU),
      submenu('Skins', SKIN_MENU),
      submenu('Parts', partsMenu()),
      '-',
      ...SET_MENU,
      'atlas.new',
    ]),
    submenu('Frame', [
      ...TIMING_MENU,
      '-',
      ...ORDER_MENU,
      '-',
      'pose.flipX',
      'pose.flipY',
      'align.overlap',
      'align.feet',
      submenu('Pivot', PIVOT_MENU),
      submenu('Motion', MOTION_MENU),
      '-',
      'marker.add',
      'sound.add',
      'marker.earlier',
      'marker.later',
      'marker.clear',
    ]),
    submenu('Boxes, points and windows', [...ADD_LANE_MENU, '-', ...laneMenu()]),
    submenu('Play', [
      'play.toggle',
      'play.backward',
      'play.loop',
      'sound.mute',
      '-',
      'play.previous',
      'play.next',
      'play.first',
      'play.last',
    ]),
    submenu('View', [
      ...projectModes().map(({ name }) => `mode.${name}` as const),
      '-',
      'view.sheet',
      'view.upperStrip',
      '-',
      'problems.show',
      'problems.next',
      'problems.previous',
      'problems.checkAll',
      '-',
      'view.zoomIn',
      'view.zoomOut',
      'view.fit',
      submenu('Zoom to', ['view.zoom1', 'view.zoom2', 'view.zoom3', 'view.zoom4', 'view.zoom5', 'view.zoom6']),
      '-',
      'stage.onion',
      'stage.grid',
      'stage.smooth',
      'stage.light',
      'stage.follow',
      'stage.flipX',
      'stage.flipY',
      'opponent.show',
      '-',
      'time.unit',
      'time.snap',
      '-',
      submenu('Theme', ['theme.dark', 'theme.light', 'theme.system']),
    ]),
    submenu('Export', [
      'export.open',
      '-',
      ...ENGINE_IDS.map((id) => `game.${id}` as const),
      '-',
      ...FORMAT_IDS.map((id) => `export.${id}` as const),
      '-',
      'export.runtime',
    ]),
    submenu('Help', ['help.commands', 'help.shortcuts']),
  ];
}
