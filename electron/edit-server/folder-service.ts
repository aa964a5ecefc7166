import { readdir, stat } from 'node:fs/promises';
import { join } from '../../shared/base/path.ts';
import type { BROWSER_REQUESTS, Service } from '../../shared/host/messages.ts';
import type { Trust } from '../disk/art/art-scope.ts';
import { diskError } from '../disk/files.ts';
import { accessToFolder, requireAccess } from '../disk/services/access.ts';
import { createDiskService, type DiskOptions } from '../disk/services/disk-service.ts';
import { isServed, storeDropped } from './dropped-files.ts';

/** The browser host's service: the disk service confined to `root`, and the requests of the page's own file chooser. */
export function createFolderService(
  root: string,
  options: Omit<DiskOptions, 'access'>,
  trust?: Trust,
): Service<typeof BROWSER_REQUESTS> {
  const access = accessToFolder(root, trust);
  const disk = createDiskService({ ...options, access });

  async function list(folder: string) {
    const names = await readdir(folder).catch((error) => Promise.reject(diskError('list', folder, error)));
    const entries = [];
    for (const name of names.filter((name) => !name.startsWith('.') && name !== 'node_modules')) {
      const path = join(folder, name);
      const info = await stat(path).catch(() => undefined);
      if (info && (await access.allows(path, 'read'))) entries.push({ name, isFolder: info.isDirectory() });
    }
    return entries;
  }

  const served = { root, access, list };

  return {
    ...disk,

    // Another tab may still have the project open.
    closeProject: async () => null,

    // A page that has outlived a server has its project open, though this server never read it.
    async projectVersion(request) {
      if (!access.art.isOpen(request.path)) await disk.readProject(request).catch(() => {});
      return disk.projectVersion(request);
    },

    async listFolder({ path = root }) {
      await requireAccess(access, path, 'read');
      return { root, path, entries: await list(path) };
    },

    isServed: ({ files }) => isServed(served, files),
    storeDropped: ({ files, replaceIn }) => storeDropped(served, files, replaceIn),
  };
}
