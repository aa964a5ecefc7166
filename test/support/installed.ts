import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Quickly gives `folder` what installing the built package and its peers would. `test/cli/install.test.ts` does it for real. */
export function installInto(folder: string, peers = ROOT): void {
  const modules = join(folder, 'node_modules');
  mkdirSync(modules, { recursive: true });
  for (const part of ['package.json', 'dist/runtime', 'dist/types', 'dist/vite']) {
    cpSync(join(ROOT, part), join(modules, 'flipbake', part), { recursive: true });
  }
  for (const peer of ['vite', 'pixi.js', 'phaser'])
    symlinkSync(join(peers, 'node_modules', peer), join(modules, peer), 'junction');
}
