/** A game that is served a page which is not the file that was baked with its blob. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { readChunks, writeChunks } from '../../shared/image/png/chunks.ts';
import { flipbake } from './support/command.ts';
import { openRigs } from './support/engines.ts';
import { expect, test } from './support/game-fixture.ts';
import { ROOT } from './support/hosts.ts';

/** As `oxipng --strip` leaves a page: the same visible pixels, and no text chunks. */
function stripped(page: Buffer, change = (_: Buffer) => {}): Buffer {
  const png = PNG.sync.read(page);
  for (let at = 0; at < png.data.length; at += 4) if (png.data[at + 3] === 0) png.data.fill(0, at, at + 4);
  change(png.data);
  return PNG.sync.write(png);
}

/** As `optipng` leaves it: other bytes, and its text chunks. */
function recompressed(page: Buffer): Buffer {
  const texts = readChunks(page).chunks.filter(({ type }) => type === 'tEXt');
  return Buffer.from(writeChunks(readChunks(stripped(page)).chunks.toSpliced(1, 0, ...texts)));
}

/** As `pngquant --strip` leaves it: a palette, with every colour a little off. */
function quantised(page: Buffer): Buffer {
  const { width, height, data } = PNG.sync.read(page);
  const colors = new Map<string, number>();
  const rows = Buffer.alloc((width + 1) * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const color = [...data.subarray(4 * pixel, 4 * pixel + 4)].map((value, at) =>
      at < 3 ? (value & 0xf0) + 8 : value,
    );
    const key = color[3] ? color.join() : '0,0,0,0';
    if (!colors.has(key)) colors.set(key, colors.size);
    rows[pixel + 1 + Math.floor(pixel / width)] = colors.get(key);
  }
  expect(colors.size).toBeLessThanOrEqual(256);
  const palette = [...colors.keys()].map((key) => key.split(',').map(Number));
  const [header, end] = readChunks(stripped(page)).chunks.filter(({ type }) => type !== 'IDAT');
  return Buffer.from(
    writeChunks([
      { ...header, body: header.body.with(9, 3) },
      { type: 'PLTE', body: Uint8Array.from(palette.flatMap((color) => color.slice(0, 3))) },
      { type: 'tRNS', body: Uint8Array.from(palette, (color) => color[3]) },
      { type: 'IDAT', body: deflateSync(rows) },
      end,
    ]),
  );
}

test("another bake's page is fetched again and then refused, and an optimised copy loads", async ({ folder, game }) => {
  await openRigs(game, folder);
  const sample = join(folder, 'sample');
  expect(flipbake(folder, 'bake', join(ROOT, 'examples/knight/knight.flipbake'), '-o', sample).status).toBe(0);
  const [blob, right, other] = ['knight.flipbin', 'knight.png', 'knight-gold.png'].map((it) =>
    readFileSync(join(sample, it)),
  );

  /** The first request for each file gets `cached`, and one that goes past the cache gets `fresh`. */
  async function load(cached: Record<string, Buffer>, fresh = cached, loader = 'canvas') {
    await game.unrouteAll();
    await game.route('**/served/*', (route) => {
      const url = new URL(route.request().url());
      const file = url.pathname.endsWith('.png') ? 'page' : 'blob';
      return route.fulfill({ body: (url.search ? fresh : cached)[file] ?? blob });
    });
    return game.evaluate(async (loader) => {
      if (loader === 'canvas') {
        const { fetchSet, freeSet } = await import('flipbake/canvas');
        return fetchSet('/served/knight.flipbin').then(
          (loaded) => {
            freeSet(loaded);
            return loaded.set.name;
          },
          ({ code }) => code,
        );
      }
      const outcomes = [];
      const { scene } = await startPhaser(Phaser.CANVAS, {
        preload() {
          this.load.flipbake('knight', '/served/knight.flipbin');
          this.load.on('filecomplete-flipbake-knight', () => outcomes.push('knight'));
          this.load.on('loaderror', ({ error }) => outcomes.push(error?.code));
        },
      });
      scene.cache.custom.flipbake.remove('knight');
      return outcomes.join();
    }, loader);
  }

  for (const optimise of [recompressed, stripped, quantised]) {
    expect(await load({ page: optimise(right) }), optimise.name).toBe('knight');
    expect(await load({ page: optimise(other) }), optimise.name).toBe('load-failed');
  }
  const withHole = stripped(right, (data) => data.writeUInt32LE(0, data.findIndex((it, at) => at % 4 === 3 && it) - 3));
  expect(await load({ page: withHole })).toBe('load-failed');

  const newBlob = readFileSync(join(sample, 'knight-gold.flipbin'));
  expect(await load({ page: other }, { page: other, blob: newBlob })).toBe('knight-gold');
  for (const loader of ['canvas', 'phaser']) {
    expect(await load({ page: other }, { page: right }, loader), loader).toBe('knight');
    expect(await load({ page: other }, { page: other }, loader), loader).toBe('load-failed');
  }
});
