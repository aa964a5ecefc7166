/** `flipbake/vite`. `docs/guide/vite.md` says what it does for a game. */

import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Environment, Plugin, ResolvedConfig } from 'vite';
import type { BakedSet } from '../../shared/bake/bake.ts';
import { BLOB_EXTENSION } from '../../shared/bake/blob/read-blob.ts';
import { isGeneratedCode } from '../../shared/bake/names-module.ts';
import { describeFailure, UserError } from '../../shared/base/errors.ts';
import { basename, dirname, join, relative } from '../../shared/base/path.ts';
import { isProjectPath } from '../../shared/project/paths.ts';
import { PLUGIN_NAME } from '../../shared/runtime/adapters/vite/messages.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { bakeInMemory, type DiskBakeOptions, type MemoryBake } from '../disk/bake/bake-project.ts';
import { absolutePath, readIfPresent } from '../disk/files.ts';
import { hashOf } from '../disk/output/record.ts';
import { BuildWatcher } from './build-watcher.ts';
import { DevServer } from './dev-server.ts';
import { builtModule, CLIENT, moduleTypes, RUNTIME, serverModule } from './project-module.ts';
import { inFolders, type ServedSet } from './served-project.ts';

export interface FlipbakeOptions {
  /** Whether to keep `hero.flipbake.d.ts` beside each imported `hero.flipbake`. It is on unless this is false. */
  types?: boolean;
  /** Folders outside the game and its repository in which projects may read art, from Vite's root. */
  allow?: string[];
}

/**
 * The module that a project's types import `LoadedSet` from: the package, or a path if the project cannot resolve it.
 */
function loadedSetModule(project: string): string {
  const name = 'flipbake/canvas';
  try {
    createRequire(project).resolve(name);
    return name;
  } catch {
    const declarations = join(dirname(fileURLToPath(import.meta.url)), '../types/adapters/canvas/index.js');
    return `./${relative(dirname(project), declarations)}`;
  }
}

async function writeTypes(project: string, sets: BakedSet[]): Promise<void> {
  const path = `${project}.d.ts`;
  const [onDisk, content] = [await readIfPresent(path), moduleTypes(sets, loadedSetModule(project))];
  if (onDisk && !isGeneratedCode(onDisk)) {
    throw new UserError(
      `${basename(path)} was not written by Flipbake, so it is left as it is; delete it, or set "types: false".`,
    );
  }
  if (!onDisk || hashOf(onDisk) !== hashOf(Buffer.from(content))) await writeAtomically([{ path, content }]);
}

const withoutProjects = <Module extends { id: string | null }>({ modules }: { modules: Module[] }) =>
  modules.filter(({ id }) => !(id && isProjectPath(id)));

/** The oldest browsers with top-level `await`, which a project's module uses. */
const TOP_LEVEL_AWAIT = ['es2022', 'chrome89', 'edge89', 'firefox89', 'safari15'];

/** Lets a game import a `.flipbake` file as its baked set, which follows every save while the game runs. */
export function flipbake({ types = true, allow = [] }: FlipbakeOptions = {}): Plugin {
  /** One plug-in can have several servers, because a restart creates the next before it closes the last. */
  const servers = new WeakMap<ResolvedConfig, DevServer>();
  let buildWatcher: BuildWatcher | undefined;
  let latestConfig: ResolvedConfig;
  /** In Vite 5, a hook has no environment. */
  const configOf = ({ environment }: { environment?: Environment }) => environment?.getTopLevelConfig() ?? latestConfig;

  const bakeOptions = ({ root }: ResolvedConfig): DiskBakeOptions => ({
    trust: { working: [absolutePath('.'), root], allow: allow.map((folder) => absolutePath(folder, root)) },
    wayOut: (folder) => `give the plug-in { allow: [${JSON.stringify(folder)}] }`,
  });

  /** Logs notices and writes types. The game runs without them, so a failure here is only a warning. */
  async function afterBake(
    config: ResolvedConfig,
    path: string,
    { sets, notices, failures }: MemoryBake,
  ): Promise<void> {
    for (const notice of notices) config.logger.warn(`${basename(path)}: ${notice}`);
    if (types && failures.length === 0)
      await writeTypes(path, sets).catch((error) => config.logger.warn(describeFailure(error)));
  }

  return {
    name: PLUGIN_NAME,
    enforce: 'pre',

    config({ build }) {
      // Vite's dependency scan does not look inside a project, so it would find the client late and reload the page. A
      // linked package is never pre-bundled, and needs no entry.
      const include = import.meta.url.includes('/node_modules/') ? [CLIENT] : [];
      // Vite gives its version from 7 on, and its default target has top-level `await` from then.
      const needsTarget = !this?.meta?.viteVersion && build?.target === undefined;
      return { optimizeDeps: { include }, build: needsTarget ? { target: TOP_LEVEL_AWAIT } : {} };
    },

    configResolved(config) {
      latestConfig = config;
    },

    configureServer(server) {
      const dev = new DevServer(server, bakeOptions(server.config), (path, bake) =>
        afterBake(server.config, path, bake),
      );
      servers.set(server.config, dev);
      // In Vite 5, no hook says which server is closing.
      const { close } = server;
      server.close = () => dev.close().then(close);
    },

    // A project may lie outside the game's folder, where its own imports would not find the package.
    resolveId(id, importer) {
      const isOurs = (id === CLIENT || id === RUNTIME) && importer && isProjectPath(importer);
      return isOurs ? this.resolve(id, join(configOf(this).root, 'index.html')) : undefined;
    },

    // This is `transform` and not `load`, so that Vite first applies its own rules on which files it may serve.
    async transform(_text, id, options) {
      if (!isProjectPath(id)) return undefined;
      const config = configOf(this);
      const dev = servers.get(config);
      const bakeOnce = async () => {
        if (config.build.watch) buildWatcher ??= new BuildWatcher();
        const bake = await (buildWatcher?.bake(id, bakeOptions(config), (file) => this.addWatchFile(file)) ??
          bakeInMemory(id, undefined, bakeOptions(config)));
        if (bake.failures.length > 0) throw new UserError(bake.failures.join('\n'));
        await afterBake(config, id, bake);
        return inFolders(bake.sets);
      };
      const sets = await (dev?.setsOf(id) ?? bakeOnce()).catch((error) =>
        this.error({ message: describeFailure(error), stack: '' }),
      );
      const emitted = new Set<string>();
      const emit = (set: ServedSet) => {
        const pathOf = (name: string) => join(config.build.assetsDir, set.folder, name);
        const emitAs = (name: string, source: Uint8Array) =>
          this.emitFile({ type: 'asset', fileName: pathOf(name), source });
        for (const { name, bytes } of [...set.pages, ...(set.sounds ?? [])]) {
          if (!emitted.has(pathOf(name))) emitAs(name, bytes);
          emitted.add(pathOf(name));
        }
        // The blob gets a fixed name, because Vite puts the name into the code without escaping it.
        const number = sets.filter(({ folder }) => folder === set.folder).indexOf(set) || '';
        return `import.meta.ROLLUP_FILE_URL_${emitAs(`set${number}${BLOB_EXTENSION}`, set.blob.bytes)}`;
      };
      const code = options?.ssr ? serverModule(sets) : (dev?.moduleOf(id, sets) ?? builtModule(sets, emit));
      return { code, map: { mappings: '' }, moduleType: 'js' };
    },

    async closeWatcher() {
      await buildWatcher?.close();
      buildWatcher = undefined;
    },

    // The client updates a project's sets itself. Without this filter, Vite would reload the page.
    hotUpdate: withoutProjects,
    handleHotUpdate: withoutProjects, // its name in Vite 5
  };
}

export default flipbake;
