/** Keeps projects baked. It prints nothing, so that a command and a bundler's plug-in can both use it. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Baker } from './bake-project.ts';
import { WatchedProject } from './watched-project.ts';

export interface WatchListener<Result> {
  /** A promise is waited for. */
  onBaked(project: string, bake: Result, ms: number): unknown;
  /** The last good output stays, and watching goes on. */
  onFailed(project: string, error: unknown): unknown;
  /** Every project has been tried once. */
  onReady?(): void;
}

const POLL_MS = 100;
/** With thousands of files, or a slow disk, the pause is this many times as long as a poll. */
const PAUSE_FACTOR = 10;
const LONGEST_PAUSE_MS = 2000;

/**
 * Bakes each project, given by its absolute path, and again whenever it or its art has changed and then stayed the
 * same for one poll. Asking for stamps works alike for files that are replaced, missing, linked or on a network drive.
 * Resolves once `signal` is aborted and no bake is under way.
 */
export async function watchProjects<Result>(
  paths: readonly string[],
  baker: Baker<Result>,
  listener: WatchListener<Result>,
  signal: AbortSignal,
): Promise<void> {
  const projects = paths.map((path) => new WatchedProject(path));
  async function bakeEach(due: WatchedProject[]): Promise<void> {
    for (const project of due) {
      if (signal.aborted) return;
      const start = performance.now();
      await project.bake(baker).then(
        (bake) => listener.onBaked(project.path, bake, performance.now() - start),
        (error) => listener.onFailed(project.path, error),
      );
    }
  }

  await bakeEach(projects);
  if (!signal.aborted) listener.onReady?.();
  let changing: WatchedProject[] = [];
  let pause = POLL_MS;
  while (await sleep(pause, true, { signal }).catch(() => false)) {
    const start = performance.now();
    const hasChanged = await Promise.all(projects.map((project) => project.poll()));
    pause = Math.min(Math.max(POLL_MS, PAUSE_FACTOR * (performance.now() - start)), LONGEST_PAUSE_MS);
    const changed = projects.filter((_, index) => hasChanged[index]);
    await bakeEach(changing.filter((project) => !changed.includes(project)));
    changing = changed;
    if (changing.length > 0) pause = POLL_MS;
  }
}
