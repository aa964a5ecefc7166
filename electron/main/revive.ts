import { app, type BrowserWindow, dialog } from 'electron';

/** A page that dies again this soon would only go round in circles. */
const SOON_MS = 10_000;

/** Loads the editor again when its page crashes or hangs. The new page offers back the unsaved work. */
export function reviveOnCrash(window: BrowserWindow): void {
  const { webContents } = window;
  let revivedAt = -Infinity;
  let waiting: AbortController | undefined;

  webContents.on('render-process-gone', async (_event, { reason }) => {
    waiting?.abort();
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    if (Date.now() - revivedAt < SOON_MS) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        message: 'Flipbake keeps stopping',
        detail: 'Your unsaved work is kept, and will be offered back the next time that Flipbake starts.',
        buttons: ['Try again', 'Quit'],
        cancelId: 1,
      });
      if (response === 1) {
        window.destroy();
        return app.quit(); // on macOS it would outlive the window
      }
    }
    revivedAt = Date.now();
    // Loading from inside this event can crash the main process.
    setImmediate(() => window.isDestroyed() || webContents.reload());
  });

  window.on('responsive', () => waiting?.abort());
  window.on('unresponsive', async () => {
    if (waiting) return;
    waiting = new AbortController();
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: 'Flipbake is not responding',
      detail: 'If you restart it, your unsaved work is offered back, up to a moment before it stopped.',
      buttons: ['Wait', 'Restart'],
      cancelId: 0,
      signal: waiting.signal,
    });
    waiting = undefined;
    if (response === 1) webContents.forcefullyCrashRenderer();
  });
}
