import { installIfStale } from '../install.js';
import { buildAll } from './build-all.ts';
import { listSkippedHosts, runEndToEnd } from './end-to-end.ts';

installIfStale('test/oldest-peers'); // two workers may need these at once
await buildAll();
process.exitCode = runEndToEnd(process.argv.slice(2)) ? 0 : 1;
listSkippedHosts();
