/** What a crowd keeps, and what its updates allocate. Node only. */

import { Crowd, loadSet } from '../../../shared/runtime/index.ts';
import { median } from '../support/measure.ts';
import { sized } from '../support/size.ts';
import { isRightFrame, isRightInRing, makeInstances, STEP_MS } from './workload.ts';

function bytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function bytesKept(): number {
  gc();
  gc(); // the first only marks array buffers for release
  return bytesInUse();
}

const WARM_UPDATES = 200;
const UPDATES = 20;
const ROUNDS = 9;

export default function sample({ count, blob, markers }) {
  const set = loadSet(Uint8Array.from(blob));
  const instances = makeInstances(count, true);
  const playingCrowd = (size: number) => {
    const crowd = new Crowd(set, size, { markers });
    for (const { clip, phase, speed } of instances.slice(0, size)) {
      const i = crowd.add(`clip ${clip}`);
      crowd.seek(i, phase);
      crowd.setSpeed(i, speed);
    }
    for (let warm = 0; warm < WARM_UPDATES; warm++) crowd.update(STEP_MS);
    return crowd;
  };

  // Code is compiled first, so that it is not counted and so that no interpreter boxes its numbers.
  const small = playingCrowd(100);
  playingCrowd(count);
  for (let warm = 0; warm < sized(100_000, 100); warm++) small.update(STEP_MS);
  const before = bytesKept();
  const crowd = playingCrowd(count);
  const kept = (bytesKept() - before) / count;

  const growthOver = (updates: number) => {
    const start = bytesKept();
    for (let done = 0; done < updates; done++) crowd.update(STEP_MS);
    return bytesInUse() - start;
  };
  // Asking for the heap's size allocates too.
  const growths = Array.from({ length: ROUNDS }, () => growthOver(UPDATES) - growthOver(0));

  const played = (WARM_UPDATES + ROUNDS * UPDATES) * STEP_MS;
  const isRight = markers ? isRightInRing : isRightFrame;
  instances.forEach((instance, i) => {
    if (!isRight({ ...instance, style: 'loop', direction: 'forward' }, played, crowd.frame(i)))
      throw new Error(`Sprite ${i} shows the wrong frame.`);
  });
  return { kept, allocated: Math.max(0, median(growths) / UPDATES) };
}
