// The entry to `npm start`, `npm test` and the other tasks. Plain JavaScript with no dependencies, because on a
// fresh clone it runs before anything is installed: it installs, then hands over to build/scripts/<task>.ts.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task, ...taskArguments] = process.argv.slice(2);

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Flipbake needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

// npm writes its record of node_modules last, so an older one means that the lock file has changed since.
const installed = join(root, 'node_modules/.package-lock.json');
const SLACK_MS = 2000;
if (
  !existsSync(installed) ||
  statSync(installed).mtimeMs + SLACK_MS < statSync(join(root, 'package-lock.json')).mtimeMs
) {
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
}

process.chdir(root);
process.argv.splice(2, Infinity, ...taskArguments);
const { register } = await import('tsx/esm/api');
register();
await import(pathToFileURL(join(root, `build/scripts/${task}.ts`)).href);
