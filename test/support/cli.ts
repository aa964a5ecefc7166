/** Runs the built command, as a user would. `npm test` builds it first. */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { contentsOf, tempFolder } from './folders.ts';
import { fiveSprites, toPng } from './images.ts';
import { heroText } from './projects.ts';

export { heroText };

export const CLI = fileURLToPath(new URL('../../dist/cli/flipbake.js', import.meta.url));

/** In the output, `folder` reads as a dot. */
export function flipbake(folder: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd: folder,
    encoding: 'utf8',
    timeout: 100_000,
  });
  return { status, stdout: stdout.replaceAll(folder, '.'), stderr: stderr.replaceAll(folder, '.') };
}

/** The command fails with status 1 and this one line, and changes nothing. */
export function expectRefusal(folder: string, args: string[], message: string): void {
  const before = contentsOf(folder);
  expect(flipbake(folder, ...args)).toEqual({ status: 1, stdout: '', stderr: `${message}\n` });
  expect(contentsOf(folder)).toEqual(before);
}

/** A folder with hero.png, hero.flipbake and `files`. */
export function heroFolder(files: Record<string, Uint8Array | string> = {}): string {
  return tempFolder({ 'hero.png': toPng(fiveSprites()), 'hero.flipbake': heroText(), ...files });
}
