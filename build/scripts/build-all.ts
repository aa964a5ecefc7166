import { chmod, cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { BUNDLES, ROOT } from '../bundles.ts';
import { buildPorts } from './build-ports.ts';
import { buildTypes } from './build-types.ts';
import { joinTypes } from './join-types.ts';

const SAMPLE_FILES = [
  'knight.flipbake',
  'knight.png',
  'knight-gold.png',
  'wings-angel.png',
  'helm-crown.png',
  'helm-horns.png',
  'spark.png',
  'swish.wav',
];

/** Makes `dist/` anew. */
export async function buildAll(): Promise<void> {
  const dist = join(ROOT, 'dist');
  await rm(dist, { recursive: true, force: true });
  for (const bundle of Object.values(BUNDLES)) await build(bundle);
  await chmod(join(dist, 'cli/flipbake.js'), 0o755);
  // Vite lists no licences for a worker. The command bundles every library that only the editor's worker has.
  await cp(join(dist, 'cli/flipbake.js.licences.md'), join(dist, 'editor/worker-licences.md'));
  await cp(join(ROOT, 'build/icons/256x256.png'), join(dist, 'electron/icon.png'));
  for (const file of SAMPLE_FILES) await cp(join(ROOT, 'examples/knight', file), join(dist, 'sample', file));
  await buildPorts(join(dist, 'ports'));
  buildTypes();
  await writeFile(
    join(dist, 'standalone/flipbake.d.ts'),
    joinTypes(join(dist, 'types/adapters/standalone/index.d.ts')),
  );
}
