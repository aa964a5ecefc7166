/**
 * Saves a project and writes its bake, as the editor's host does, and is killed while one of its operations on the
 * disk is under way. Its arguments are a file with the job, that operation's number, and how long to let it run.
 * With "change 2" for the number, it is killed just after its third rename or removal.
 * The job brings the bake's plan, since loading the planner would take most of each run.
 */
import { createHook } from 'node:async_hooks';
import { promises, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { deserialize } from 'node:v8';
import { writeAtomically } from '../../electron/disk/atomic-write.ts';
import { applyPlan } from '../../electron/disk/output/plan.ts';

const [jobFile, fatalOperation = '-1', microseconds = '0'] = process.argv.slice(2);
const { text, plan, interim } = deserialize(readFileSync(jobFile));

function die() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(microseconds) / 1000);
  process.kill(process.pid, 'SIGKILL');
}

let changes = 0;
for (const name of ['rename', 'rm']) {
  const change = promises[name];
  promises[name] = async (...args) => {
    await change(...args);
    if (fatalOperation === `change ${changes++}`) die();
  };
}
syncBuiltinESMExports();

try {
  let operations = 0;
  createHook({
    init(_id, type) {
      if (type === 'FSREQPROMISE' && operations++ === Number(fatalOperation)) queueMicrotask(die);
    },
  }).enable();
  if (text) await writeAtomically([{ path: 'hero.flipbake', content: text }]);
  if (plan) await applyPlan({ ...plan, interim: () => interim });
  console.log(operations);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
