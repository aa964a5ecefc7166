/** What skins and parts cost a game. */
import { findChromium } from '../../build/scripts/machine.ts';
import type { BatchInput } from './sprites/batch-sample.ts';
import { drawnClipsBlob, dressedClipsBlob } from './sprites/blob.ts';
import { inFreshPage } from './support/fresh-page.ts';
import { inFreshProcess } from './support/fresh-process.ts';
import { atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const SKINS = 20;

export const ROW_COUNTS = { node: 1, chromium: 2 };

async function partsRow(): Promise<Row> {
  const run = await inFreshProcess<object, Record<string, number>>(new URL('sprites/parts-sample.ts', import.meta.url));
  const medians = await run({ dressed: dressedClipsBlob(6), bare: drawnClipsBlob() });
  const work = '`Player.update` wearing six parts, Node: cost against a bare player';
  return atMost(work, medians.dressed / medians.bare, 1.2, listMedians(medians, 'ns'));
}

async function batchRows(): Promise<Row[]> {
  const page = await inFreshPage<BatchInput, Record<string, number>>(
    new URL('sprites/batch-sample.ts', import.meta.url),
  );
  try {
    const blobs = Array.from({ length: SKINS }, (_, skin) => drawnClipsBlob(skin, SKINS));
    const { webgl, pixi } = await page.run({ blobs, count: sized(2000, 200) });
    const row = (adapter: string, calls: number) =>
      atMost(`Draw calls for a sorted crowd of ${SKINS} skins on one atlas, ${adapter}`, calls, 1, '', '');
    return [row('`flipbake/webgl`', webgl), row('PixiJS', pixi)];
  } finally {
    await page.close();
  }
}

export default async function rows(): Promise<Row[]> {
  return [await partsRow(), ...(findChromium() ? await batchRows() : [])];
}
