import { app, BrowserWindow, screen } from 'electron';
import { join } from '../../shared/base/path.ts';
import { accessByChoice, grantChosen } from '../disk/services/access.ts';
import { createDiskService } from '../disk/services/disk-service.ts';
import type { UserSettings } from '../disk/user-settings.ts';
import { ICON, inBundle } from './bundle.ts';
import { confirmReading } from './confirm-reading.ts';
import { confirmReplacing } from './confirm-replacing.ts';
import { reloadOnCrash } from './crash-recovery.ts';
import { createDialogs } from './dialogs.ts';
import { documentsFolder } from './documents.ts';
import type { FileQueue } from './file-queue.ts';
import { serveRequests } from './ipc.ts';
import { EDITOR_URL } from './security.ts';
import { applyTheme } from './theme.ts';
import { MIN_SIZE, placeWindow, trackBounds } from './window-bounds.ts';
import { createWindowService } from './window-service.ts';

/** A window stays hidden until its editor has its theme and menus, but no longer than this. */
const MAX_HIDDEN_MS = 3000;

/** Opens the editor in a new window, which at first may read only the files in `fileQueue`. */
export async function openWindow(settings: UserSettings, fileQueue: FileQueue): Promise<BrowserWindow> {
  const { place, preferences } = await settings.read();
  const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    title: app.name,
    // Other systems take the icon from the executable.
    ...(process.platform === 'linux' && { icon: ICON }),
    ...placeWindow(place, workAreas),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    show: false,
    backgroundColor: applyTheme(preferences),
    webPreferences: {
      preload: inBundle('electron/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  reloadOnCrash(window);
  const reveal = new Promise<void>((resolve) => {
    setTimeout(resolve, MAX_HIDDEN_MS);
    serveEditorOf(window, settings, fileQueue, resolve);
  });
  const boundsToRestore = trackBounds(window);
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

function serveEditorOf(window: BrowserWindow, settings: UserSettings, fileQueue: FileQueue, onMenus: () => void): void {
  const access = accessByChoice();
  const sample = { from: inBundle('sample'), to: join(documentsFolder(app), 'Flipbake sample') };
  const disk = createDiskService({
    access,
    settings,
    open: [],
    sample,
    runtime: inBundle('standalone'),
    ports: inBundle('ports'),
    confirmReading: (project, folders) => confirmReading(window, project, folders),
    confirmReplacing: (folder, files) => confirmReplacing(window, folder, files),
  });
  const chosen = (paths: string[]) => {
    for (const path of paths) grantChosen(access, path);
    return paths;
  };
  const windowService = createWindowService(window, access, onMenus);
  /** The open project, which the page opens again if it is reloaded after a crash. */
  let shown: string[] = [];
  serveRequests(window, access, {
    ...disk,
    ...createDialogs(window, access, settings),
    ...windowService,
    setDocument(input) {
      shown = input.path ? [input.path] : [];
      return windowService.setDocument(input);
    },
    startup: async (input) => ({ ...(await disk.startup(input)), open: [...chosen(fileQueue.take()), ...shown] }),
    nextHandedFiles: () => fileQueue.next().then(chosen),
    savePreferences(input) {
      window.setBackgroundColor(applyTheme(input.preferences));
      return disk.savePreferences(input);
    },
  });
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}
