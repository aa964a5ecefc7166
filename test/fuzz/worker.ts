/** Runs the cases. Before each it notes the input in shared memory, where it can be had even if the case never ends. */
import { parentPort, workerData } from 'node:worker_threads';
import { ART_TARGETS } from './art-targets.ts';
import { BLOB_TARGET } from './blob-target.ts';
import { DOCUMENT_TARGETS } from './document-targets.ts';
import { Random } from './mutate.ts';
import { PALETTE_TARGET } from './palette-target.ts';

const { seed, count, only, progress, input: notedInput } = workerData;
const targets = [...ART_TARGETS, ...DOCUMENT_TARGETS, PALETTE_TARGET, BLOB_TARGET].filter(
  ({ name }) => !only || name === only,
);
if (targets.length === 0) throw new Error(`There is no target named "${only}".`);
const turns = targets.flatMap((target) => Array(target.share).fill(target));
const tallies = Object.fromEntries(targets.map(({ name }) => [name, { cases: 0, accepted: 0 }]));

for (let number = 0; number < count; number++) {
  const { name, make, check } = turns[number % turns.length];
  const input = new Uint8Array(make(new Random(seed, number)));
  notedInput.set(input);
  progress.set([number + 1, input.length]);
  tallies[name].cases++;
  try {
    if (await check(input)) tallies[name].accepted++;
    if (Buffer.compare(input, notedInput.subarray(0, input.length))) throw new Error('The input was changed.');
  } catch (error) {
    const cause = `${name}: ${error?.stack ?? error}`;
    parentPort.postMessage({ failure: { number, cause, input: notedInput.slice(0, input.length) } });
  }
}
parentPort.postMessage({ tallies });
