import type { MenuLayout } from '../../core/actions/menus.tsx';

export const FACING_MENU: MenuLayout = [
  'facing.next',
  'facing.previous',
  'facing.all',
  '-',
  'facing.mirror',
  'facing.swap',
  'facing.draw',
];
