/** Seeks and single steps of any length. */

import { Crowd, loadSet, Player } from '../../../shared/runtime/index.ts';
import { interleave, timed } from '../support/measure.ts';
import { sized } from '../support/size.ts';
import { isRightFrame, makeInstances } from './workload.ts';

const LENGTHS = { second: 1000, day: 86_400_000 };
const COUNT = sized(10_000, 200);

/** For each kind of jump, nanoseconds a sprite for each length. */
export default async function sample(blob: number[]) {
  const set = loadSet(Uint8Array.from(blob));
  const instances = makeInstances(COUNT, false);
  const newPlayer = ({ clip }) => {
    const player = new Player(set);
    player.play(`clip ${clip}`);
    return player;
  };
  const players = instances.map(newPlayer);
  const listening = instances.map(newPlayer);
  for (const player of listening) player.on('marker', () => {});
  const crowd = new Crowd(set, COUNT);
  for (const { clip } of instances) crowd.add(`clip ${clip}`);

  const onPlayers = (all: Player[], jump: (player: Player, ms: number, phase: number) => void) => ({
    reset: (i: number) => all[i].seek(instances[i].phase),
    jump(ms: number) {
      for (let i = 0; i < COUNT; i++) jump(all[i], ms, instances[i].phase);
    },
    frameOf: (i: number) => all[i].frame,
  });
  const kinds = {
    '`Player.seek`': onPlayers(players, (player, ms, phase) => player.seek(phase + ms)),
    '`Player.update`': onPlayers(players, (player, ms) => player.update(ms)),
    '`Player.update` with a listener': onPlayers(listening, (player, ms) => player.update(ms)),
    '`Crowd.update`': {
      reset: (i: number) => crowd.seek(i, instances[i].phase),
      jump: (ms: number) => crowd.update(ms),
      frameOf: (i: number) => crowd.frame(i),
    },
  };

  const results = {};
  for (const [kind, { reset, jump, frameOf }] of Object.entries(kinds)) {
    const measure = (ms: number) => async () => {
      for (let i = 0; i < COUNT; i++) reset(i);
      crowd.update(0);
      const time = await timed(() => jump(ms));
      if (!instances.every((instance, i) => isRightFrame(instance, ms, frameOf(i)))) throw new Error(`${kind} is off.`);
      return (time * 1e6) / COUNT;
    };
    results[kind] = await interleave({ second: measure(LENGTHS.second), day: measure(LENGTHS.day) }, sized(41, 2));
  }
  return results;
}
