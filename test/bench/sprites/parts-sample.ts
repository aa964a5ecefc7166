/** Steps two sets of players by turns in one process, since they run the same code and differ by little. */
import { median } from '../support/measure.ts';
import { sized } from '../support/size.ts';
import { players } from './flipbake.ts';
import { isRightFrame, makeInstances, STEP_MS } from './workload.ts';

const WARM_STEPS = sized(120, 2);
const STEPS = sized(600, 10);

/** Takes blobs by name, and gives the nanoseconds a player a step. Throws unless every player ends on the right frame. */
export default function sample(blobs: Record<string, number[]>): Record<string, number> {
  const instances = makeInstances(sized(10_000, 200), false);
  const contenders = Object.entries(blobs).map(([name, blob]) => ({
    name,
    ...players(instances, Uint8Array.from(blob)),
    times: [],
  }));
  gc();
  for (let done = 0; done < STEPS; done++) {
    for (const { step, times } of contenders) {
      const start = performance.now();
      step(STEP_MS);
      if (done >= WARM_STEPS) times.push(performance.now() - start);
    }
  }
  for (const { name, frameOf } of contenders) {
    const isRight = instances.every((instance, i) => isRightFrame(instance, STEPS * STEP_MS, frameOf(i)));
    if (!isRight) throw new Error(`A ${name} player shows the wrong frame.`);
  }
  return Object.fromEntries(contenders.map(({ name, times }) => [name, (median(times) * 1e6) / instances.length]));
}
