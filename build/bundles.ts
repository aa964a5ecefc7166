/** The Vite configuration of everything in `dist/`. All dependencies are bundled, so the package has none. */
import { builtinModules } from 'node:module';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import type { BuildEnvironmentOptions, InlineConfig, Plugin } from 'vite';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const at = (path: string) => `${ROOT}${path}`;

/** The engines of the oldest Electron that the tests run on. */
const OLDEST_CHROME = 'chrome114';
const OLDEST_NODE = 'node18';

const common: InlineConfig = {
  configFile: false,
  root: ROOT,
  logLevel: 'warn',
  publicDir: false,
  assetsInclude: ['**/*.wasm'], // the WebP decoder
};

function nodeBundle(
  entry: string,
  outFile: string,
  format: 'es' | 'cjs',
  build: BuildEnvironmentOptions,
  codeSplitting = false,
): InlineConfig {
  const [, outDir, fileName] = /^(.*)\/(.*)$/.exec(outFile) ?? [];
  return {
    ...common,
    ssr: { noExternal: true },
    build: {
      ssr: at(entry),
      outDir: at(outDir),
      emptyOutDir: false,
      license: { fileName: `${fileName}.licences.md` },
      rolldownOptions: {
        external: ['electron', ...builtinModules],
        output: { format, entryFileNames: fileName, chunkFileNames: '[name]-[hash].js', codeSplitting },
      },
      ...build,
    },
  };
}

function libraryBundle(entry: Record<string, string>, plugins: Plugin[] = [], outDir = 'dist/runtime'): InlineConfig {
  return {
    ...common,
    plugins,
    build: {
      target: 'es2022',
      outDir: at(outDir),
      emptyOutDir: false,
      minify: false,
      lib: { entry, formats: ['es'] },
      // Vite would turn each top-level `const` into a `var`, which makes `Player.update` a sixth slower.
      rolldownOptions: { external: ['pixi.js', 'phaser'], output: { topLevelVar: false } },
    },
  };
}

/**
 * The adapters are built separately, so that the runtime stays one file that exports only its public names. They import
 * those names from the built runtime, and bundle their own copies of its private helpers.
 */
const USE_BUILT_RUNTIME: Plugin = {
  name: 'use-built-runtime',
  enforce: 'pre',
  resolveId: (id) => (/^(\.\.\/)+index\.ts$/.test(id) ? { id: './runtime.js', external: true } : undefined),
};

export const BUNDLES = {
  runtime: libraryBundle({ runtime: at('shared/runtime/index.ts') }),
  adapters: libraryBundle(
    {
      canvas: at('shared/runtime/adapters/canvas/index.ts'),
      webgl: at('shared/runtime/adapters/webgl/index.ts'),
      'vite-client': at('shared/runtime/adapters/vite/client.ts'),
    },
    [USE_BUILT_RUNTIME],
  ),
  pixi: libraryBundle({ pixi: at('shared/runtime/adapters/pixi/index.ts') }, [USE_BUILT_RUNTIME]),
  phaser: libraryBundle({ phaser: at('shared/runtime/adapters/phaser/index.ts') }, [USE_BUILT_RUNTIME]),
  standalone: libraryBundle({ flipbake: at('shared/runtime/adapters/standalone/index.ts') }, [], 'dist/standalone'),
  // The large decoders are files of their own, so that the command starts without parsing them.
  cli: nodeBundle('electron/cli/main.ts', 'dist/cli/flipbake.js', 'es', { target: 'node20' }, true),
  vite: nodeBundle('electron/vite/plugin.ts', 'dist/vite/plugin.js', 'es', { target: 'node20' }),
  main: nodeBundle('electron/main/main.ts', 'dist/electron/main.cjs', 'cjs', { target: OLDEST_NODE }),
  preload: nodeBundle('electron/preload/preload.ts', 'dist/electron/preload.cjs', 'cjs', { target: OLDEST_CHROME }),
  editor: {
    ...common,
    root: at('renderer'),
    base: './',
    plugins: [react()],

    worker: { format: 'es' },
    build: {
      target: OLDEST_CHROME,
      outDir: at('dist/editor'),
      emptyOutDir: true,
      license: { fileName: 'licences.md' },
      assetsInlineLimit: 0, // the content security policy allows no data: addresses
      chunkSizeWarningLimit: 2000,
    },
  },
} satisfies Record<string, InlineConfig>;
