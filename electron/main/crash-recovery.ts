import { app, type BrowserWindow, dialog } from 'electron';

/** If the page crashes again this soon after a reload, the artist is asked before it is reloaded once more. */
const CRASH_LOOP_MS = 10_000;

/** Loads the editor again when its page crashes or hangs. The new page offers back the unsaved work. */
export function reloadOnCrash(window: BrowserWindow): void {
  const { webContents } = window;
  let reloadedAt = -Infinity;
  let waiting: AbortController | undefined;

  webContents.on('render-process-gone', async (_event, { reason }) => {
    waiting?.abort();
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    if (Date.now() - reloadedAt < CRASH_LOOP_MS) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        message: 'Flipbake keeps stopping',
        detail: 'Your unsaved work is kept, and will be offered back the next time that Flipbake starts.',
        buttons: ['Try again', 'Quit'],
        cancelId: 1,
      });
      if (response === 1) {
        window.destroy();
        // On macOS the app would keep running without its window.
        return app.quit();
      }
    }
    reloadedAt = Date.now();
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
