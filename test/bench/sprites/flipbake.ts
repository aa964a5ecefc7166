import { Crowd, loadSet, Player } from '../../../shared/runtime/index.ts';
import type { Contender, Instance } from './workload.ts';

export function crowd(instances: Instance[], blob: Uint8Array): Contender {
  const crowd = new Crowd(loadSet(blob), instances.length);
  for (const { clip, phase, style, speed, direction } of instances) {
    const i = crowd.add(`clip ${clip}`, { style });
    crowd.seek(i, phase);
    crowd.setSpeed(i, speed);
    crowd.setDirection(i, direction);
  }
  return { step: (ms) => crowd.update(ms), frameOf: (i) => crowd.frame(i) };
}

export function players(instances: Instance[], blob: Uint8Array): Contender {
  const set = loadSet(blob);
  const players = instances.map(({ clip, phase }) => {
    const player = new Player(set);
    player.play(`clip ${clip}`);
    player.seek(phase);
    return player;
  });
  return {
    step(ms) {
      for (let i = 0; i < players.length; i++) players[i].update(ms);
    },
    frameOf: (i) => players[i].frame,
  };
}

/** The least that any update which looks at every sprite must do: read one number each and compare it. */
export function floor(instances: Instance[]): Contender {
  const deadlines = Float64Array.from(instances, ({ phase }) => 1e9 + phase);
  let now = 0;
  return {
    step(ms) {
      now += ms;
      if (countDue(deadlines, now) > 0) throw new Error('No deadline is this early.');
    },
  };
}

function countDue(deadlines: Float64Array, now: number): number {
  let due = 0;
  for (let i = 0; i < deadlines.length; i++) if (deadlines[i] <= now) due++;
  return due;
}
