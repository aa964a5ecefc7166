import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from '@playwright/test';
import { NEWEST_PEERS, oldestPeers } from '../../support/peers.ts';

/** The folder of the PixiJS, Phaser and Vite that the running test is to use. */
export const peers = () => (test.info().project.name === 'oldest-peers' ? oldestPeers() : NEWEST_PEERS);

export const importVite = (): Promise<typeof import('vite')> =>
  import(pathToFileURL(join(peers(), 'node_modules/vite/dist/node/index.js')).href);
