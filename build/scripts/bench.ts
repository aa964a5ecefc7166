/**
 * `npm run bench -- [names]`. `--tiny` checks the results of small workloads and reports no times. `--no-build` uses
 * `dist/` as it is. The peers are large and nothing else needs them, so they are installed only here.
 */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ROOT } from '../bundles.ts';
import { installIfStale } from '../install.js';
import { buildAll } from './build-all.ts';

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { tiny: { type: 'boolean', default: false }, 'no-build': { type: 'boolean', default: false } },
});

const folder = join(ROOT, 'test/bench');
installIfStale(folder);
const needsDist = names.length === 0 || names.some((name) => /editor|game/.test(name));
if (needsDist && !values['no-build']) await buildAll();
const { runBenchmarks } = await import(pathToFileURL(join(folder, 'main.ts')).href);
process.exitCode = (await runBenchmarks(names, values.tiny)) ? 0 : 1;
