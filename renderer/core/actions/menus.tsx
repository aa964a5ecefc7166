/** Menus whose entries may be actions, named by id. */

import type { ReactElement } from 'react';
import { ButtonMenu, RightClickMenu } from '../../ui/Menu.tsx';
import type { MenuEntry } from '../../ui/menu-entries.ts';
import { runAction, stateOf } from './availability.ts';
import type { ActionId } from './registry.ts';

export type MenuLayout = (ActionId | MenuEntry)[];

/** Replaces each action's id with its entry as it is now. */
export function entriesOf(layout: MenuLayout): MenuEntry[] {
  return layout.map((item) =>
    typeof item === 'string' && item !== '-' ? { id: item, ...stateOf(item), run: () => runAction(item) } : item,
  );
}

interface MenuProps {
  /** Called as the menu opens. */
  layout: () => MenuLayout;
  children: ReactElement;
}

/** Opens under its child, a button. */
export function Dropdown({ layout, children }: MenuProps) {
  return <ButtonMenu entries={() => entriesOf(layout())}>{children}</ButtonMenu>;
}

/** Opens on a right click in its child. */
export function WithContextMenu({ layout, children }: MenuProps) {
  return <RightClickMenu entries={() => entriesOf(layout())}>{children}</RightClickMenu>;
}
