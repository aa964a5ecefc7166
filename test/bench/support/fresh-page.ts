/** The browser's counterpart of `fresh-process.ts`. */

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { findChromium } from '../../../build/scripts/machine.ts';
import { CHROMIUM_FLAGS } from '../../e2e/support/chromium.ts';
import { SCRATCH } from './fresh-process.ts';

/** A page with these gets a timer fine enough to measure with. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** Bundles a module. `run` calls its default export in a new page of Chromium, in a process of its own. */
export async function inFreshPage<Input, Output>(module: URL) {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('This benchmark needs Chromium or Chrome; install it, or set FLIPBAKE_CHROMIUM.');
  const folder = join(SCRATCH, basename(module.pathname, '.ts'));
  await build({
    configFile: false,
    logLevel: 'error',
    define: {
      'process.env.NODE_ENV': '"production"',
      'process.env.FLIPBAKE_BENCH_SIZE': JSON.stringify(process.env.FLIPBAKE_BENCH_SIZE ?? 'full'),
    },
    build: { outDir: folder, minify: false, lib: { entry: { sample: fileURLToPath(module) }, formats: ['es'] } },
  });

  const server = createServer(async ({ url }, response) => {
    const script = await readFile(join(folder, basename(url))).catch(() => undefined);
    response.writeHead(200, { ...ISOLATED, 'Content-Type': script ? 'text/javascript' : 'text/html' });
    response.end(script ?? '<!doctype html>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({ executablePath, args: [...CHROMIUM_FLAGS, '--js-flags=--expose-gc'] });

  return {
    async run(input: Input): Promise<Output> {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const output = await page.evaluate(`import('/sample.js').then((it) => it.default(${JSON.stringify(input)}))`);
      await page.close();
      return output as Output;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
