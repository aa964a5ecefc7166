/** The part of `npm run generate` that rewrites the conformance files. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { conformanceFiles, FOLDER } from './files.ts';

const files = await conformanceFiles();
for (const folder of ['blobs', 'cases']) rmSync(join(FOLDER, folder), { recursive: true, force: true });
for (const [path, content] of files) {
  mkdirSync(dirname(join(FOLDER, path)), { recursive: true });
  writeFileSync(join(FOLDER, path), content);
}
console.log(`Wrote ${files.size} files in ${FOLDER}`);
