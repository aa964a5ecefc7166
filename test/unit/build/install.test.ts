/** When the tasks install, and on which Node they refuse to. A script stands in for npm. */
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { nodeRefusal } from '../../../build/node-range.js';
import manifest from '../../../package.json' with { type: 'json' };
import { tempFolder } from '../../support/folders.ts';

const INSTALLER = new URL('../../../build/install.js', import.meta.url).href;
const lockOf = (packages) => JSON.stringify({ packages });
const TOOL = { 'node_modules/tool': { version: '1.0.0' } };
const BINDING = {
  'node_modules/binding': { version: '1.0.0', optional: true, os: [process.platform], cpu: [process.arch] },
};
const FOREIGN = { 'node_modules/foreign': { version: '1.0.0', optional: true, os: ['other'], cpu: [process.arch] } };

function checkout(locked, installed) {
  const folder = tempFolder({
    'package-lock.json': lockOf({ '': {}, ...locked }),
    'node_modules/.package-lock.json': lockOf(installed),
    'bin/npm': '#!/bin/sh\n',
    'bin/npm.cmd': '@exit 0',
  });
  chmodSync(join(folder, 'bin/npm'), 0o755);
  return folder;
}

function installs(folder: string, node = 'v22.12.0'): boolean {
  const script = `
    Object.defineProperty(process, 'version', { value: '${node}' });
    import('${INSTALLER}').then(({ installIfStale }) => installIfStale('.'));`;
  const env = { ...process.env, PATH: `${join(folder, 'bin')}${delimiter}${process.env.PATH}` };
  const { status, stdout } = spawnSync(process.execPath, ['-e', script], { cwd: folder, env, encoding: 'utf8' });
  expect(status).toBe(0);
  return stdout.includes('Installing');
}

test('the content of the lock file decides, and not its time', () => {
  const folder = checkout({ ...TOOL, ...BINDING, ...FOREIGN }, { ...TOOL, ...BINDING });
  const lock = join(folder, 'package-lock.json');
  utimesSync(join(folder, 'node_modules/.package-lock.json'), 1000, 1000);
  expect(installs(folder)).toBe(false);
  writeFileSync(lock, readFileSync(lock, 'utf8').replace('1.0.0', '1.0.1'));
  utimesSync(lock, 0, 0);
  expect(installs(folder)).toBe(true);
});

test('a binding that npm left out is asked for once under each Node', () => {
  const folder = checkout({ ...TOOL, ...BINDING }, TOOL);
  expect(['v22.12.0', 'v22.12.0', 'v24.1.0'].map((node) => installs(folder, node))).toEqual([true, false, true]);
});

test('a Node that the build tools do not run on is refused, with those that they do', () => {
  const refusal = (version) => nodeRefusal(version, manifest.engines.node);
  expect(['20.19.0', '20.20.2', '22.12.0', '24.0.0', '26.1.0'].filter(refusal)).toEqual([]);
  expect(['18.20.0', '20.18.3', '21.7.0', '22.0.0', '23.11.0'].filter((it) => !refusal(it))).toEqual([]);
  expect(refusal('22.11.0')).toBe('Flipbake needs Node 20.19+, 22.12+ or 24+, and this is 22.11.0.');
});
