/** The native menu bar: the editor's table of actions, and the items that belong to each system. */
import type { MenuItemConstructorOptions as Item } from 'electron';
import type { Menu } from '../../shared/host/messages.ts';
import type { Platform } from './platform.ts';

/** Puts `&` before the letter that opens each menu with Alt: its initial if that is free, or else its next free letter. */
function withAltKeys(labels: string[]): string[] {
  const initials = labels.map((label) => label[0].toLowerCase());
  const taken = new Set(initials);
  return labels.map((label, index) => {
    if (initials.indexOf(initials[index]) === index) return `&${label}`;
    const at = [...label.toLowerCase()].findIndex((letter) => /[a-z]/.test(letter) && !taken.has(letter));
    if (at < 0) return label;
    taken.add(label[at].toLowerCase());
    return `${label.slice(0, at)}&${label.slice(at)}`;
  });
}

export function menuTemplate(platform: Platform, menus: Menu[], send: (command: string) => void): Item[] {
  const isMac = platform === 'darwin';
  const toItem = (item: Menu['items'][number]): Item => {
    if (item === 'separator') return { type: 'separator' };
    const label = item.label.replaceAll('&', '&&');
    if ('items' in item) return { label, enabled: item.items.length > 0, submenu: item.items.map(toItem) };
    return {
      id: item.command,
      label,
      enabled: item.enabled,
      type: item.checked === undefined ? 'normal' : 'checkbox',
      checked: item.checked,
      // The page handles the keys, since only it knows when the user is typing. macOS cannot show a shortcut without
      // also intercepting it, so there the menu shows only those that use Cmd.
      accelerator: isMac && !item.accelerator?.includes('CmdOrCtrl') ? undefined : item.accelerator,
      registerAccelerator: false,
      click: () => send(item.command),
    };
  };

  const systemItems = new Map<string, Item>([
    ['File', { role: isMac ? 'close' : 'quit' }],
    ['View', { role: 'togglefullscreen' }],
  ]);
  if (!isMac) systemItems.set('Help', { role: 'about', label: 'About Flipbake' });

  const marked = withAltKeys(menus.map(({ label }) => label));
  const bar = menus.flatMap(({ label, items }, index): Item[] => {
    const systemItem = systemItems.get(label);
    const submenu = items.map(toItem).concat(systemItem ? [{ type: 'separator' }, systemItem] : []);
    if (!isMac) return [{ label: marked[index], submenu }];
    return label === 'Help' ? [{ role: 'windowMenu' }, { label, role: 'help', submenu }] : [{ label, submenu }];
  });
  return isMac ? [{ role: 'appMenu' }, ...bar] : bar;
}

/** The menu bar on macOS while the app has no window, and so no editor to supply the menus. */
export function windowlessMenuTemplate(newProject: () => void, open: () => void): Item[] {
  const submenu = [
    { label: 'New project', accelerator: 'Cmd+N', click: newProject },
    { label: 'Open…', accelerator: 'Cmd+O', click: open },
  ];
  return [{ role: 'appMenu' }, { label: 'File', submenu }, { role: 'editMenu' }, { role: 'windowMenu' }];
}
