/** `npm run generate`: rewrites the committed files that come from code. Tests fail while one is out of date. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../bundles.ts';
import { generatedFiles } from './generated-files.ts';

for (const { path, content } of generatedFiles()) {
  await writeFile(path, content);
  console.log(`Wrote ${path}`);
}
await import(pathToFileURL(join(ROOT, 'test/conformance/generate.ts')).href);
