/** Finds what this machine can run: a display, Electron, a Chromium. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Electron downloads itself on first use, about 100 MB. */
const DOWNLOAD_TIMEOUT_MS = 180_000;

/** Chromium refuses to start as root with its sandbox on. */
export const ROOT_ONLY_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/**
 * The path of Electron. It is looked up in a child process, so that a failed download cannot hang or print in this one.
 */
export function findElectron(): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const path = stdout?.trim().split('\n').at(-1);
  return status === 0 && path && existsSync(path) ? path : undefined;
}

export function findChromium(): string | undefined {
  const { FLIPBAKE_CHROMIUM, PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  return [
    FLIPBAKE_CHROMIUM,
    ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'].map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
  ].find((path) => path && existsSync(path));
}
