import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generatedFiles } from '../../../build/scripts/generated-files.ts';
import { basename } from '../../../shared/base/path.ts';

for (const { path, content } of generatedFiles()) {
  test(`${basename(path)} is up to date`, () => {
    expect(readFileSync(path).equals(Buffer.from(content)), 'run "npm run generate"').toBe(true);
  });
}
