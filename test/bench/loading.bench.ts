/** What a game downloads and how soon it can play it, against Aseprite's JSON. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { shippedSize } from '../support/shipped-size.ts';
import { makeTwins } from './loading/twins.ts';
import { inFreshProcess, SCRATCH } from './support/fresh-process.ts';
import { interleave } from './support/measure.ts';
import { atLeast, atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const gzipped = (content: string | Uint8Array) => gzipSync(content, { level: 9 }).length;

const FRAMES = sized(10_000, 100);
const FORMS = ['hash', 'array'];

async function loadRows({ blob, json }): Promise<Row[]> {
  const files = { loadSet: ['twin.flipbin', blob], hash: ['hash.json', json.hash], array: ['array.json', json.array] };
  for (const [name, content] of Object.values(files)) writeFileSync(join(SCRATCH, name), content);
  const run = await inFreshProcess(new URL('loading/sample.ts', import.meta.url));

  const rows: Row[] = [];
  for (const { label, calls, goal } of [
    { label: 'warm', calls: 100, goal: 30 },
    { label: 'first call', calls: 1, goal: 3 },
  ]) {
    const samplers = Object.entries(files).map(([contender, [name]]) => [
      contender,
      () => run({ path: join(SCRATCH, name), frameCount: FRAMES, calls }),
    ]);
    const medians = await interleave(Object.fromEntries(samplers), sized(calls > 1 ? 5 : 15, 1));
    for (const form of FORMS) {
      const work = `\`loadSet\`, 10,000 frames, ${label}: speed against \`JSON.parse\`, ${form} form`;
      const pair = { loadSet: medians.loadSet, 'JSON.parse': medians[form] };
      rows.push(atLeast(work, medians[form] / medians.loadSet, goal, listMedians(pair, 'ms')));
    }
  }
  return rows;
}

function sizeRows({ blob, json }): Row[] {
  const row = (work: string, sizeOf: (content: string | Uint8Array) => number, goal: number) => {
    const sizes = { blob: sizeOf(blob) / FRAMES, hash: sizeOf(json.hash) / FRAMES, array: sizeOf(json.array) / FRAMES };
    return atLeast(work, Math.min(sizes.hash, sizes.array) / sizes.blob, goal, listMedians(sizes, 'B a frame'));
  };
  return [
    row('Blob: smaller than minified Aseprite JSON', (content) => content.length, 6),
    row('Blob: smaller with both gzipped', gzipped, 1.6),
  ];
}

export const ROW_COUNTS = { node: 7 };

export default async function rows(): Promise<Row[]> {
  mkdirSync(SCRATCH, { recursive: true });
  const twins = makeTwins(FRAMES);
  const code = atMost('`loadSet` and `Player`, minified and gzipped', (await shippedSize()) / 1000, 10, '', ' kB');
  return [...(await loadRows(twins)), ...sizeRows(twins), code];
}
