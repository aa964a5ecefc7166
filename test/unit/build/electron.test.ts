/** Electron's first download, from a mirror on this machine, and the explanation of a start that fails. */
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { whyElectronQuit } from '../../../build/scripts/electron.ts';
import { tempFolder } from '../../support/folders.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const EMPTY_ZIP = Buffer.concat([Buffer.from('PK\x05\x06'), Buffer.alloc(18)]);
const ZIP_NAME = `electron-v40.0.0-${process.platform}-${process.arch}.zip`;

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

/** Finds Electron for a copy of its package that has no program yet. Gives what was printed, and the result. */
async function firstUse(settings: Record<string, string>) {
  const folder = tempFolder({
    'package.json': '{ "version": "40.0.0" }',
    'checksums.json': JSON.stringify({ [ZIP_NAME]: createHash('sha256').update(EMPTY_ZIP).digest('hex') }),
    'install.js': readFileSync(join(ROOT, 'node_modules/electron/install.js')),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const inherited = Object.entries(process.env).filter(([name]) => !/electron|proxy/i.test(name));
  const env = { ...Object.fromEntries(inherited), electron_config_cache: join(folder, 'cache'), ...settings };
  const script = `
    import { findElectron } from './build/scripts/electron.ts';
    console.log(JSON.stringify(findElectron(process.argv[1])));`;
  const flags = ['--import', 'tsx', '--input-type=module', '-e', script, folder];
  const { stdout } = await promisify(execFile)(process.execPath, flags, { cwd: ROOT, env });
  const printed = stdout.trim().split('\n');
  return { folder, found: JSON.parse(printed.pop()), printed };
}

test('the first download shows its progress, and goes through the proxy', async () => {
  const mirror = createServer((_, response) => response.end(EMPTY_ZIP));
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    mirror.emit('connection', socket);
  });
  const address = await listen(mirror);
  const { folder, found, printed } = await firstUse({
    ELECTRON_MIRROR: `http://${address}/`,
    HTTP_PROXY: `http://${await listen(proxy)}`,
  });
  expect(printed).toEqual(['Downloading Electron 40.0.0…', '  100%']);
  expect(found.path).toContain(join(folder, 'dist'));
  expect(tunnels).toEqual([address]);
});

test('a failed download names its cause and the way out', async () => {
  const mirror = createServer(({ socket }) => socket.end());
  const { found } = await firstUse({ ELECTRON_MIRROR: `http://${await listen(mirror)}/` });
  expect(found).toEqual({
    missing:
      'Electron could not be downloaded (other side closed); set HTTPS_PROXY, ELECTRON_MIRROR or ELECTRON_OVERRIDE_DIST_PATH',
  });
});

test('AppArmor is named, with the remedy, only where it restricts the sandbox', () => {
  const folder = tempFolder({ 'my app/chrome-sandbox': '', on: '1\n', off: '0\n' });
  const why = (setting) => whyElectronQuit(join(folder, 'my app/electron'), join(folder, setting));
  const helper = join(folder, 'my app/chrome-sandbox');
  expect(['on', 'off', 'absent'].map(why)).toEqual([
    `AppArmor stops Electron's sandbox; to allow it, run: sudo chown root '${helper}' && sudo chmod 4755 '${helper}'`,
    'Electron could not start here',
    'Electron could not start here',
  ]);
});
