/** Baking again in `--watch` after a change of timing, against the same watch's first bake. */

import { writeArt } from './bake/art.ts';
import type { CommandInput } from './bake/command-sample.ts';
import type { WatchOutput } from './bake/watch-sample.ts';
import { inFreshProcess } from './support/fresh-process.ts';
import { median } from './support/measure.ts';
import { atLeast, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const ROUNDS = sized(3, 1);
const FRAMES = sized(500, 30);

export const ROW_COUNTS = { node: 2 };

export default async function bakingAgain(): Promise<Row[]> {
  const watch = await inFreshProcess<string, WatchOutput>(new URL('./bake/watch-sample.ts', import.meta.url));
  const command = await inFreshProcess<CommandInput, unknown>(new URL('./bake/command-sample.ts', import.meta.url));
  const rows: Row[] = [];
  for (const side of sized([64, 256], [16, 32])) {
    const folder = writeArt({ style: 'pixel', side, frames: FRAMES });
    await command({ folder, command: 'import' });
    const samples: WatchOutput[] = [];
    while (samples.length < ROUNDS) samples.push(await watch(folder));
    const full = median(samples.map((sample) => sample.full));
    const again = median(samples.map((sample) => sample.again));
    const work = `Baking ${FRAMES} frames of ${side} px again in \`--watch\`, after a change of timing`;
    rows.push(atLeast(work, full / again, 20, listMedians({ full, again }, 'ms')));
  }
  return rows;
}
