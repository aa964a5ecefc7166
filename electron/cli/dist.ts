import { fileURLToPath } from 'node:url';
import { join } from '../../shared/base/path.ts';

/** A path in `dist/`. This file runs bundled, in `dist/cli/`. */
export const inDist = (path: string) => join(fileURLToPath(import.meta.url), '../..', path);
