/** `npm run conformance`: the conformance files in every runtime that this machine can run. */
import { run, toolCommand } from './processes.ts';
import { dotnetNeed, godotNeed, type Need } from './test-needs.ts';

const RUNTIMES: [language: string, test: string, need: Need][] = [
  ['TypeScript', 'test/unit/runtime/conformance.test.ts', {}],
  ['GDScript', 'test/godot/conformance.test.ts', godotNeed()],
  ['C#', 'test/csharp/conformance.test.ts', dotnetNeed()],
];

const verdicts = RUNTIMES.map(([language, test, { missing }]) => {
  if (missing) return `Skipped ${language}: ${missing}.`;
  if (run(toolCommand('vitest', 'run', test))) return `Passed in ${language}.`;
  process.exitCode = 1;
  return `Failed in ${language}.`;
});
console.log(verdicts.join('\n'));
