import { createDecipheriv } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { Server } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Presence } from '../../../electron/edit-server/presence.ts';
import { rejoiningFor } from '../../../electron/edit-server/rejoining.ts';
import { startEditServer } from '../../../electron/edit-server/server.ts';
import { tempFolder } from '../../support/folders.ts';

async function start(root = '/art', config = tempFolder()) {
  const listen = vi.spyOn(Server.prototype, 'listen');
  const rejoining = await rejoiningFor(root, config);
  const bundleFolder = tempFolder({ 'index.html': '', 'assets/worker.js': '' });
  const url = new URL(await startEditServer({ bundleFolder, service: {}, presence: new Presence(), rejoining }));
  const server = listen.mock.contexts.at(-1) as Server;
  onTestFinished(() => void server.close());
  const get = (path: string) => fetch(new URL(path, url), { headers: { connection: 'close' } });
  const bytesOf = async (path: string) => Buffer.from(await (await get(path)).arrayBuffer());
  return { url, server, get, bytesOf };
}

function unseal(sealed: Buffer, key: Buffer): string {
  const cipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(0, 12)).setAuthTag(sealed.subarray(-16));
  return String(Buffer.concat([cipher.update(sealed.subarray(12, -16)), cipher.final()]));
}

test('the server is bound to loopback alone', async () => {
  expect((await start()).server.address()).toMatchObject({ address: '127.0.0.1' });
});

test('a restarted server has the same port and a new token, which only its folder’s pages can learn', async () => {
  const config = tempFolder();
  const first = await start('/art', config);
  const key = await first.bytesOf('key');
  await once(first.server.close(), 'close');

  const { url, get, bytesOf } = await start('/art', config);
  expect([url.port, unseal(await bytesOf('/address'), key)]).toEqual([first.url.port, url.pathname]);
  const statusOf = async (route: string) => (await get(first.url.pathname + route)).status;
  expect(await Promise.all(['', 'key', 'assets/worker.js'].map(statusOf))).toEqual([403, 403, 200]);
  const ofOtherFolder = await (await start('/other', config)).bytesOf('/address');
  expect(() => unseal(ofOtherFolder, key)).toThrow('unable to authenticate');
});

test('a second server on a folder takes another port', async () => {
  const config = tempFolder();
  expect((await start('/art', config)).url.port).not.toBe((await start('/art', config)).url.port);
});

test.skipIf(process.platform === 'win32')('only its user can read a folder’s key', async () => {
  const config = tempFolder();
  await start('/art', config);
  expect(statSync(`${config}/servers/${readdirSync(`${config}/servers`)[0]}`).mode & 0o077).toBe(0);
});
