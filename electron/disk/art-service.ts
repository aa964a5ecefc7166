import { dirname, join } from 'pathe';
import { liesBesideBlob, parseBlob } from '../../shared/bake/blob/read-blob.ts';
import type { DiskService } from '../../shared/host/messages.ts';
import { type Access, demand } from './access.ts';
import { stampOf, surveyArt } from './art-files.ts';
import { isInside, readBytes } from './files.ts';
import { findNamed } from './find-named.ts';
import { checkNamedBy, readArt } from './only-art.ts';

type Requests = Pick<DiskService, 'readArt' | 'readBlob' | 'surveyArt' | 'findArt' | 'stampArt'>;

/** Hands the editor art and blobs to show, and nothing else. */
export function createArtService(access: Access): Requests {
  return {
    async readArt({ path }) {
      await demand(access, path, 'art');
      return readArt(path);
    },

    async readBlob({ path }) {
      await demand(access, path, 'read');
      const bytes = await readBytes(path);
      const folder = dirname(path);
      for (const { file } of parseBlob(bytes, path).pages.filter(liesBesideBlob)) {
        if (await isInside(folder, join(folder, file))) access.link(path, [join(folder, file)]);
      }
      return bytes;
    },

    async surveyArt({ paths }) {
      for (const path of paths) await demand(access, path, 'read');
      const found = await surveyArt(paths);
      for (const { path } of found) access.grant(path, 'art');
      return found;
    },

    async findArt({ description, named, kind }) {
      await demand(access, description, 'art');
      await checkNamedBy(description, named, kind);
      const path = await findNamed(description, named, kind);
      if (!path) return null;
      access.link(description, [path]);
      await demand(access, path, 'art');
      return path;
    },

    stampArt: ({ paths }) =>
      Promise.all(paths.map(async (path) => ((await access.allows(path, 'art')) ? stampOf(path) : ''))),
  };
}
