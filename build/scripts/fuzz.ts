/** `npm run fuzz`. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../bundles.ts';

await import(pathToFileURL(join(ROOT, 'test/fuzz/main.ts')).href);
