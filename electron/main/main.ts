import { app, dialog, Menu } from 'electron';
import { z } from 'zod';
import { messageOf } from '../../shared/base/errors.ts';
import { normalize } from '../../shared/base/path.ts';
import { configFolder, UserSettings } from '../disk/user-settings.ts';
import { ICON, inBundle } from './bundle.ts';
import { pickWithoutWindow } from './dialogs.ts';
import { FileQueue } from './file-queue.ts';
import { windowlessMenuTemplate } from './menu-template.ts';
import { fileArguments, outlivesItsWindow } from './platform.ts';
import { lockDown, registerEditorScheme, serveEditor } from './security.ts';
import { bringToFront, openWindow } from './window.ts';

/** What a second launch sends to the first. Its own arguments would arrive reordered, among Chromium's switches. */
const handoverSchema = z.object({ files: z.array(z.string()) }).catch({ files: [] });

/** An app with no window would hold the single-instance lock, and so swallow every later launch. */
function failToStart(error: unknown): never {
  dialog.showErrorBox('Flipbake cannot open its window', messageOf(error));
  app.exit(1);
  throw error;
}

function run(files: string[]): void {
  const settings = new UserSettings(configFolder());
  const fileQueue = new FileQueue();
  const ready = app.whenReady().then(() => {
    lockDown();
    serveEditor(inBundle('editor'));
    app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion(), iconPath: ICON });
    showWindowlessMenu();
  });
  let window: ReturnType<typeof openWindow> | undefined;

  /** May be called before the app is ready, as macOS does when a file starts it. */
  function show(paths: string[] = []): void {
    fileQueue.add(paths);
    if (window) void window.then(bringToFront);
    else window = ready.then(() => openWindow(settings, fileQueue)).catch(failToStart);
  }

  function showWindowlessMenu(): void {
    const open = () => pickWithoutWindow(settings).then((paths) => paths.length > 0 && show(paths));
    const template = outlivesItsWindow(process.platform) && windowlessMenuTemplate(() => show(), open);
    Menu.setApplicationMenu(template ? Menu.buildFromTemplate(template) : null);
  }

  app.on('second-instance', (_event, _argv, _cwd, handover) => show(handoverSchema.parse(handover).files));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    show([normalize(path)]);
  });
  app.on('activate', () => show());
  app.on('window-all-closed', () => {
    if (!outlivesItsWindow(process.platform)) return app.quit();
    window = undefined;
    fileQueue.take();
    showWindowlessMenu();
  });
  // Reading the settings waits for the last write, which saves the window's bounds.
  app.once('will-quit', (event) => {
    event.preventDefault();
    void settings.read().then(() => app.quit());
  });
  show(files);
}

// The single-instance lock is kept in this folder, so apps with different settings folders can run side by side.
app.setPath('userData', configFolder());
registerEditorScheme();

const files = fileArguments(process.platform, {
  argv: process.argv,
  cwd: process.cwd(),
  isFromSource: process.defaultApp === true,
});
if (app.requestSingleInstanceLock({ files })) run(files);
else app.quit();
