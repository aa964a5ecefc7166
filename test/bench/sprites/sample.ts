/** One sample of one contender, the same in Node and in a page. */

import { median } from '../support/measure.ts';
import { sized } from '../support/size.ts';
import * as ours from './flipbake.ts';
import { pretendToBeABrowser } from './no-screen.ts';
import * as peers from './peers.ts';
import { pixiCrowd } from './pixi-crowd.ts';
import { isRightFrame, makeInstances, STEP_MS } from './workload.ts';

const CONTENDERS = { ...ours, ...peers, pixiCrowd };

export interface SampleInput {
  contender: keyof typeof CONTENDERS;
  count: number;
  isMixed?: boolean;
  blob: number[];
}

/** Two seconds of play, so that every sprite has been round its loop before the clock starts. */
const WARM_STEPS = sized(120, 10);
const BATCHES = 9;
const STEPS_A_BATCH = 10;

/** Nanoseconds a sprite a step. Throws unless every sprite ends on the right frame. */
export default async function sample({ contender, count, isMixed = false, blob }: SampleInput): Promise<number> {
  if (!globalThis.document) pretendToBeABrowser();
  const instances = makeInstances(count, isMixed);
  const { step, frameOf } = await CONTENDERS[contender](instances, Uint8Array.from(blob));

  gc();
  for (let warm = 0; warm < WARM_STEPS; warm++) {
    step(STEP_MS);
    await new Promise((resume) => setTimeout(resume)); // as between a game's frames, the compiler may catch up
  }
  const batches = Array.from({ length: BATCHES }, () => {
    const start = performance.now();
    for (let done = 0; done < STEPS_A_BATCH; done++) step(STEP_MS);
    return performance.now() - start;
  });

  const played = (WARM_STEPS + BATCHES * STEPS_A_BATCH) * STEP_MS;
  const wrong = frameOf ? instances.filter((instance, i) => !isRightFrame(instance, played, frameOf(i))).length : 0;
  if (wrong > 0) throw new Error(`${contender} shows the wrong frame on ${wrong} of ${count} sprites.`);
  return (median(batches) * 1e6) / STEPS_A_BATCH / count;
}
