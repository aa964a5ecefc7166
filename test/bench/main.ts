/** Runs the `*.bench.ts` files here. At full size it prints the table of `docs/reference/performance.md`. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { arch, cpus, totalmem, type } from 'node:os';
import { findChromium } from '../../build/scripts/machine.ts';
import { browserNeed, dotnetNeed, godotNeed, optipngNeed } from '../../build/scripts/test-needs.ts';
import { plural } from '../../shared/base/wording.ts';
import { PEERS } from './support/peer-packages.ts';
import { type Benchmark, formatRow, measureRows, TABLE_HEAD } from './support/rows.ts';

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

/** Runs the benchmarks named, or all. One that fails does not stop the rest. Says whether all of them succeeded. */
export async function runBenchmarks(named: string[], isTiny: boolean): Promise<boolean> {
  const all = readdirSync(here('.'))
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknown = named.find((name) => !all.includes(name));
  if (unknown) {
    console.error(`There is no benchmark "${unknown}"; choose from ${all.join(', ')}.`);
    return false;
  }

  process.env.FLIPBAKE_BENCH_SIZE = isTiny ? 'tiny' : 'full';
  const absent = [
    { program: 'chromium', title: 'Chromium', ...browserNeed() },
    { program: 'dotnet', title: '.NET', ...dotnetNeed() },
    { program: 'optipng', title: 'optipng', ...optipngNeed() },
    { program: 'godot', title: 'Godot', ...godotNeed() },
  ].flatMap((need) => (need.missing ? [{ ...need, skipped: [] as string[] }] : []));
  let hasFailed = false;
  if (!isTiny) console.log(`${describeMachine()}\n\n${TABLE_HEAD}`);
  for (const name of named.length > 0 ? named : all) {
    try {
      const benchmark: Benchmark = await import(here(name + SUFFIX).href);
      const rows = await measureRows(
        benchmark,
        absent.map(({ program }) => program),
      );
      for (const { program, skipped } of absent) if (benchmark.ROW_COUNTS[program]) skipped.push(name);
      if (!isTiny) for (const row of rows) console.log(formatRow(row));
      else if (rows.length > 0) console.log(`${name}: checked ${plural(rows.length, 'row')}`);
    } catch (error) {
      console.error(`The benchmark "${name}" failed.`, error);
      hasFailed = true;
    }
  }
  for (const { title, skipped, missing } of absent) {
    if (skipped.length > 0) console.log(`\nSkipped the ${title} rows of ${skipped.join(', ')}: ${missing}.`);
  }
  return !hasFailed;
}
