import { versionOf } from '../../shared/host/file-version.ts';
import { stampOf } from './art-files.ts';
import { readIfPresent } from './files.ts';

/** Null if there is no such file. */
export async function versionOnDisk(path: string): Promise<string | null> {
  const bytes = await readIfPresent(path);
  return bytes ? versionOf(bytes) : null;
}

/** As `versionOnDisk`, for asking often: a file is read again only once its stamp has changed. */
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
