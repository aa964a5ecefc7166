import type { DiskService } from '../../../shared/host/messages.ts';
import { type Access, requireAccess } from './access.ts';

/** Asks the user whether a project may read the art in these folders, in a way that the page cannot answer. */
export type ConfirmReading = (project: string, folders: string[]) => Promise<boolean>;

/** Only folders that the user was shown are allowed, and a question has room for this many. */
const MOST_AT_ONCE = 10;

/** Lets the user allow art that a project links outside its own places. Without `confirm`, the page has asked. */
export function createAllowingService(
  access: Access,
  confirm?: ConfirmReading,
): Pick<DiskService, 'unreadArt' | 'allowArt'> {
  async function unread(project: string) {
    await requireAccess(access, project, 'read');
    const [inReach, outOfReach] = [new Map<string, string[]>(), [] as string[]];
    for (const [folder, files] of await access.art.unread(project)) {
      if (!(await access.isInReach(folder))) outOfReach.push(folder);
      else if (inReach.size < MOST_AT_ONCE) inReach.set(folder, files);
    }
    return { inReach, outOfReach };
  }

  return {
    async unreadArt({ path }) {
      const { inReach, outOfReach } = await unread(path);
      return { folders: [...inReach.keys()], outOfReach };
    },

    async allowArt({ path, folders: wanted }) {
      const { inReach } = await unread(path);
      const folders = [...inReach.keys()].filter((folder) => wanted.includes(folder));
      if (folders.length === 0 || (confirm && !(await confirm(path, folders)))) return false;
      // The files are listed too, because the home folder is never allowed as a whole.
      await access.art.allow(path, { folders, files: folders.flatMap((folder) => inReach.get(folder) ?? []) });
      return true;
    },
  };
}
