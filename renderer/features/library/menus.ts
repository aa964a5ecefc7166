import type { MenuLayout } from '../../core/actions/menus.tsx';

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

export const SET_MENU: MenuLayout = ['overview.toggle', 'set.new', 'set.rename', 'set.delete'];
