/** `npm test`. Every step runs even after a failure, so that one run shows all that is wrong. */
import { buildAll } from './build-all.ts';
import { listSkippedHosts, runEndToEnd } from './end-to-end.ts';
import { run, toolCommand } from './processes.ts';
import { corpusNeed } from './test-needs.ts';

const corpus = corpusNeed();
await buildAll();

const steps = {
  linter: () => run(toolCommand('@biomejs/biome', 'check', '--error-on-warnings', '.')),
  'type checker': () => run(toolCommand('typescript', '-p', '.')),
  'unit and command-line tests': () => run(toolCommand('vitest', 'run')),
  'end-to-end tests': () => runEndToEnd([]),
};
const failed = Object.entries(steps).flatMap(([name, step]) => {
  console.log(`\nRunning the ${name}…`);
  return step() ? [] : name;
});

console.log();
listSkippedHosts();
if (corpus.missing) console.log(`Skipped the corpus tests: ${corpus.missing}.`);
console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}.` : 'Everything that ran has passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
