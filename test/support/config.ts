import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The settings folder of any test that names no other, so that none touches the real user's. */
export const THROWAWAY_CONFIG = join(tmpdir(), `flipbake-test-config-${process.pid}`);

process.once('exit', () => rmSync(THROWAWAY_CONFIG, { recursive: true, force: true }));
