import { BrowserWindow, Menu } from 'electron';
import { CHANNELS, CLOSE_COMMAND } from '../../shared/host/bridge.ts';
import type { DESKTOP_REQUESTS, DiskService, Service } from '../../shared/host/messages.ts';
import type { Access } from '../disk/access.ts';
import type { UserSettings } from '../disk/user-settings.ts';
import { createDialogs } from './dialogs.ts';
import { installMenus } from './menu.ts';

export function createWindow(preload: string): BrowserWindow {
  Menu.setApplicationMenu(null); // until the editor sends its own
  return new BrowserWindow({
    title: 'Flipbake',
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: '#16171b',
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
}

type WindowService = Omit<Service<typeof DESKTOP_REQUESTS>, keyof DiskService>;

/** The requests that concern the window itself. */
export function createWindowService(window: BrowserWindow, access: Access, settings: UserSettings): WindowService {
  const send = (command: string) => window.webContents.send(CHANNELS.command, command);
  let hasUnsavedWork = false;

  window.on('close', (event) => {
    if (!hasUnsavedWork || window.webContents.isCrashed()) return;
    event.preventDefault();
    send(CLOSE_COMMAND);
  });

  return {
    ...createDialogs(window, access, settings),

    async setMenus({ menus }) {
      installMenus(menus, send);
      return null;
    },

    async setDocument({ path, edited }) {
      hasUnsavedWork = edited;
      window.setRepresentedFilename(path ?? '');
      window.setDocumentEdited(edited);
      return null;
    },

    async closeWindow() {
      hasUnsavedWork = false;
      window.close();
      return null;
    },

    async editText({ action }) {
      window.webContents[action]();
      return null;
    },
  };
}
