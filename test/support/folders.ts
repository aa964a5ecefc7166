import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { onTestFinished } from 'vitest';
import { dirname, join } from '../../shared/base/path.ts';

/** A folder with these files, which lasts until the test ends. */
export function tempFolder(files: Record<string, Uint8Array | string> = {}): string {
  const folder = join(realpathSync(mkdtempSync(join(tmpdir(), 'flipbake-test-'))));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Everything under a folder, with a hash for each file: equal before and after if nothing changed. */
export function contentsOf(folder: string): Record<string, unknown> {
  return Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return [entry.name, contentsOf(path)];
      return [entry.name, entry.isFile() ? createHash('sha1').update(readFileSync(path)).digest('hex') : 'link'];
    }),
  );
}
