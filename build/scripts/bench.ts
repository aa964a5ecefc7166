/** `npm run bench`. The peers are large and nothing else needs them, so they are installed only here. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../bundles.ts';
import { installIfStale } from '../install.js';

const folder = join(ROOT, 'test/bench');
installIfStale(folder);
await import(pathToFileURL(join(folder, 'main.ts')).href);
