import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fuzz, watch } from '../fuzz/fuzz.ts';
import { tempFolder } from '../support/folders.ts';

test('every parser refuses a changed file or gives a valid result, and does some of each', async () => {
  const failures = [];
  const tallies = await fuzz({ seed: 1, count: 3000, onFailure: (failure) => failures.push(failure) });
  expect(failures).toEqual([]);
  expect(Object.keys(tallies)).toHaveLength(20);
  for (const [name, { cases, accepted }] of Object.entries(tallies)) {
    expect(accepted / cases, name).toBeGreaterThan(0.1);
    expect(accepted / cases, name).toBeLessThan(0.95);
  }
});

test.each([
  ['for (;;);', 'It hangs.'],
  ['await new Promise(() => {});', 'It waits for ever.'],
])('the watchdog reports a case that does %s with its input', async (code, cause) => {
  const script = `import { workerData as it } from 'node:worker_threads'; it.input[0] = 7; it.progress.set([3, 1]); ${code}`;
  const failures = [];
  const run = { seed: 1, count: 3, patienceMs: 200, onFailure: (failure) => failures.push(failure) };
  expect(await watch(join(tempFolder({ 'case.mjs': script }), 'case.mjs'), run)).toEqual({});
  expect(failures).toEqual([{ number: 2, cause, input: Uint8Array.of(7) }]);
});
