// The entry to `npm start`, `npm test` and the other tasks. Plain JavaScript with no dependencies, because on a
// fresh clone it runs before anything is installed: it installs, then hands over to build/scripts/<task>.ts.
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { installIfStale } from './install.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task, ...taskArguments] = process.argv.slice(2);

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Flipbake needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

installIfStale(root);
process.chdir(root);
process.argv.splice(2, Infinity, ...taskArguments);
const { register } = await import('tsx/esm/api');
register();
await import(pathToFileURL(join(root, `build/scripts/${task}.ts`)).href);
