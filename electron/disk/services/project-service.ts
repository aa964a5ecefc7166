import { UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { versionOf } from '../../../shared/host/file-version.ts';
import type { DiskService } from '../../../shared/host/messages.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import { linkedFiles } from '../../../shared/project/queries.ts';
import { PROJECT_EXTENSION } from '../../../shared/project/schema.ts';
import { writeAtomically } from '../atomic-write.ts';
import { exists, readBytes } from '../files.ts';
import { versionOnDisk, versionWatcher } from '../project/project-versions.ts';
import { savingLocation } from '../project/saving-location.ts';
import type { UserSettings } from '../user-settings.ts';
import { type Access, grantChosen, requireAccess } from './access.ts';

const RECENT_COUNT = 10;

type Requests = Pick<DiskService, 'recentProjects' | 'readProject' | 'projectVersion' | 'closeProject' | 'saveProject'>;

/** Opens and saves project files, and remembers the recent ones. */
export function createProjectService(access: Access, settings: UserSettings): Requests {
  const remember = (path: string) =>
    settings.update(({ recent }) => ({ recent: [...new Set([path, ...recent])].slice(0, RECENT_COUNT) }));
  const watchedVersion = versionWatcher();

  return {
    async recentProjects() {
      const usable: string[] = [];
      for (const path of (await settings.read()).recent) {
        access.grant(path, 'read');
        if ((await access.allows(path, 'read')) && (await exists(path))) usable.push(path);
      }
      return usable;
    },

    async readProject({ path }) {
      await requireAccess(access, path, 'read');
      const bytes = await readBytes(path);
      const art = linkedFiles(parseProject(bytes, path));
      grantChosen(access, path);
      access.link(path, art);
      await remember(path);
      return bytes;
    },

    async projectVersion({ path }) {
      await requireAccess(access, path, 'read');
      return watchedVersion(path);
    },

    async closeProject({ path }) {
      access.unlink(path);
      return null;
    },

    async saveProject({ path, text, replaces }) {
      await requireAccess(access, path, 'write');
      if (!isProjectPath(path))
        throw new UserError(`${basename(path)} does not end in ${PROJECT_EXTENSION}; use Save As.`);
      // Text that does not parse as a project is never saved. The editor must already be able to read all its links, or
      // saving and reopening would give it access to any file.
      const content = new TextEncoder().encode(text);
      access.requireReadable(linkedFiles(parseProject(content, path)));
      const found = replaces === undefined ? null : await versionOnDisk(path);
      if (found !== null && found !== replaces) return { isSaved: false, version: found };
      await writeAtomically([{ path: await savingLocation(path), content }]);
      await remember(path);
      return { isSaved: true, version: versionOf(content) };
    },
  };
}
