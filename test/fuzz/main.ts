/** `npm run fuzz -- [--count 1000000] [--seed 7] [--only GIF]` */
import { randomInt } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fuzz } from './fuzz.ts';

const FOLDER = 'fuzz-failures';
const REPORT_EVERY = 50_000;

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { count: text, seed: text, only: text } });
const [count, seed] = [Number(values.count ?? 1_000_000), Number(values.seed ?? randomInt(2 ** 31))];
if (!(Number.isInteger(count) && count > 0 && Number.isInteger(seed))) {
  console.error('--count and --seed take whole numbers, such as --count 50000 --seed 7.');
  process.exit(2);
}
console.log(`Running ${count} cases from seed ${seed}…`);

const kinds = new Set<string>();
let failures = 0;
let reported = 0;
const tallies = await fuzz({
  count,
  seed,
  only: values.only,
  onProgress(begun) {
    if (begun < reported + REPORT_EVERY) return;
    reported = begun - (begun % REPORT_EVERY);
    console.log(`${reported} cases, ${failures} failed`);
  },
  onFailure({ number, cause, input }) {
    failures++;
    // One fault usually fails many cases, all at the same line.
    const kind = `${cause.split(':')[0]} ${cause.match(/^\s+at .*/gm)?.slice(0, 3)}`;
    if (kinds.has(kind)) return;
    kinds.add(kind);
    const path = `${FOLDER}/${seed}-${number}.bin`;
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(path, input);
    console.error(`\nCase ${number} failed, and its input is in ${path}.\n${cause}`);
  },
});

for (const [name, { cases, accepted }] of Object.entries(tallies)) {
  console.log(`${name.padEnd(14)} ${`${cases}`.padStart(8)} cases, ${Math.round((100 * accepted) / cases)}% accepted`);
}
console.log(`Failures: ${failures}.`);
process.exitCode = failures > 0 ? 1 : 0;
