// The entry to `npm start`, `npm test` and the other tasks. Plain JavaScript with no dependencies, because on a
// fresh clone it runs before anything is installed: it installs, then hands over to build/scripts/<task>.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { installIfStale } from './install.js';
import { nodeRefusal } from './node-range.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task, ...taskArguments] = process.argv.slice(2);

const { engines } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const refusal = nodeRefusal(process.versions.node, engines.node);
if (refusal) {
  console.error(refusal);
  process.exit(1);
}

installIfStale(root);
process.chdir(root);
process.argv.splice(2, Infinity, ...taskArguments);
const { register } = await import('tsx/esm/api');
register();
await import(pathToFileURL(join(root, `build/scripts/${task}.ts`)).href);
