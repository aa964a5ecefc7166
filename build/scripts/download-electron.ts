/**
 * Downloads the program for the `electron` package in the given folder. Electron's own installer shows no progress for
 * 30 s, drops the cause of a failure, and ignores proxies unless told. So this fills its cache, and leaves it to unpack.
 * Progress goes to standard output, and the cause of a failure to standard error.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadArtifact, initializeProxy } from '@electron/get';

const SILENCE_MS = 30_000;

const folder = process.argv[2];
const readJson = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

/** A failed `fetch` says only that it failed. The reason is at the end of its chain of causes. */
function causeOf(error: NodeJS.ErrnoException): string {
  return error.cause instanceof Error ? causeOf(error.cause) : error.message || String(error.code);
}

async function download(): Promise<void> {
  const { version } = readJson('package.json');
  const stop = new AbortController();
  const silence = setTimeout(() => stop.abort(new Error(`no answer for ${SILENCE_MS / 1000} s`)), SILENCE_MS).unref();
  let tenths = 0;
  console.log(`Downloading Electron ${version}…`);
  initializeProxy();
  await downloadArtifact({
    version,
    artifactName: 'electron',
    cacheRoot: process.env.electron_config_cache,
    checksums: readJson('checksums.json'),
    downloadOptions: {
      quiet: true,
      signal: stop.signal,
      async getProgressCallback({ percent }: { percent: number }) {
        silence.refresh();
        if (Math.floor(10 * percent) <= tenths) return;
        tenths = Math.floor(10 * percent);
        console.log(`  ${10 * tenths}%`);
      },
    },
  });
}

try {
  await download();
  execFileSync(process.execPath, [join(folder, 'install.js')], {
    env: { ...process.env, ELECTRON_GET_USE_PROXY: '1' },
    stdio: 'pipe',
  });
} catch (error) {
  console.error(causeOf(error as Error));
  process.exitCode = 1;
}
