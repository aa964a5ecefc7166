/** `npm run screenshots`: retakes the pictures in docs/images/ from the running editor. */
import { buildAll } from './build-all.ts';
import { runEndToEnd } from './end-to-end.ts';

await buildAll();
process.exitCode = runEndToEnd(['--config', 'test/screenshots']) ? 0 : 1;
