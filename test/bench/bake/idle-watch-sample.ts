/** The share of a core that `flipbake bake --watch` uses while nothing changes. */

import { setTimeout as sleep } from 'node:timers/promises';
import { createBaker } from '../../../electron/cli/baker.ts';
import { watchProjects } from '../../../electron/disk/bake/bake-watcher.ts';
import { sized } from '../support/size.ts';

export interface IdleInput {
  project: string;
  program: string;
  config: string;
}

const [SETTLE_MS, WATCH_MS] = sized([5000, 20_000], [0, 200]);

export default async function sample({ project, program, config }: IdleInput): Promise<number> {
  process.env.FLIPBAKE_CONFIG = config;
  const baker = await createBaker({ program });
  const stop = new AbortController();
  await new Promise<void>((onReady, reject) => {
    const listener = { onReady, onBaked() {}, onFailed: (_: string, error: unknown) => reject(error) };
    void watchProjects([project], baker, listener, stop.signal);
  });
  await sleep(SETTLE_MS);
  const before = process.cpuUsage();
  await sleep(WATCH_MS);
  const { user, system } = process.cpuUsage(before);
  stop.abort();
  return (user + system) / 1000 / WATCH_MS;
}
