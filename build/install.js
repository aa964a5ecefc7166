// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Locked */

/** What `stateOf` gave after the last install. `npm ci` removes it with the rest of the folder. */
const STAMP = 'node_modules/.flipbake-install';

/**
 * @param {string} lockFile
 * @returns {Record<string, Locked>}
 */
const packagesIn = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {});

/**
 * Of the optional packages, only this system's native bindings count. npm leaves them out in silence on a Node that
 * they do not support.
 * @param {Locked} locked
 */
const isNeeded = ({ optional, os, cpu, libc }) =>
  !optional || (os?.includes(process.platform) && cpu?.includes(process.arch) && !libc?.includes('musl'));

/**
 * The locked packages that npm's own record of `node_modules` lacks.
 * @param {string} folder
 */
function missingFrom(folder) {
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(folder, 'package-lock.json')))
    .filter(([path, locked]) => path !== '' && isNeeded(locked) && installed[path]?.version !== locked.version)
    .map(([path, { version }]) => `${path}@${version}`);
}

/** @param {string} folder */
const stateOf = (folder) => [process.version, ...missingFrom(folder)].join('\n');

/**
 * Installs a folder's packages if they differ from its lock file, or were installed under another Node. What an install
 * leaves out is not asked for again until one of those changes. Exits if it fails.
 * @param {string} folder
 */
export function installIfStale(folder) {
  const stamp = join(folder, STAMP);
  if (existsSync(stamp) ? readFileSync(stamp, 'utf8') === stateOf(folder) : missingFrom(folder).length === 0) return;
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --include=optional --ignore-scripts --loglevel=error', {
    cwd: folder,
    stdio: 'inherit',
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, stateOf(folder));
}
