import { buildAll } from './build-all.ts';
import { listSkippedHosts, runEndToEnd } from './end-to-end.ts';

await buildAll();
process.exitCode = runEndToEnd(process.argv.slice(2)) ? 0 : 1;
listSkippedHosts();
