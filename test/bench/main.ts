/** Runs every `*.bench.ts` here, or those named as arguments, and prints the table of `docs/reference/performance.md`. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { arch, cpus, totalmem, type } from 'node:os';
import { findChromium } from '../../build/scripts/machine.ts';
import { PEERS } from './support/peer-packages.ts';
import { formatRow, type Row, TABLE_HEAD } from './support/rows.ts';

const SUFFIX = '.bench.ts';
const here = (path: string) => new URL(path, import.meta.url);

function describeMachine(): string {
  const chromium = findChromium();
  const peers = Object.entries(PEERS).map(
    ([name, folder]) => `${name} ${JSON.parse(readFileSync(new URL(`${name}/package.json`, folder), 'utf8')).version}`,
  );
  return [
    `${cpus()[0].model}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}`,
    `Node ${process.versions.node}`,
    chromium
      ? /\D*[\d.]+/.exec(execFileSync(chromium, ['--version'], { encoding: 'utf8', stdio: 'pipe' }))
      : 'no Chromium',
    peers.join(', '),
  ].join('; ');
}

const suites = readdirSync(here('.'))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const named = process.argv.slice(2);
const unknown = named.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}"; choose from ${suites.join(', ')}.`);
  process.exit(2);
}

console.log(`${describeMachine()}\n\n${TABLE_HEAD}`);
for (const suite of named.length > 0 ? named : suites) {
  const rows: Row[] = await (await import(here(suite + SUFFIX).href)).default();
  for (const row of rows) console.log(formatRow(row));
}
