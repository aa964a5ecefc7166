/** Plays baked files as a game would: from a web server, through the built `flipbake/runtime` and `flipbake/canvas`. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Rect } from '../../../shared/base/geometry.ts';
import { ROOT } from './hosts.ts';

const TYPES = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.html': 'text/html',
  '.png': 'image/png',
};

/** Serves `folder`, with the package's build at /dist, the engines of `peers` at /node_modules and a blank page at /. */
export async function serveGame(folder: string, peers = ROOT) {
  const server = createServer(async ({ url }, response) => {
    const path = decodeURIComponent(url.split('?')[0]);
    const from = { dist: ROOT, node_modules: peers }[path.split('/')[1]] ?? folder;
    const body = await readFile(join(from, path)).catch(() => undefined);
    if (path === '/') response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html>');
    else
      response
        .writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' })
        .end(body);
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The RGBA of `area`, from the pivot, once an animation has been played or rewound to `ms` in 7 ms steps. */
export async function gamePixels(game: Page, blob: string, animation: string, ms: number, area: Rect) {
  const base64 = await game.evaluate(
    async ({ blob, animation, ms, area }) => {
      const [{ Player }, { fetchSet, drawPlayer }] = await Promise.all(
        ['runtime', 'canvas'].map((name) => new Function('url', 'return import(url)')(`/dist/runtime/${name}.js`)),
      );
      const { set, pages } = await fetchSet(blob);
      const player = new Player(set);
      player.play(animation);
      player.direction = ms < 0 ? 'backward' : 'forward';
      for (let left = Math.abs(ms); left > 0; left -= 7) player.update(Math.min(7, left));
      const context = new OffscreenCanvas(area.width, area.height).getContext('2d');
      drawPlayer(context, player, pages, -area.x, -area.y);
      const { data } = context.getImageData(0, 0, area.width, area.height);
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
    },
    { blob, animation, ms, area },
  );
  return Buffer.from(base64, 'base64');
}
