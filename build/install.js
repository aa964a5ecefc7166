// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

const CLOCK_TOLERANCE_MS = 2000;

/**
 * Installs a folder's packages if they are missing or older than its lock file. Exits if that fails.
 * @param {string} folder
 */
export function installIfStale(folder) {
  // npm writes its record of node_modules last, so an older one means that the lock file has changed since.
  const record = join(folder, 'node_modules/.package-lock.json');
  const lockChanged = statSync(join(folder, 'package-lock.json')).mtimeMs;
  if (existsSync(record) && statSync(record).mtimeMs + CLOCK_TOLERANCE_MS >= lockChanged) return;
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    cwd: folder,
    stdio: 'inherit',
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
}
