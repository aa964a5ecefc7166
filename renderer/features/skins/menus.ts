import type { MenuLayout } from '../../core/actions/menus.tsx';

export const SKIN_MENU: MenuLayout = ['skin.add', 'skin.next', '-', 'skin.rename', 'skin.relink', 'skin.remove'];
