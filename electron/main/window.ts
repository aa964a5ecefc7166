import { app, BrowserWindow, screen } from 'electron';
import { join } from 'pathe';
import { accessByChoice, grantChosen } from '../disk/access.ts';
import { createDiskService } from '../disk/disk-service.ts';
import type { UserSettings } from '../disk/user-settings.ts';
import { ICON, inBundle } from './bundle.ts';
import { createDialogs } from './dialogs.ts';
import type { Inbox } from './inbox.ts';
import { serveRequests } from './ipc.ts';
import { reviveOnCrash } from './revive.ts';
import { EDITOR_URL } from './security.ts';
import { adoptTheme } from './theme.ts';
import { LEAST_SIZE, placeWindow, trackPlace } from './window-place.ts';
import { createWindowService } from './window-service.ts';

/** A window stays hidden until its editor has its theme and menus, but no longer than this. */
const LONGEST_HIDDEN_MS = 3000;

/** The editor, in a window that has been allowed nothing yet but the files in `inbox`. */
export async function openWindow(settings: UserSettings, inbox: Inbox): Promise<BrowserWindow> {
  const { place, preferences } = await settings.read();
  const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    title: app.name,
    ...(process.platform === 'linux' && { icon: ICON }), // elsewhere it is the program's own
    ...placeWindow(place, workAreas),
    minWidth: LEAST_SIZE.width,
    minHeight: LEAST_SIZE.height,
    show: false,
    backgroundColor: adoptTheme(preferences),
    webPreferences: {
      preload: inBundle('electron/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  reviveOnCrash(window);
  const reveal = new Promise<void>((resolve) => {
    setTimeout(resolve, LONGEST_HIDDEN_MS);
    serveEditorOf(window, settings, inbox, resolve);
  });
  const boundsToRestore = trackPlace(window);
  window.on('close', () => {
    const place = { ...boundsToRestore(), isMaximized: window.isMaximized() };
    void settings.update(() => ({ place }));
  });
  await Promise.all([
    window.loadURL(EDITOR_URL).catch(() => {}), // it may be closed before it has loaded
    reveal.then(() => {
      if (window.isDestroyed()) return;
      if (place?.isMaximized) window.maximize();
      window.show();
    }),
  ]);
  return window;
}

function serveEditorOf(window: BrowserWindow, settings: UserSettings, inbox: Inbox, onMenus: () => void): void {
  const access = accessByChoice();
  const sample = { from: inBundle('sample'), to: join(app.getPath('documents'), 'Flipbake sample') };
  const disk = createDiskService({ access, settings, open: [], sample, runtime: inBundle('standalone') });
  const chosen = (paths: string[]) => {
    for (const path of paths) grantChosen(access, path);
    return paths;
  };
  const windowService = createWindowService(window, access, onMenus);
  /** A page that is loaded again, as after a crash, opens the project that the last one had. */
  let shown: string[] = [];
  serveRequests(window, access, {
    ...disk,
    ...createDialogs(window, access, settings),
    ...windowService,
    setDocument(input) {
      shown = input.path ? [input.path] : [];
      return windowService.setDocument(input);
    },
    startup: async (input) => ({ ...(await disk.startup(input)), open: [...chosen(inbox.take()), ...shown] }),
    nextHandedFiles: () => inbox.next().then(chosen),
    savePreferences(input) {
      window.setBackgroundColor(adoptTheme(input.preferences));
      return disk.savePreferences(input);
    },
  });
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}
