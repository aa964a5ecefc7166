import { type BrowserWindow, dialog } from 'electron';
import { allowingQuestion } from '../../shared/host/allowing.ts';

/** Asks in a dialog of the system, so that a page that has been taken over cannot answer for the user. */
export async function confirmReading(window: BrowserWindow, project: string, folders: string[]): Promise<boolean> {
  const question = allowingQuestion(project, folders);
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: question.title,
    detail: `${question.folders.join('\n')}\n\n${question.message}`,
    buttons: ['Not now', 'Allow'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}
