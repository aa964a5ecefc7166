/** What `flipbake bake --watch` takes for its first bake, and for later ones after a change of a frame's duration. */

import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type DiskBake, ProjectBaker } from '../../../electron/disk/bake/bake-project.ts';
import { watchProjects } from '../../../electron/disk/bake/bake-watcher.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { median } from '../support/measure.ts';
import { sized } from '../support/size.ts';
import { projectIn, readProject } from './project.ts';

export interface WatchOutput {
  full: number;
  again: number;
}

const EDITS = sized(9, 2);

export default async function sample(folder: string): Promise<WatchOutput> {
  const [path, baked] = [projectIn(folder), join(folder, 'baked')];
  rmSync(baked, { recursive: true, force: true });
  const stop = new AbortController();
  const times: number[] = [];
  let stamp: number | undefined;

  function onBaked(_: string, { plan }: DiskBake, ms: number): void {
    const { ctimeMs } = statSync(join(baked, 'set.png'));
    stamp ??= ctimeMs;
    const wroteOnlyBlob = plan.writes.length === 1 && plan.writes[0].path.endsWith('.flipbin') && ctimeMs === stamp;
    if (times.length > 0 && !wroteOnlyBlob) throw new Error('A change of timing must write the blob, and only that.');
    if (times.push(ms) > EDITS) {
      stop.abort();
      return;
    }
    const project = readProject(folder);
    project.animations[times.length].frames[0].duration += 10;
    writeFileSync(path, serializeProject(project, path));
  }
  function onFailed(_: string, error: unknown): never {
    throw error;
  }
  await watchProjects([path], new ProjectBaker({}), { onBaked, onFailed }, stop.signal);

  const [{ blob, pages }] = (await new ProjectBaker({ check: true }).bake(path)).sets;
  for (const { name, bytes } of [blob, ...pages]) {
    if (!readFileSync(join(baked, name)).equals(bytes)) throw new Error(`${name} differs from a fresh bake's.`);
  }
  return { full: times[0], again: median(times.slice(1)) };
}
