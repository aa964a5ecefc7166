/** A crowd that drives PixiJS sprites through `flipbake/pixi`, against PixiJS's own animation. */

import { drawnClipsBlob } from './sprites/blob.ts';
import type { SampleInput } from './sprites/sample.ts';
import { inFreshPage } from './support/fresh-page.ts';
import { interleave } from './support/measure.ts';
import { atLeast, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

/** Both sides wait on memory, so one sample can take twice as long as the next. */
const ROUNDS = sized(11, 1);

export const ROW_COUNTS = { chromium: 1 };

export default async function rows(): Promise<Row[]> {
  const page = await inFreshPage<SampleInput, number>(new URL('sprites/sample.ts', import.meta.url));
  const blob = drawnClipsBlob();
  const sample = (contender: SampleInput['contender']) => () =>
    page.run({ contender, count: sized(100_000, 2000), blob });
  try {
    const medians = await interleave({ FlipbakeCrowd: sample('pixiCrowd'), AnimatedSprite: sample('pixi') }, ROUNDS);
    const work = 'A crowd driving 100,000 PixiJS sprites, Chromium: speed against `AnimatedSprite`';
    return [atLeast(work, medians.AnimatedSprite / medians.FlipbakeCrowd, 6, listMedians(medians, 'ns'))];
  } finally {
    await page.close();
  }
}
