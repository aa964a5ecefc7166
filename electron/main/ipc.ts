import type { BrowserWindow, IpcMainInvokeEvent } from 'electron';
import { normalize } from '../../shared/base/path.ts';
import { CHANNELS } from '../../shared/host/bridge.ts';
import { answer, DESKTOP_REQUESTS, droppedPathSchema, type Service } from '../../shared/host/messages.ts';
import { type Access, grantChosen } from '../disk/services/access.ts';
import { isEditorUrl } from './security.ts';

/** Answers requests from the editor's top frame, and refuses all others. */
export function serveRequests(window: BrowserWindow, access: Access, service: Service<typeof DESKTOP_REQUESTS>): void {
  const { ipc } = window.webContents;

  function checkSender({ senderFrame }: IpcMainInvokeEvent): void {
    const isEditor = senderFrame?.parent === null && isEditorUrl(senderFrame.url);
    if (!isEditor) throw new Error('Only the editor may send requests.');
  }

  ipc.handle(CHANNELS.request, (event, name: unknown, input: unknown) => {
    checkSender(event);
    return answer(DESKTOP_REQUESTS, service, String(name), input);
  });

  ipc.handle(CHANNELS.dropped, (event, dropped: unknown) => {
    checkSender(event);
    const path = normalize(droppedPathSchema.parse(dropped));
    grantChosen(access, path);
    return path;
  });
}
