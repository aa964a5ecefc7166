import { normalize } from 'node:path';
import { app, type BrowserWindow, Menu, shell } from 'electron';
import { CHANNELS, CLOSE_COMMAND } from '../../shared/host/bridge.ts';
import type { DESKTOP_REQUESTS, Service } from '../../shared/host/messages.ts';
import { type Access, requireAccess } from '../disk/services/access.ts';
import { CloseGuard } from './close-guard.ts';
import { menuTemplate } from './menu-template.ts';
import { windowTitle } from './platform.ts';

type WindowService = Pick<
  Service<typeof DESKTOP_REQUESTS>,
  'setMenus' | 'setDocument' | 'closeWindow' | 'showInFolder' | 'editText'
>;

/** The requests that concern the window itself. */
export function createWindowService(window: BrowserWindow, access: Access, onMenus: () => void): WindowService {
  const send = (command: string) => window.webContents.send(CHANNELS.command, command);
  const guard = new CloseGuard();
  let shownPath: string | null = null;

  const showTitle = (pageTitle: string) => window.setTitle(windowTitle(process.platform, pageTitle, shownPath));
  window.on('page-title-updated', (event, pageTitle) => {
    event.preventDefault();
    showTitle(pageTitle);
  });

  const onQuit = () => guard.quitBegan();
  app.on('before-quit', onQuit);
  window.on('closed', () => app.off('before-quit', onQuit));
  window.on('close', (event) => {
    if (window.webContents.isCrashed() || !guard.shouldStayOpen()) return;
    event.preventDefault();
    if (window.isMinimized()) window.restore();
    send(CLOSE_COMMAND);
  });

  return {
    async setMenus({ menus }) {
      Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(process.platform, menus, send)));
      onMenus();
      return null;
    },

    async setDocument({ path, edited, busy }) {
      guard.hasUnsavedWork = edited || busy;
      window.setDocumentEdited(edited);
      // The system will read this file, so it must be one that the editor may read.
      const allowed = path !== null && (await access.allows(path, 'read')) ? path : null;
      if (allowed === shownPath) return null;
      shownPath = allowed;
      window.setRepresentedFilename(allowed ?? '');
      if (allowed) app.addRecentDocument(normalize(allowed));
      showTitle(window.webContents.getTitle());
      return null;
    },

    async closeWindow() {
      if (guard.release() === 'quit') app.quit();
      else window.close();
      return null;
    },

    async showInFolder({ path }) {
      await requireAccess(access, path, 'art');
      shell.showItemInFolder(normalize(path));
      return null;
    },

    async editText({ action }) {
      window.webContents[action]();
      return null;
    },
  };
}
