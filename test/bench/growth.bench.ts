/** `flipbake import` and `flipbake bake` at ten times the frames. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeArt } from './bake/art.ts';
import type { CommandInput, CommandOutput } from './bake/command-sample.ts';
import { checkBake } from './bake/project.ts';
import { inFreshProcess } from './support/fresh-process.ts';
import { median } from './support/measure.ts';
import { atMost, figure, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

const COUNTS = sized([500, 5000], [20, 40]);
const LARGE = sized({ side: 1024, counts: [60, 600] }, { side: 256, counts: [2, 4] });
const ROUNDS = sized(3, 1);
const MEASURES = [
  ['ms', 'time', 'ms'],
  ['megabytes', 'peak memory', 'MB'],
] as const;

export const ROW_COUNTS = { node: 10 };

export default async function growth(): Promise<Row[]> {
  const run = await inFreshProcess<CommandInput, CommandOutput>(new URL('./bake/command-sample.ts', import.meta.url));
  const rows: Row[] = [];
  for (const asSheet of [false, true]) {
    const folders = COUNTS.map((frames) => writeArt({ style: 'pixel', side: 64, frames, asSheet }));
    for (const command of ['import', 'bake'] as const) {
      const samples = folders.map((): CommandOutput[] => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, folder] of folders.entries()) samples[index].push(await run({ folder, command }));
      }
      for (const [measure, name, unit] of MEASURES) {
        const [few, many] = samples.map((outputs) => median(outputs.map((output) => output[measure])));
        const work = `\`${command}\` of 5,000 frames against 500, ${asSheet ? 'on one sheet' : 'a file each'}: ${name}`;
        rows.push(atMost(work, many / few, 12, `${figure(many)} and ${figure(few)} ${unit}`));
      }
    }
    checkBakes(folders, COUNTS);
  }

  const folders = LARGE.counts.map((frames) =>
    writeArt({ style: 'pixel', side: LARGE.side, frames, asOneSequence: true }),
  );
  for (const command of ['import', 'bake'] as const) {
    const [few, many] = [await run({ folder: folders[0], command }), await run({ folder: folders[1], command })];
    const work = `\`${command}\` of 600 frames of 1024 px against 60, in one sequence: peak memory`;
    rows.push(
      atMost(work, many.megabytes / few.megabytes, 2.5, `${figure(many.megabytes)} and ${figure(few.megabytes)} MB`),
    );
  }
  checkBakes(folders, LARGE.counts);
  return rows;
}

function checkBakes(folders: string[], counts: number[]): void {
  folders.forEach((folder, index) => {
    const read = (name: string) => readFileSync(join(folder, 'baked', name));
    if (checkBake(folder, read('set.flipbin'), read) !== counts[index]) throw new Error('Frames were lost.');
  });
}
