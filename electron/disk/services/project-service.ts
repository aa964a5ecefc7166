import { UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { createQueues, settlesWithin } from '../../../shared/base/scheduling.ts';
import { versionOf } from '../../../shared/host/file-version.ts';
import type { DiskService } from '../../../shared/host/messages.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import { PROJECT_EXTENSION } from '../../../shared/project/schema.ts';
import { writeAtomically } from '../atomic-write.ts';
import { exists, readBytes } from '../files.ts';
import { linksInProject } from '../project/project-links.ts';
import { versionOnDisk, versionWatcher } from '../project/project-versions.ts';
import { savingLocation } from '../project/saving-location.ts';
import type { UserSettings } from '../user-settings.ts';
import { type Access, grantChosen, requireAccess } from './access.ts';

const RECENT_COUNT = 10;
const DISK_WAIT_MS = 3000;

type Requests = Pick<DiskService, 'recentProjects' | 'readProject' | 'projectVersion' | 'closeProject' | 'saveProject'>;

/** Opens and saves project files, and remembers the recent ones. */
export function createProjectService(access: Access, settings: UserSettings): Requests {
  const remember = (path: string) =>
    settings.update(({ recent }) => ({ recent: [...new Set([path, ...recent])].slice(0, RECENT_COUNT) }));
  const watchedVersion = versionWatcher();
  /** Node has four threads for all files. Taking turns keeps a file whose disk hangs from holding more than one. */
  const inTurn = createQueues();

  async function isUsable(path: string): Promise<boolean> {
    access.grant(path, 'read');
    return (await access.allows(path, 'read')) && exists(path);
  }

  async function save({ path, text, replaces }: Parameters<Requests['saveProject']>[0]) {
    await requireAccess(access, path, 'write');
    if (!isProjectPath(path))
      throw new UserError(`${basename(path)} does not end in ${PROJECT_EXTENSION}; use Save As.`);
    // Text that does not parse as a project is never saved. Nor is a link that the page made up, or saving and
    // reopening would give it any picture in the project's repository.
    const content = new TextEncoder().encode(text);
    const links = linksInProject(content, path);
    access.requireKnown(links);
    const found = replaces === undefined ? null : await versionOnDisk(path);
    if (found !== null && found !== replaces) return { isSaved: false, version: found };
    await writeAtomically([{ path: await savingLocation(path), content }]);
    // The art may be on a disk that hangs, and the save is done without it.
    await settlesWithin(
      DISK_WAIT_MS,
      access.art.save(path, links, (link) => access.allows(link, 'art')),
    );
    await remember(path);
    return { isSaved: true, version: versionOf(content) };
  }

  return {
    async recentProjects() {
      const usable: string[] = [];
      for (const path of (await settings.read()).recent) {
        const checking = inTurn(path, () => isUsable(path));
        if (!(await settlesWithin(DISK_WAIT_MS, checking))) break;
        if (await checking) usable.push(path);
      }
      return usable;
    },

    async readProject({ path }) {
      await requireAccess(access, path, 'read');
      const bytes = await readBytes(path);
      const art = linksInProject(bytes, path);
      grantChosen(access, path);
      await access.art.open(path, art);
      await remember(path);
      return bytes;
    },

    projectVersion: ({ path }) =>
      inTurn(path, async () => {
        await requireAccess(access, path, 'read');
        return watchedVersion(path);
      }),

    async closeProject({ path }) {
      access.art.close(path);
      return null;
    },

    saveProject: (request) => inTurn(request.path, () => save(request)),
  };
}
