/** `npm start`: the desktop app, or the browser host where that cannot run. Arguments are files to open. */
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { ROOT } from '../bundles.ts';
import { buildAll } from './build-all.ts';
import { findElectron, whyElectronQuit } from './electron.ts';
import { hasDisplay, ROOT_ONLY_FLAGS } from './machine.ts';
import { run } from './processes.ts';

/** An Electron that fails sooner than this never showed its window. */
const STARTUP_MS = 10_000;

const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '.', file));

/** Runs the app until it quits. If it cannot start, returns the reason. */
function runDesktopApp(): string | undefined {
  if (!hasDisplay()) return 'There is no display for Electron';
  const { path: electron, missing } = findElectron();
  if (!electron) return missing;
  const began = Date.now();
  const { status, signal } = spawnSync(electron, [...ROOT_ONLY_FLAGS, ROOT, ...files], { stdio: 'inherit' });
  const wasStopped = status === 0 || signal === 'SIGINT' || signal === 'SIGTERM';
  if (!wasStopped && Date.now() - began < STARTUP_MS) return whyElectronQuit(electron);
  process.exitCode = wasStopped ? 0 : 1;
  return undefined;
}

await buildAll();
const obstacle = runDesktopApp();
if (obstacle) {
  console.log(`${obstacle}\nThe editor is served to your browser instead.`);
  const command = [process.execPath, join(ROOT, 'dist/cli/flipbake.js'), 'edit', files[0] ?? ROOT];
  process.exitCode = run(hasDisplay() ? command : [...command, '--no-open']) ? 0 : 1;
}
