import { app } from 'electron';
import { join, resolve } from 'pathe';
import { accessByChoice } from '../disk/access.ts';
import { createDiskService } from '../disk/disk-service.ts';
import { configFolder, UserSettings } from '../disk/user-settings.ts';
import { serveRequests } from './ipc.ts';
import { EDITOR_URL, lockDown, registerEditorScheme, serveEditor } from './security.ts';
import { createWindow, createWindowService } from './window.ts';

/** This file runs bundled, as `dist/electron/main.cjs`. */
const DIST = join(__dirname, '..');

/** The files named on the command line. Run from source, the first plain argument is the app itself. */
function fileArguments(): string[] {
  const plain = process.argv.slice(1).filter((argument, at, all) => !argument.startsWith('-') && all[at - 1] !== '-r');
  return plain.slice(process.defaultApp ? 1 : 0).map((file) => resolve(file));
}

app.setPath('userData', configFolder());
if (process.env.FLIPBAKE_DOCUMENTS) app.setPath('documents', process.env.FLIPBAKE_DOCUMENTS);
registerEditorScheme();

app.whenReady().then(() => {
  lockDown();
  serveEditor(join(DIST, 'editor'));

  const access = accessByChoice();
  const settings = new UserSettings(configFolder());
  const sample = { from: join(DIST, 'sample'), to: join(app.getPath('documents'), 'Flipbake sample') };
  const window = createWindow(join(DIST, 'electron/preload.cjs'));
  serveRequests(window, access, {
    ...createDiskService({ access, settings, open: fileArguments(), sample, runtime: join(DIST, 'standalone') }),
    ...createWindowService(window, access, settings),
  });
  return window.loadURL(EDITOR_URL);
});

app.on('window-all-closed', () => app.quit());
