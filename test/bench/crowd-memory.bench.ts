import { clipsBlob } from './sprites/blob.ts';
import { CLIPS } from './sprites/workload.ts';
import { inFreshProcess } from './support/fresh-process.ts';
import { atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const COUNT = sized(100_000, 2000);

/** An engine boxes a few numbers for each call of a function that it has not optimised, however large the crowd. */
const ENGINE_BYTES = 200;

export const ROW_COUNTS = { node: 2 };

export default async function rows(): Promise<Row[]> {
  const run = await inFreshProcess(new URL('sprites/memory-sample.ts', import.meta.url));
  const loops = await run({ count: COUNT, blob: clipsBlob(), markers: false });
  const ring = clipsBlob((clip) => ({ repeat: 1, next: `clip ${(clip + 1) % CLIPS.length}`, markers: [0, 4] }));
  const chains = await run({ count: COUNT, blob: ring, markers: true });
  const allocated = { loops: loops.allocated, 'chains with markers': chains.allocated };
  return [
    atMost('`Crowd`: memory an instance', loops.kept, 48, '', ' B'),
    atMost(
      '`Crowd.update`, 100,000 sprites: memory allocated',
      Math.max(...Object.values(allocated)),
      ENGINE_BYTES,
      listMedians(allocated, 'B'),
      ' B',
    ),
  ];
}
