/** `npm run generate`: rewrites the committed files that come from code. Tests fail while one is out of date. */
import { writeFile } from 'node:fs/promises';
import { generatedFiles } from './generated-files.ts';

for (const { path, content } of generatedFiles()) {
  await writeFile(path, content);
  console.log(`Wrote ${path}`);
}
