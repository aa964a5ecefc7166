import { readdir, stat } from 'node:fs/promises';
import { isBlobPath, parseBlob } from '../../shared/bake/blob/read-blob.ts';
import { equalBytes } from '../../shared/base/bytes.ts';
import { UserError } from '../../shared/base/errors.ts';
import { extname, join } from '../../shared/base/path.ts';
import type { BROWSER_REQUESTS, Service } from '../../shared/host/messages.ts';
import { isProjectPath, stemOf } from '../../shared/project/paths.ts';
import type { Trust } from '../disk/art/art-scope.ts';
import { checkIsArt } from '../disk/art/check-art.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { diskError, exists, readBytes } from '../disk/files.ts';
import { accessToFolder, requireAccess } from '../disk/services/access.ts';
import { createDiskService, type DiskOptions } from '../disk/services/disk-service.ts';

/** A dropped file is looked for in this many of the served folder's subfolders, nearest first. */
const FOLDERS_SEARCHED = 500;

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

  async function findCopy(name: string, bytes: Uint8Array): Promise<string | undefined> {
    const folders = [root];
    for (let at = 0; at < Math.min(folders.length, FOLDERS_SEARCHED); at++) {
      for (const entry of await list(folders[at]).catch(() => [])) {
        const path = join(folders[at], entry.name);
        if (entry.isFolder) folders.push(path);
        else if (entry.name === name && equalBytes(await readBytes(path), bytes)) return path;
      }
    }
    return undefined;
  }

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

    async storeDropped({ name, bytes }) {
      const found = await findCopy(name, bytes);
      if (found) return found;
      // A project is never copied in, because the copy's links to its art would break.
      if (isProjectPath(name)) throw new UserError(`${name} ${access.refusal}.`);
      if (isBlobPath(name)) parseBlob(bytes, name);
      else checkIsArt(bytes, name);
      let path = join(root, name);
      for (let count = 2; await exists(path); count++) path = join(root, `${stemOf(name)} ${count}${extname(name)}`);
      await writeAtomically([{ path, content: bytes }]);
      return path;
    },
  };
}
