/** What a game downloads and how soon it can play it, against Aseprite's JSON. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { makeTwins } from './loading/twins.ts';
import { inFreshProcess, SCRATCH } from './support/fresh-process.ts';
import { interleave } from './support/measure.ts';
import { atLeast, atMost, listMedians, type Row } from './support/rows.ts';

const gzipped = (content: string | Uint8Array) => gzipSync(content, { level: 9 }).length;

async function loadRows(frameCount: number, goals: Record<'warm' | 'first', number>): Promise<Row[]> {
  const { blob, json } = makeTwins(frameCount);
  const [blobPath, jsonPath] = [join(SCRATCH, 'twin.flipbin'), join(SCRATCH, 'twin.json')];
  writeFileSync(blobPath, blob);
  writeFileSync(jsonPath, json);
  const run = await inFreshProcess(new URL('loading/sample.ts', import.meta.url));

  const rows: Row[] = [];
  for (const [call, label] of [
    ['warm', 'warm'],
    ['first', 'first call'],
  ]) {
    const sample = (path: string) => async () => (await run({ path, frameCount }))[call];
    const medians = await interleave({ loadSet: sample(blobPath), 'JSON.parse': sample(jsonPath) }, 7);
    const work = `\`loadSet\`, ${frameCount.toLocaleString('en')} frames, ${label}: speed against \`JSON.parse\``;
    rows.push(atLeast(work, medians['JSON.parse'] / medians.loadSet, goals[call], listMedians(medians, 'ms')));
  }
  return rows;
}

function sizeRows(frameCount: number): Row[] {
  const { blob, json } = makeTwins(frameCount);
  const row = (work: string, sizeOf: (content: string | Uint8Array) => number, goal: number) => {
    const sizes = { blob: sizeOf(blob) / frameCount, JSON: sizeOf(json) / frameCount };
    return atLeast(work, sizes.JSON / sizes.blob, goal, listMedians(sizes, 'B a frame'));
  };
  return [
    row('Blob: smaller than minified Aseprite JSON', (content) => content.length, 6),
    row('Blob: smaller with both gzipped', gzipped, 1.6),
  ];
}

/** As a game's bundler would leave them. */
async function codeRow(): Promise<Row> {
  const entry = join(SCRATCH, 'player-only.ts');
  const runtime = fileURLToPath(new URL('../../shared/runtime/index.ts', import.meta.url));
  writeFileSync(entry, `export { loadSet, Player } from ${JSON.stringify(runtime)};`);
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, target: 'es2022', rolldownOptions: { input: entry, preserveEntrySignatures: 'strict' } },
  });
  return atMost('`loadSet` and `Player`, minified and gzipped', gzipped(output[0].code) / 1000, 5, '', ' kB');
}

export default async function rows(): Promise<Row[]> {
  mkdirSync(SCRATCH, { recursive: true });
  return [...(await loadRows(10_000, { warm: 30, first: 3 })), ...sizeRows(10_000), await codeRow()];
}
