import { Server } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { UserSettings } from '../../../electron/disk/user-settings.ts';
import { createFolderService } from '../../../electron/edit-server/folder-service.ts';
import { startEditServer } from '../../../electron/edit-server/server.ts';
import { tempFolder } from '../../support/folders.ts';

test('the server is bound to loopback alone', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen');
  const folder = tempFolder();
  const options = { settings: new UserSettings(folder), open: [], sample: { from: folder, to: folder } };
  const { close } = await startEditServer(folder, createFolderService(folder, options));
  onTestFinished(close);
  expect((listen.mock.contexts[0] as Server).address()).toMatchObject({ address: '127.0.0.1' });
});
