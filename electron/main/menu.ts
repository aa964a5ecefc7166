import { type MenuItemConstructorOptions, Menu as NativeMenu } from 'electron';
import type { Menu } from '../../shared/host/messages.ts';

const IS_MAC = process.platform === 'darwin';

/** Builds the native menu from the editor's table of actions, adding the items that belong to the system. */
export function installMenus(menus: Menu[], send: (command: string) => void): void {
  const toItem = (item: Menu['items'][number]): MenuItemConstructorOptions => {
    if (item === 'separator') return { type: 'separator' };
    const label = item.label.replaceAll('&', '&&');
    if ('items' in item) return { label, enabled: item.items.length > 0, submenu: item.items.map(toItem) };
    return {
      id: item.command,
      label,
      enabled: item.enabled,
      type: item.checked === undefined ? 'normal' : 'checkbox',
      checked: item.checked,
      // The page handles the keys, since only it knows when the user is typing. macOS cannot show a shortcut
      // without also taking it, so there the menu leaves out those that would be text.
      accelerator: IS_MAC && !item.accelerator?.includes('CmdOrCtrl') ? undefined : item.accelerator,
      registerAccelerator: false,
      click: () => send(item.command),
    };
  };

  const systemItems: Record<string, MenuItemConstructorOptions[]> = {
    File: [{ type: 'separator' }, { role: IS_MAC ? 'close' : 'quit' }],
    View: [{ type: 'separator' }, { role: 'togglefullscreen' }],
  };
  const template = menus.map(
    ({ label, items }): MenuItemConstructorOptions => ({
      label: IS_MAC ? label : `&${label}`,
      submenu: [...items.map(toItem), ...(Object.hasOwn(systemItems, label) ? systemItems[label] : [])],
    }),
  );
  NativeMenu.setApplicationMenu(NativeMenu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...template] : template));
}
