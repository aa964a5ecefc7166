/** `npm test`. Every step runs even after a failure, so that one run shows all that is wrong. */
import { installIfStale } from '../install.js';
import { buildAll } from './build-all.ts';
import { tryBuildCSharp } from './dotnet.ts';
import { listSkippedHosts, runEndToEnd } from './end-to-end.ts';
import { runLinters } from './linters.ts';
import { run, startInBackground, toolCommand } from './processes.ts';
import { corpusNeed, dotnetNeed, godotNeed, monoGameNeed, nodeNeeds } from './test-needs.ts';

const corpus = corpusNeed();
const godot = godotNeed();
const nodes = nodeNeeds();
installIfStale('test/oldest-peers'); // two suites need these at once
await buildAll();
const failed: string[] = [];
if (dotnetNeed().path && !tryBuildCSharp()) failed.push('the C# build'); // three suites need it at once
const dotnet = dotnetNeed();
const monoGame = monoGameNeed();

// Both suites spend part of their time waiting. Each can fill two cores, so none is idle when the other has ended.
const unitTests = startInBackground(toolCommand('vitest', 'run', '--maxWorkers=100%'));
// These use one core, so they would leave the other idle at the end.
const benchmarks = startInBackground([process.execPath, 'build/run.js', 'bench', '--tiny', '--no-build']);
const steps = {
  linters: runLinters,
  'type checker': () => run(toolCommand('typescript', '-p', '.')),
  'end-to-end tests': () => runEndToEnd([]),
  'unit and command-line tests': unitTests,
  benchmarks,
};
for (const [name, step] of Object.entries(steps)) {
  console.log(`\nRunning the ${name}…`);
  if (!(await step())) failed.push(name);
}

console.log();
listSkippedHosts();
if (corpus.missing) console.log(`Skipped the corpus tests: ${corpus.missing}.`);
if (godot.missing) console.log(`Skipped the tests in Godot: ${godot.missing}.`);
if (dotnet.missing) console.log(`Skipped the tests in C#: ${dotnet.missing}.`);
if (monoGame.missing) console.log(`Skipped the tests in MonoGame: ${monoGame.missing}.`);
for (const [major, { missing }] of nodes) {
  if (missing) console.log(`Skipped the package on Node ${major}: ${missing}.`);
}
console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}.` : 'Everything that ran has passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
