/** A game that imports a project through `flipbake/vite`, with its state laid open to the test. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { installInto } from '../../support/installed.ts';
import { importVite, peers } from './peers.ts';

/** Time stands still in it, so that a test can tell whether a player has kept its place. */
const gameScript = (project: string) => `
  import { drawPlayer } from 'flipbake/canvas';
  import { Crowd, Player } from 'flipbake/runtime';
  import loaded, { load } from './${project}';

  const { set, pages } = loaded;
  const player = new Player(set);
  const crowd = new Crowd(set);
  crowd.add();
  function pixel(x, y) {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    drawPlayer(context, player, pages, -x, -y);
    return [...context.getImageData(0, 0, 1, 1).data];
  }
  window.game = { loaded, load, player, crowd, pixel, newPlayer: () => new Player(set) };
`;

export function writeViteGame(folder: string, project: string): void {
  installInto(folder, peers());
  const files = {
    'package.json': '{ "type": "module" }',
    'vite.config.js': "import flipbake from 'flipbake/vite';\nexport default { plugins: [flipbake()] };",
    'index.html': '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./game.js"></script>',
    'game.js': gameScript(project),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

export async function startVite(root: string, base = '/') {
  const { createServer } = await importVite();
  const server = await createServer({ root, base, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

export const gameIsRunning = (page: Page) => page.waitForFunction(() => window.game);
