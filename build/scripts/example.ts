/** `npm run example`: bakes the sample, and serves the pages that play it. */
import { join } from 'node:path';
import { preview } from 'vite';
import { ROOT } from '../bundles.ts';
import { buildAll } from './build-all.ts';
import { run } from './processes.ts';

await buildAll();
if (!run([process.execPath, join(ROOT, 'dist/cli/flipbake.js'), 'bake', 'examples/knight/knight.flipbake']))
  process.exit(1);
const server = await preview({
  configFile: false,
  root: ROOT,
  appType: 'mpa',
  build: { outDir: '.' },
  logLevel: 'warn',
});
console.log(`The knight plays at ${server.resolvedUrls?.local[0]}examples/knight/`);
console.log(`An army of them is at ${server.resolvedUrls?.local[0]}examples/army/`);
for (const engine of ['canvas', 'pixi', 'phaser']) {
  console.log(`A game with flipbake/${engine} is at ${server.resolvedUrls?.local[0]}examples/${engine}/`);
}
