/** `npm run slicing`. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../bundles.ts';

await import(pathToFileURL(join(ROOT, 'test/slicing/main.ts')).href);
