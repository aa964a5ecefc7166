/** The menu bar: native in the desktop app, and in the page in the browser host. */
import { openProject } from '../files/project-files.ts';
import { useRecent } from '../files/recent.ts';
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
  '-',
  'entry.initial',
  'entry.add',
  'entry.remove',
  'entry.up',
  'entry.down',
];

export const FRAME_MENU: MenuLayout = [
  'frames.duration',
  '-',
  'frames.moveLeft',
  'frames.moveRight',
  'frames.delete',
  '-',
  'frames.selectAll',
];

export const SHEET_MENU: MenuLayout = [
  'sheet.newAnimation',
  'sheet.append',
  'sheet.animateRows',
  'sheet.animateColumns',
  '-',
  'sheet.pickAll',
  'sheet.pickNone',
  '-',
  'sheet.slice',
  'sheet.remove',
];

export const SET_MENU: MenuLayout = ['set.new', 'set.rename', 'set.delete'];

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
      '-',
      'file.import',
      '-',
      'file.save',
      'file.saveAs',
      '-',
      'file.bake',
    ]),
    submenu('Edit', ['edit.undo', 'edit.redo']),
    submenu('Sheet', SHEET_MENU),
    submenu('Animation', [...ANIMATION_MENU, '-', ...SET_MENU]),
    submenu('Frame', FRAME_MENU),
    submenu('Play', ['play.toggle', 'play.backward', '-', 'play.previous', 'play.next', 'play.first', 'play.last']),
    submenu('View', [
      'view.zoomIn',
      'view.zoomOut',
      'view.fit',
      submenu('Zoom to', ['view.zoom1', 'view.zoom2', 'view.zoom3', 'view.zoom4', 'view.zoom5', 'view.zoom6']),
    ]),
  ];
}
