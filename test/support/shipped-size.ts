import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** The gzipped bytes of `loadSet` and `Player`, as a game's bundler would leave them. */
export async function shippedSize(): Promise<number> {
  const input = fileURLToPath(new URL('player-only.ts', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, target: 'es2022', rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  });
  return gzipSync(output[0].code, { level: 9 }).length;
}
