/** Prints the bytes that each way of reading a move allocates in a call, once it is compiled. */
import { readFileSync } from 'node:fs';
import { Crowd, loadSet, overlap, Player } from '../../../shared/runtime/index.ts';

const load = (name: string) =>
  loadSet(readFileSync(new URL(`../../../shared/ports/conformance/blobs/${name}.flipbin`, import.meta.url)));
const [walker, fighter, other] = ['moving', 'fighter', 'fighter'].map((name) => new Player(load(name)));
const crowd = new Crowd(walker.set, 1, { motion: true });
crowd.add();
const [motion, box, marker] = [{}, {}, {}];

const calls = {
  control: () => Object.assign(marker, { kept: [walker.frame] }),
  update: () => walker.update(7),
  motion: () => walker.motion(motion),
  inWindow: () => fighter.inWindow('cancel'),
  boxCount: () => fighter.boxCount('hurt'),
  box: () => fighter.box('hurt', box, 1),
  overlap: () => overlap(fighter, 'hit', 0.5, 0, other, 'hurt', 5.25, 0, box),
  marker: () => fighter.marker('step', marker) && fighter.marker('spark', marker),
  crowdUpdate: () => crowd.update(7),
  crowdMotion: () => crowd.motion(0, motion),
};

const COUNT = 30_000;

function bytesPerCall(call: () => unknown): number {
  gc();
  const before = process.memoryUsage().heapUsed;
  for (let done = 0; done < COUNT; done++) call();
  return (process.memoryUsage().heapUsed - before) / COUNT;
}

const least = (call: () => unknown) => Math.min(...Array.from({ length: 4 }, () => bytesPerCall(call)));
console.log(JSON.stringify(Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, least(call)]))));
