import { homedir } from 'node:os';
import type { App } from 'electron';
import { absolutePath } from '../disk/files.ts';

/** The user's documents, or else their home. Electron throws when the folder is missing, as one on OneDrive can be. */
export function documentsFolder(app: Pick<App, 'getPath'>): string {
  try {
    return absolutePath(process.env.FLIPBAKE_DOCUMENTS || app.getPath('documents'));
  } catch {
    return absolutePath(homedir());
  }
}
