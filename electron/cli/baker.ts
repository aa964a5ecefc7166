import { basename, join } from '../../shared/base/path.ts';
import { type BakeCaches, type DiskBakeOptions, ProjectBaker } from '../disk/bake/bake-project.ts';
import { BakeStore } from '../disk/bake/bake-store.ts';
import { digestOf } from '../disk/bake/inputs.ts';
import { readBytes } from '../disk/files.ts';
import { configFolder } from '../disk/user-settings.ts';
import { shortPath, uninterrupted, withProgress } from './terminal.ts';

/** The program's script names its other files by their hashes, so its digest tells any two builds apart. */
const storeOf = async (program: string) =>
  new BakeStore(join(configFolder(), 'bakes'), digestOf(await readBytes(program)));

/**
 * Bakes as the commands do: with warnings and progress and, given the `program`, with threads and the work of earlier
 * runs. Ctrl+C ends the process at once, unless files are being written.
 */
export async function createBaker(options: DiskBakeOptions) {
  let showDetail = (_detail: string) => {};
  const baker = new ProjectBaker(
    {
      warns: true,
      store: options.program ? await storeOf(options.program) : undefined,
      whileWriting: uninterrupted,
      onProgress: (done, total) => total > 1 && showDetail(`${Math.floor((100 * done) / total)}%`),
      ...options,
    },
    shortPath,
  );
  return {
    bake: (path: string, caches?: BakeCaches) =>
      withProgress(`Baking ${basename(path)}`, (show) => {
        showDetail = show;
        return baker.bake(path, caches);
      }),
  };
}
