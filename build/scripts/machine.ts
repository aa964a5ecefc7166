/** Finds what this machine can run: a display, a Chromium. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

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
