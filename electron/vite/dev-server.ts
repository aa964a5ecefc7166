/** What the plug-in does under `vite dev`: it watches the imported projects, serves their bakes, and tells the page. */

import type { ErrorPayload, ViteDevServer, WebSocketClient } from 'vite';
import { describeFailure } from '../../shared/base/errors.ts';
import { basename, extname, relative } from '../../shared/base/path.ts';
import { type BakeMessage, EVENTS, PLUGIN_NAME } from '../../shared/runtime/adapters/vite/messages.ts';
import type { DiskBakeOptions, MemoryBake } from '../disk/bake/bake-project.ts';
import { hotModule, keyOf } from './project-module.ts';
import { ServedProject, type ServedSet } from './served-project.ts';

const ROUTE = '@flipbake';

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.wav': 'audio/wav',
  '.ogg': 'audio/ogg',
  '.mp3': 'audio/mpeg',
};

export class DevServer {
  readonly #vite: ViteDevServer;
  readonly #options: DiskBakeOptions;
  readonly #afterBake: (path: string, bake: MemoryBake) => Promise<void>;
  readonly #projects = new Map<string, ServedProject>();
  /** The projects whose import failed. A page that imported one is not running, so it can be reloaded without loss. */
  readonly #unimported = new Set<string>();
  /** The projects that each open page has imported. A page is told only about these. */
  readonly #pages = new Map<WebSocketClient, Set<string>>();
  readonly #stop = new AbortController();

  constructor(
    vite: ViteDevServer,
    options: DiskBakeOptions,
    afterBake: (path: string, bake: MemoryBake) => Promise<void>,
  ) {
    this.#vite = vite;
    this.#options = options;
    this.#afterBake = afterBake;
    vite.ws.on(EVENTS.listening, (project, page) => {
      const path = [...this.#projects.keys()].find((each) => this.#nameOf(each) === project);
      if (!path) return;
      this.#pages.set(page, (this.#pages.get(page) ?? new Set<string>()).add(path));
      this.#announce(path);
    });
    vite.ws.on('vite:client:disconnect', (_, page) => this.#pages.delete(page));
    vite.middlewares.use((request, response, next) => {
      const file = this.#fileAt(request.url ?? '');
      if (!file) return next();
      const type = CONTENT_TYPES[extname(file.name)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(file.bytes);
    });
  }

  /** Starts watching the project, and returns its last good bake. Throws if no bake has succeeded. */
  async setsOf(path: string): Promise<ServedSet[]> {
    const project =
      this.#projects.get(path) ??
      new ServedProject(path, this.#options, this.#stop.signal, (bake) => this.#onBaked(path, bake));
    this.#projects.set(path, project);
    await project.ready;
    if (project.sets.length > 0) return project.sets;
    this.#unimported.add(path);
    throw project.failure;
  }

  moduleOf(path: string, sets: ServedSet[]): string {
    return hotModule(sets, this.#nameOf(path), (set) => this.#urlOf(set));
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await Promise.all([...this.#projects.values()].map(({ stopped }) => stopped));
  }

  #nameOf(path: string): string {
    return relative(this.#vite.config.root, path);
  }

  #urlOf(set: ServedSet): string {
    const { base, server } = this.#vite.config;
    return `${server.origin ?? ''}${base}${ROUTE}/${set.folder}/${encodeURIComponent(set.blob.name)}`;
  }

  #fileAt(url: string) {
    const [route, folder, name] = url.split('?')[0].split('/').slice(-3);
    if (route !== ROUTE) return undefined;
    return [...this.#projects.values()].flatMap((project) => project.file(folder, decodeURIComponent(name)) ?? [])[0];
  }

  async #onBaked(path: string, bake: MemoryBake | undefined): Promise<void> {
    const { config, ws } = this.#vite;
    const project = this.#projects.get(path) as ServedProject;
    if (bake) {
      await this.#afterBake(path, bake);
      for (const each of graphsOf(this.#vite)) each.onFileChange(path);
      config.logger.info(`baked ${basename(path)}`, { timestamp: true });
    }
    if (project.failure && (project.sets.length > 0 || this.#unimported.has(path))) {
      config.logger.error(describeFailure(project.failure), { timestamp: true });
    }
    if (bake && this.#unimported.delete(path)) ws.send({ type: 'full-reload' });
    else if (this.#unimported.has(path)) ws.send(overlayOf(path, project.failure));
    else this.#announce(path);
  }

  /**
   * Sends a project's sets to the pages that import it. That closes the error overlay, so the error of each of the
   * page's projects that is still failing is sent again afterwards.
   */
  #announce(path: string): void {
    const { sets } = this.#projects.get(path) as ServedProject;
    const news: BakeMessage = {
      project: this.#nameOf(path),
      sets: sets.map((set) => ({ id: set.id, name: keyOf(set), url: this.#urlOf(set) })),
    };
    for (const [page, imported] of this.#pages) {
      if (!imported.has(path)) continue;
      page.send(EVENTS.baked, news);
      for (const [id, { failure }] of this.#projects)
        if (failure && imported.has(id)) page.send(overlayOf(id, failure));
    }
  }
}

/** Vite 5 has no environments, and one graph. */
const graphsOf = (vite: ViteDevServer) =>
  (vite.environments ? Object.values(vite.environments) : [vite]).map(({ moduleGraph }) => moduleGraph);

function overlayOf(id: string, failure: unknown): ErrorPayload {
  return { type: 'error', err: { message: describeFailure(failure), stack: '', id, plugin: PLUGIN_NAME } };
}
