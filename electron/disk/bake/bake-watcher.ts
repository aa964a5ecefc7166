/** Keeps projects baked. It prints nothing, so that a command and a bundler's plug-in can both use it. */
import { Cancelled } from '../../../shared/base/errors.ts';
import { type PollResult, poll } from '../../../shared/base/polling.ts';
import type { Baker } from './bake-project.ts';
import { WatchedProject } from './watched-project.ts';

export interface WatchListener<Result> {
  /** If it returns a promise, the next bake waits for it. */
  onBaked(project: string, bake: Result, ms: number): unknown;
  /** The last good output stays, and watching goes on. */
  onFailed(project: string, error: unknown): unknown;
  /** Every project has been tried once. */
  onReady?(): void;
}

export const PACE = { intervalMs: 100, maxIntervalMs: 2000, pausePerCost: 100 };

/**
 * Bakes each project, given by its absolute path, and again whenever it or its art has changed and then stayed the same
 * for one poll. Unlike the system's file events, polling works for files that are replaced, missing, linked or on a
 * network drive. Resolves once `signal` is aborted and no bake is running.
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
        (error) => error instanceof Cancelled || listener.onFailed(project.path, error),
      );
    }
  }

  let changing: WatchedProject[] = [];
  async function bakeSettled(): Promise<PollResult> {
    const start = performance.now();
    const hasChanged = await Promise.all(projects.map((project) => project.poll()));
    const costMs = performance.now() - start;
    const changed = projects.filter((_, index) => hasChanged[index]);
    await bakeEach(changing.filter((project) => !changed.includes(project)));
    changing = changed;
    // A changed project is baked by the next check, so that one comes after the shortest pause.
    return changing.length > 0 ? {} : { costMs };
  }

  await bakeEach(projects);
  if (!signal.aborted) listener.onReady?.();
  await poll(bakeSettled, { ...PACE, signal });
}
