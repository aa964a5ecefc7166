import { versionOf } from '../../../shared/host/file-version.ts';
import { readIfPresent, stampOf } from '../files.ts';

/** Null if there is no such file. */
export async function versionOnDisk(path: string): Promise<string | null> {
  const bytes = await readIfPresent(path);
  return bytes ? versionOf(bytes) : null;
}

/** Returns a `versionOnDisk` that is cheap to call often: it reads a file again only when its stamp has changed. */
export function versionWatcher(): typeof versionOnDisk {
  const known = new Map<string, { stamp: string; version: string | null }>();
  return async (path) => {
    const stamp = await stampOf(path);
    const last = known.get(path);
    const version = last?.stamp === stamp ? last.version : await versionOnDisk(path);
    known.set(path, { stamp, version });
    return version;
  };
}
