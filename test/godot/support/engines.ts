/** The two kinds of Godot that can run a test's game. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '../../../build/scripts/machine.ts';
import { CHROMIUM_FLAGS } from '../../e2e/support/chromium.ts';
import { exportedGame, type Files } from './exported-game.ts';

export interface Output {
  printed: string[];
  errors: string[];
}

export interface Launch {
  args: string[];
  hasRenderer: boolean;
  timeout: number;
}

const lines = (text: string) => text.split(/\r?\n/).filter(Boolean);

/** A desktop editor imports the project, and then runs it. */
export function runOnDesktop(program: string, files: Files, { args, timeout }: Launch): Output {
  const folder = mkdtempSync(join(tmpdir(), 'flipbake-godot-'));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const options = { encoding: 'utf8', timeout, maxBuffer: 2 ** 28 } as const;
    spawnSync(program, ['--path', folder, '--headless', '--import'], options);
    const { stdout, stderr, error } = spawnSync(program, ['--path', folder, ...args], options);
    return { printed: lines(stdout ?? ''), errors: [...lines(stderr ?? ''), ...(error ? [error.message] : [])] };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const MEDIA_TYPES = { '': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
/** Under tsx, as in the benchmarks, `play` arrives with calls to its helper `__name`. */
const PAGE =
  '<!doctype html><canvas id="screen"></canvas><script src="index.js"></script><script>__name = (it) => it</script>';

/** A page with these gets a timer fine enough to measure with. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
/** Godot then falls back on its dummy renderer, and compiles no shaders. */
const NO_WEBGL = ['--disable-gpu', '--disable-software-rasterizer', '--disable-webgl'];

/** Runs in the page. */
function play({ args, timeout }: Launch): Promise<Output> {
  // Each frame follows the last at once, with no wait for a screen.
  const { port1, port2 } = new MessageChannel();
  const waiting: FrameRequestCallback[] = [];
  port1.onmessage = () => waiting.shift()(performance.now());
  globalThis.requestAnimationFrame = (callback) => {
    port2.postMessage(null);
    return waiting.push(callback);
  };

  const output: Output = { printed: [], errors: [] };
  return new Promise((resolve) => {
    const fail = (cause: unknown) => {
      output.errors.push(String(cause));
      resolve(output);
    };
    setTimeout(fail, timeout, `The game was still running after ${timeout} ms.`);
    addEventListener('error', ({ message }) => fail(message));
    const engine = new globalThis.Engine({
      executable: 'index',
      mainPack: 'game.pck',
      canvas: document.querySelector('canvas'),
      canvasResizePolicy: 1,
      persistentPaths: [],
      args,
      onPrint: (line: string) => output.printed.push(line),
      onPrintError: (line: string) => {
        output.errors.push(line);
        // A game whose script does not compile would never end.
        if (line.includes('Failed to load script')) setTimeout(resolve, 1000, output);
      },
      onExit: () => resolve(output),
    });
    engine.startGame().catch(fail);
  });
}

/** The web export template in `folder` runs the exported game in Chromium. */
export async function runOnWeb(folder: string, files: Files, launch: Launch): Promise<Output> {
  const served = { '/': PAGE, '/game.pck': exportedGame(files) };
  const server = createServer(async ({ url }, response) => {
    const body = served[url] ?? (await readFile(join(folder, basename(url))).catch(() => undefined));
    const type = MEDIA_TYPES[extname(url)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { ...ISOLATED, 'Content-Type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, ...(launch.hasRenderer ? SOFTWARE_WEBGL : NO_WEBGL)],
  });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return await page.evaluate(play, launch);
  } finally {
    await browser.close();
    server.close();
  }
}
