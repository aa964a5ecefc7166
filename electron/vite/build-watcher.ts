/** What the plug-in does under `vite build --watch`. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from '../../shared/base/path.ts';
import { poll } from '../../shared/base/polling.ts';
import { bakeInMemory, type DiskBakeOptions, type MemoryBake } from '../disk/bake/bake-project.ts';
import { PACE } from '../disk/bake/bake-watcher.ts';
import { WatchedProject } from '../disk/bake/watched-project.ts';

/**
 * The bundler could see a file join a sequence only by watching its folder, and would rebuild for ever if that held the
 * build's output. So projects are polled, and the bundler watches one trigger file for each, which a change rewrites.
 */
export class BuildWatcher {
  readonly #folder = mkdtempSync(join(tmpdir(), 'flipbake-watch-'));
  readonly #projects = new Map<string, { project: WatchedProject; trigger: string }>();
  readonly #stop = new AbortController();
  readonly #stopped = poll(() => this.#triggerChanged(), { ...PACE, signal: this.#stop.signal });

  /** `watch` is given the project's trigger file, even if the bake then fails. */
  async bake(path: string, options: DiskBakeOptions, watch: (file: string) => void): Promise<MemoryBake> {
    const { project, trigger } = this.#projects.get(path) ?? this.#add(path);
    watch(trigger);
    await project.poll();
    return project.bake({ bake: (_, caches) => bakeInMemory(path, caches, options) });
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#stopped;
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #add(path: string) {
    const watched = { project: new WatchedProject(path), trigger: join(this.#folder, String(this.#projects.size)) };
    writeFileSync(watched.trigger, '');
    this.#projects.set(path, watched);
    return watched;
  }

  async #triggerChanged() {
    const start = performance.now();
    for (const { project, trigger } of this.#projects.values()) {
      if (await project.poll()) writeFileSync(trigger, String(Date.now()));
    }
    return { costMs: performance.now() - start };
  }
}
