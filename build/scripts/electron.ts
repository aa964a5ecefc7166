/** Finds Electron's program, and explains why it cannot be had or cannot start. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Where the `electron` package in `folder` has its program. Importing the package would start a download. */
function programOf(folder: string): string {
  const record = join(folder, 'path.txt');
  const name = existsSync(record) ? readFileSync(record, 'utf8') : 'electron';
  return join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'), name);
}

/** The path of Electron, which is downloaded on first use. Otherwise `missing` has the cause and the way out. */
export function findElectron(folder = at('../../node_modules/electron')): { path?: string; missing?: string } {
  const path = programOf(folder);
  if (existsSync(path)) return { path };
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return { missing: `ELECTRON_OVERRIDE_DIST_PATH leads to no ${path}` };
  // In a process of its own, since its proxy settings would hold for every later request of this one.
  const script = ['--no-warnings', '--import', 'tsx', at('download-electron.ts'), folder];
  const { status, stderr } = spawnSync(process.execPath, script, {
    cwd: at('.'),
    encoding: 'utf8',
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  if (status === 0) return { path: programOf(folder) };
  const remedy = 'set HTTPS_PROXY, ELECTRON_MIRROR or ELECTRON_OVERRIDE_DIST_PATH';
  return { missing: `Electron could not be downloaded (${stderr.trim()}); ${remedy}` };
}

const SET_USER_ID = 0o4000;

/**
 * Why Electron quit at once. Where AppArmor denies it user namespaces, as from Ubuntu 24.04, its sandbox needs a helper
 * that runs as root, which no download can be.
 */
export function whyElectronQuit(
  electron: string,
  restriction = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns',
): string {
  const helper = join(dirname(electron), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  const isRestricted = existsSync(restriction) && readFileSync(restriction, 'utf8').trim() === '1';
  if (!isRestricted || !stats || (stats.uid === 0 && stats.mode & SET_USER_ID)) return 'Electron could not start here';
  const quoted = `'${helper.replaceAll("'", `'\\''`)}'`;
  return `AppArmor stops Electron's sandbox; to allow it, run: sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`;
}
