/** Runs a sample where nothing before it has warmed the compiler or filled the heap. */
import { execFile } from 'node:child_process';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { PEERS } from './peer-packages.ts';

/** Inside `node_modules`, where a bundle finds the peers and git does not look. */
export const SCRATCH = fileURLToPath(new URL('../node_modules/.scratch', import.meta.url));

const CALL_DEFAULT_EXPORT = `
  const { default: sample } = await import(process.argv[1]);
  process.stdout.write('\\n' + JSON.stringify(await sample(JSON.parse(process.argv[2]))), () => process.exit());`;

/**
 * Bundles a module as the command line is bundled. The function returned calls its default export in a new Node
 * process, where `gc()` is available; the argument and the result travel as JSON.
 */
export async function inFreshProcess<Input, Output>(module: URL): Promise<(input: Input) => Promise<Output>> {
  const fileName = `${basename(module.pathname, '.ts')}.node.mjs`;
  await build({
    configFile: false,
    logLevel: 'error',
    assetsInclude: ['**/*.wasm'],
    ssr: { noExternal: true, external: Object.keys(PEERS) },
    build: {
      ssr: fileURLToPath(module),
      target: 'node20',
      outDir: SCRATCH,
      emptyOutDir: false,
      // A dynamic import stays one, so that an engine loads only once it has been given a pretended screen.
      rolldownOptions: { output: { entryFileNames: fileName, chunkFileNames: '[name]-[hash].mjs' } },
    },
  });
  const bundle = pathToFileURL(join(SCRATCH, fileName)).href;
  return async (input) => {
    const flags = ['--expose-gc', '--input-type=module', '--eval', CALL_DEFAULT_EXPORT];
    const { stdout } = await promisify(execFile)(process.execPath, [...flags, bundle, JSON.stringify(input)]);
    return JSON.parse(stdout.slice(stdout.lastIndexOf('\n')));
  };
}
