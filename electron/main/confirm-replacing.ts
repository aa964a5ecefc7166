import { type BrowserWindow, dialog } from 'electron';
import { plural, quoted } from '../../shared/base/wording.ts';
import type { FileInTheWay } from '../../shared/host/messages.ts';

/** A dialog of the system does not scroll. */
const MOST_LISTED = 20;

/** Asks in a dialog of the system, so that a page that has been taken over cannot answer for the user. */
export async function confirmReplacing(window: BrowserWindow, folder: string, files: FileInTheWay[]): Promise<boolean> {
  const lines = files.slice(0, MOST_LISTED).map(({ name }) => quoted(name));
  if (files.length > MOST_LISTED) lines.push(`and ${files.length - MOST_LISTED} more`);
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Replace ${plural(files.length, 'file')} in ${folder}?`,
    detail: `${lines.join('\n')}\n\nThis cannot be undone.`,
    buttons: ['Cancel', 'Replace'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
