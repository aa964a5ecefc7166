/** Updating sprites, against the engines' own animation. */

import { findChromium } from '../../build/scripts/machine.ts';
import { clipsBlob } from './sprites/blob.ts';
import type { SampleInput } from './sprites/sample.ts';
import { inFreshPage } from './support/fresh-page.ts';
import { inFreshProcess } from './support/fresh-process.ts';
import { interleave } from './support/measure.ts';
import { atLeast, atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const SAMPLE = new URL('sprites/sample.ts', import.meta.url);
const ROUNDS = sized(5, 1);
/** With fewer sprites, the floor could take less than one tick of a page's clock. */
const TINY_COUNT = 5000;
const PEERS = { PixiJS: { contender: 'pixi' }, Phaser: { contender: 'phaser' }, Excalibur: { contender: 'excalibur' } };

type Run = (input: SampleInput) => Promise<number>;

/** Medians for `ours` and for the peers, and the least of the peers'. */
async function race(run: Run, count: number, ours: Record<string, Partial<SampleInput>>) {
  const blob = clipsBlob();
  const entries = Object.entries({ ...ours, ...PEERS }).map(([name, input]) => [
    name,
    () => run({ ...input, count, blob }),
  ]);
  const medians = await interleave(Object.fromEntries(entries), ROUNDS);
  return {
    medians,
    fastestPeer: Math.min(...Object.keys(PEERS).map((name) => medians[name])),
    list: (...names: string[]) => listMedians(Object.fromEntries(names.map((name) => [name, medians[name]])), 'ns'),
  };
}

async function crowdRows(run: Run, engine: string): Promise<Row[]> {
  const { medians, fastestPeer, list } = await race(run, sized(100_000, TINY_COUNT), {
    Crowd: { contender: 'crowd' },
    mixed: { contender: 'crowd', isMixed: true },
    floor: { contender: 'floor' },
  });
  const work = `\`Crowd.update\`, 100,000 sprites, ${engine}`;
  return [
    atLeast(
      `${work}: speed against the fastest peer`,
      fastestPeer / medians.Crowd,
      10,
      list('Crowd', ...Object.keys(PEERS)),
    ),
    atMost(`${work}: cost against the floor`, medians.Crowd / medians.floor, 4, list('Crowd', 'floor')),
    atMost(`${work}: cost of mixed against plain loops`, medians.mixed / medians.Crowd, 2, list('mixed', 'Crowd')),
  ];
}

async function playerRow(run: Run): Promise<Row> {
  const { medians, fastestPeer } = await race(run, sized(10_000, TINY_COUNT), { Player: { contender: 'players' } });
  const work = '`Player.update`, 10,000 players, Chromium: speed against the fastest peer';
  return atLeast(work, fastestPeer / medians.Player, 3, listMedians(medians, 'ns'));
}

export const ROW_COUNTS = { node: 3, chromium: 4 };

export default async function rows(): Promise<Row[]> {
  const inNode = async () => crowdRows(await inFreshProcess(SAMPLE), 'Node');
  if (!findChromium()) return inNode();
  const page = await inFreshPage<SampleInput, number>(SAMPLE);
  try {
    return [...(await crowdRows(page.run, 'Chromium')), ...(await inNode()), await playerRow(page.run)];
  } finally {
    await page.close();
  }
}
