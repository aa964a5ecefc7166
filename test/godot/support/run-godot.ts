/** Runs a game in a real Godot 4, and gives back what its scripts told `Report`. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../build/bundles.ts';
import { godotNeed } from '../../../build/scripts/test-needs.ts';
import { fromPng } from '../../support/images.ts';
import { runOnDesktop, runOnWeb } from './engines.ts';
import type { Files } from './exported-game.ts';

export const godot = godotNeed();

export interface Game {
  /** By path from `res://`. `report.gd` is added, and so is a `project.godot` if there is none. */
  files: Files;
  /** The main scene, or a script that extends `Node`. It replaces the project's own. */
  main: string;
  /** Further project settings, such as `{ 'physics/common/physics_ticks_per_second': 120 }`. */
  settings?: Record<string, string | number | boolean>;
  /** Whether it has a renderer, which is slow to start. Even then, it draws only the pictures that it asks for. */
  hasRenderer?: boolean;
  /** Each frame lasts exactly one of so many to the second, however long it takes. The default is 60. */
  fps?: number;
  /** The errors that the game sets out to cause. Any other fails the test. */
  expectedErrors?: RegExp;
  /** Only there to stop a hang, in ms. */
  timeout?: number;
}

/** Every file under a folder, as if the folder were at `res://<at>`. */
export function filesIn(folder: string, at = ''): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [join(at, path).replaceAll('\\', '/'), readFileSync(join(folder, path))]),
  );
}

export const addOn = () => filesIn(join(ROOT, 'shared/ports/godot'));

/** Files of `test/godot/scripts/`, each at `res://<name>`. */
export const scripts = (...names: string[]): Files =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(ROOT, 'test/godot/scripts', name))]));

const SMALL_PROJECT = `config_version=5
[display]
window/size/viewport_width=32
window/size/viewport_height=32
`;

const sceneOf = (script: string) => `[gd_scene format=3]
[ext_resource type="Script" path="res://${script}" id="main"]
[node name="Main" type="Node"]
script = ExtResource("main")
`;

function projectOf({ files, main, settings }: Game): Files {
  const scene = main.endsWith('.gd') ? 'test_main.tscn' : main;
  const all = { 'application/run/main_scene': `res://${scene}`, ...settings };
  // A later value replaces an earlier one, and a section may be opened again.
  const added = Object.entries(all).map(([path, value]) => `[${path.replace('/', ']\n')}=${JSON.stringify(value)}\n`);
  return {
    ...scripts('report.gd'),
    ...files,
    ...(scene !== main && { [scene]: sceneOf(main) }),
    'project.godot': `${Buffer.from(files['project.godot'] ?? SMALL_PROJECT)}\n${added.join('')}`,
  };
}

/** Godot follows an error with lines that say where it arose. */
const isTrace = (line: string) => /^\s/.test(line);

/** The web template says these of any game in which shapes meet, or a sound plays on the silent driver. */
const HARMLESS = /Pages in use exist at exit.*WorkerThreadPool|driver doesn't support sample playback/;

/**
 * A release template carries on in silence after most errors in a script. So this fails on anything unexpected on
 * standard error, on a game that does not reach `Report.finish`, and on asking for a report that was never made.
 */
export async function runGodot(game: Game) {
  const { hasRenderer = false, fps = 60, expectedErrors, timeout = 300_000 } = game;
  const args = ['--audio-driver', 'Dummy', '--fixed-fps', String(fps), '--disable-render-loop'];
  const launch = { args, hasRenderer, timeout };
  const output = await (godot.isWeb ? runOnWeb : runOnDesktop)(godot.path, projectOf(game), launch);
  const errors = output.errors.filter((line) => !isTrace(line) && !HARMLESS.test(line));
  if (errors.some((line) => !expectedErrors?.test(line)) || !output.printed.includes('@finished')) {
    const printed = output.printed.slice(-10).map((line) => line.slice(0, 300));
    throw new Error(
      ['The game failed in Godot.', ...output.errors.slice(0, 60), 'It last printed:', ...printed].join('\n'),
    );
  }

  const reports = new Map<string, unknown>();
  for (const line of output.printed.filter((it) => it.startsWith('@report '))) {
    // Godot's JSON leaves most control characters unescaped.
    const json = line.slice('@report '.length).replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1));
    const [name, value] = JSON.parse(json);
    if (reports.has(name)) throw new Error(`The game reported "${name}" twice.`);
    reports.set(name, value);
  }
  const value = (name: string) => {
    if (!reports.has(name)) throw new Error(`The game never reported "${name}".`);
    return reports.get(name);
  };
  const picture = (name: string) => fromPng(Buffer.from(value(name) as string, 'base64'));
  return { value, picture, errors, printed: output.printed };
}
