import { type BrowserWindow, type IpcMainInvokeEvent, ipcMain } from 'electron';
import { resolve } from 'pathe';
import { CHANNELS } from '../../shared/host/bridge.ts';
import { answer, DESKTOP_REQUESTS, droppedPathSchema, type Service } from '../../shared/host/messages.ts';
import type { Access } from '../disk/access.ts';
import { grantChosen } from '../disk/disk-service.ts';
import { isEditorUrl } from './security.ts';

/** Answers the editor's top frame, and nobody else. */
export function serveRequests(window: BrowserWindow, access: Access, service: Service<typeof DESKTOP_REQUESTS>): void {
  function checkSender({ sender, senderFrame }: IpcMainInvokeEvent): void {
    const isEditor = sender === window.webContents && senderFrame?.parent === null && isEditorUrl(senderFrame.url);
    if (!isEditor) throw new Error('Only the editor may send requests.');
  }

  ipcMain.handle(CHANNELS.request, (event, name: unknown, input: unknown) => {
    checkSender(event);
    return answer(DESKTOP_REQUESTS, service, String(name), input);
  });

  ipcMain.handle(CHANNELS.dropped, (event, dropped: unknown) => {
    checkSender(event);
    const path = resolve(droppedPathSchema.parse(dropped));
    grantChosen(access, path);
    return path;
  });
}
