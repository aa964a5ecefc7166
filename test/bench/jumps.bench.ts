/** Nothing steps through time, so a day should cost what a second does. */
import { clipsBlob } from './sprites/blob.ts';
import { inFreshProcess } from './support/fresh-process.ts';
import { atMost, listMedians, type Row } from './support/rows.ts';

export const ROW_COUNTS = { node: 4 };

export default async function rows(): Promise<Row[]> {
  const run = await inFreshProcess(new URL('sprites/jump-sample.ts', import.meta.url));
  const results = await run(clipsBlob(() => ({ markers: [0, 4] })));
  return Object.entries(results).map(([kind, medians]) =>
    atMost(`${kind}: cost of a day against a second`, medians.day / medians.second, 2, listMedians(medians, 'ns')),
  );
}
