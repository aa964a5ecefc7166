/** The folders whose `node_modules` hold PixiJS, Phaser and Vite, at each end of the peer ranges. */
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installIfStale } from '../../build/install.js';

export const NEWEST_PEERS = fileURLToPath(new URL('../..', import.meta.url));

/** Installs them when they are first needed. */
export function oldestPeers(): string {
  const folder = join(NEWEST_PEERS, 'test/oldest-peers');
  installIfStale(folder);
  return folder;
}
