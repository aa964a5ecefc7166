/** What the test suites need of the machine. A suite is skipped when, and only when, its need is not met. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findElectron } from './electron.ts';
import { findChromium, hasDisplay, onPath } from './machine.ts';

/** `path` is the program or folder, where the need is met. Otherwise `missing` says how to meet it. */
export interface Need {
  path?: string;
  missing?: string;
}

export interface TestNeeds {
  electron: Need;
  browser: Need;
  /** The browser in which the oldest PixiJS, Phaser and Vite are tested. */
  'oldest-peers': Need;
  /** The Electron that the app is packaged with. */
  packaged: Need;
}

function electronNeed(): Need {
  if (!hasDisplay() && !onPath('xvfb-run')) {
    return { missing: 'Electron has no display; run "sudo apt-get install xvfb xauth"' };
  }
  return findElectron();
}

export function browserNeed(): Need {
  const path = findChromium();
  const missing = 'no Chromium or Chrome was found; run "sudo apt-get install chromium", or set FLIPBAKE_CHROMIUM';
  return path ? { path } : { missing };
}

/** The tests of the packaged app also need a browser, in which they play what it baked. */
function packagedNeed(electron: Need, browser: Need): Need {
  if (process.platform !== 'linux') return { missing: 'they run on Linux only' };
  return browser.missing ? browser : electron;
}

function findNeeds(): TestNeeds {
  const [electron, browser] = [electronNeed(), browserNeed()];
  return { electron, browser, 'oldest-peers': browser, packaged: packagedNeed(electron, browser) };
}

/** Searches the machine once, and passes the result to child processes through the environment. */
export function testNeeds(): TestNeeds {
  process.env.FLIPBAKE_TEST_NEEDS ??= JSON.stringify(findNeeds());
  return JSON.parse(process.env.FLIPBAKE_TEST_NEEDS);
}

/** Other people's art, which is not part of the repository. A path that is set but wrong is an error, not a skip. */
export function corpusNeed(): Need {
  const path = process.env.FLIPBAKE_CORPUS;
  if (!path) return { missing: 'there is no corpus of real art; run "FLIPBAKE_CORPUS=<its folder> npm test"' };
  if (!existsSync(join(path, 'manifest.json')))
    throw new Error(`FLIPBAKE_CORPUS is ${path}, which has no manifest.json.`);
  return { path };
}

/** The benchmark of pages runs it on the corpus. */
export function optipngNeed(): Need {
  const corpus = corpusNeed();
  if (corpus.missing) return corpus;
  return onPath('optipng') ? { path: 'optipng' } : { missing: 'it was not found; run "sudo apt-get install optipng"' };
}

/** A desktop Godot 4, or the folder of its web export template, which runs in a browser. */
export function godotNeed(): Need & { isWeb?: boolean } {
  const { GODOT, FLIPBAKE_GODOT_WEB } = process.env;
  if (GODOT) return { path: GODOT };
  if (FLIPBAKE_GODOT_WEB) return browserNeed().path ? { path: FLIPBAKE_GODOT_WEB, isWeb: true } : browserNeed();
  return { missing: 'get Godot 4 from godotengine.org, and run "GODOT=<its program> npm test"' };
}

const DOTNET_MAJOR = 10;

export function dotnetNeed(): Need {
  if (process.env.FLIPBAKE_CSHARP_BUILD === 'failed') return { missing: 'the C# projects did not build' };
  const { stdout } = spawnSync('dotnet', ['--version'], { encoding: 'utf8' });
  const missing = `get the .NET ${DOTNET_MAJOR} SDK from dot.net, and put its "dotnet" program on the PATH`;
  return Number.parseInt(stdout, 10) >= DOTNET_MAJOR ? { path: 'dotnet' } : { missing };
}

export function monoGameNeed(): Need {
  const missing = 'there is no display; run "sudo apt-get install xvfb xauth libgl1 libgl1-mesa-dri"';
  return hasDisplay() || onPath('xvfb-run') ? dotnetNeed() : { missing };
}

const TESTED_NODES = [20, 22, 24];

/**
 * The Nodes that the packed package is tested on, by major version: this one, and the programs that `FLIPBAKE_NODES`
 * lists as `PATH` would. Each has its npm beside it.
 */
export function nodeNeeds(): Map<number, Need> {
  const needs = new Map<number, Need>();
  for (const major of TESTED_NODES) {
    const missing = `install it, as with "nvm install ${major}", and add its "node" program to FLIPBAKE_NODES`;
    needs.set(major, { missing });
  }
  for (const path of [...(process.env.FLIPBAKE_NODES ?? '').split(delimiter).filter(Boolean), process.execPath]) {
    needs.set(Number.parseInt(execFileSync(path, ['-p', 'process.versions.node'], { encoding: 'utf8' }), 10), { path });
  }
  return needs;
}
