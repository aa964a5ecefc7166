import { liesBesideBlob, parseBlob, soundsNamedBy } from '../../../shared/bake/blob/read-blob.ts';
import { dirname, join } from '../../../shared/base/path.ts';
import { createQueues } from '../../../shared/base/scheduling.ts';
import type { DiskService } from '../../../shared/host/messages.ts';
import { surveyArt } from '../art/art-files.ts';
import { checkNamedBy, readArt } from '../art/check-art.ts';
import { stampOfArt } from '../art/locate.ts';
import { isInside, readBytes } from '../files.ts';
import { type Access, requireAccess } from './access.ts';

type Requests = Pick<DiskService, 'readArt' | 'readBlob' | 'surveyArt' | 'findArt' | 'findSiblings' | 'stampArt'>;

/** A path's first two names, which tell most shares and mounted disks apart. */
const diskOf = (path: string) => path.split('/').filter(Boolean).slice(0, -1).slice(0, 2).join('/');

/** Reads art and blobs for the editor, and refuses any other kind of file. */
export function createArtService(access: Access): Requests {
  /** Stamps take turns, so that a disk that hangs holds one of Node's few threads, and saving elsewhere still works. */
  const inTurn = createQueues();
  return {
    async readArt({ path }) {
      await requireAccess(access, path, 'art');
      return readArt(path);
    },

    async readBlob({ path }) {
      await requireAccess(access, path, 'read');
      const bytes = await readBytes(path);
      const folder = dirname(path);
      const set = parseBlob(bytes, path);
      for (const file of [...set.pages.filter(liesBesideBlob).map((page) => page.file), ...soundsNamedBy(set)]) {
        if (await isInside(folder, join(folder, file))) await access.art.addPages(path, [join(folder, file)]);
      }
      return bytes;
    },

    async surveyArt({ paths }) {
      for (const path of paths) await requireAccess(access, path, 'read');
      const found = await surveyArt(paths);
      for (const { path } of found) access.grant(path, 'art');
      return found;
    },

    async findArt({ description, named, kind }) {
      await requireAccess(access, description, 'art');
      await checkNamedBy(description, named, kind);
      const path = await access.art.find(description, named, kind);
      if (!path) return null;
      await requireAccess(access, path, 'art');
      return path;
    },

    async findSiblings({ path }) {
      await requireAccess(access, path, 'art');
      return access.art.siblings(path);
    },

    stampArt: ({ paths }) =>
      Promise.all(
        paths.map((path) =>
          inTurn(diskOf(path), async () => ((await access.allows(path, 'art')) ? stampOfArt(path) : '')),
        ),
      ),
  };
}
