/**
 * Keeps each page's unsaved work in a file of its own, named after the process and the page that write it.
 * A journal whose writer is gone is abandoned, and only then may another page see, read or discard it.
 */
import { createHash } from 'node:crypto';
import { rm, stat, utimes } from 'node:fs/promises';
import { messageOf, UserError } from '../../../shared/base/errors.ts';
import { basename, dirname, join } from '../../../shared/base/path.ts';
import { createQueue } from '../../../shared/base/scheduling.ts';
import type { AbandonedJournal, JOURNAL_REQUESTS, Service } from '../../../shared/host/messages.ts';
import { writeAtomically } from '../atomic-write.ts';
import { codeOf, diskError, isInside, namesIn } from '../files.ts';
import { animationsIn, type Journal, journalBytes, readJournal } from '../project/journal-file.ts';
import { type Access, requireAccess } from './access.ts';

const JOURNAL_NAME = /^(\d+)-([\da-f-]+)\.journal$/;

/** Process ids are reused, so a running process also shows that it owns its journals by updating their times. */
const TOUCH_MS = 5000;
const UNTOUCHED_MS = 60_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    // It has ended, or belongs to another user, who cannot have written here.
    return false;
  }
}

/** What the browser host knows about itself. */
export interface Served {
  root: string;
  /** Whether a page is connected, from any browser. */
  isOpen(page: string): boolean;
}

interface Written {
  path: string | null;
  /** The page's next update may refer to these by index instead of sending them again. */
  items: Uint8Array[];
  linked: string[];
  chosen?: string[];
  write(): Promise<void>;
}

const remove = (file: string) =>
  rm(file, { force: true }).catch((error) => Promise.reject(diskError('remove', file, error)));

/** Each access scope has its own folder of journals, so that a journal cannot give one host another's access. */
export function createJournalService(
  configFolder: string,
  access: Access,
  served?: Served,
): Service<typeof JOURNAL_REQUESTS> {
  const top = join(configFolder, 'unsaved');
  const folder = join(top, createHash('sha256').update(access.scope).digest('hex').slice(0, 16));
  const fileOf = (page: string) => join(folder, `${process.pid}-${page}.journal`);
  const written = new Map<string, Written>();
  const inTurn = createQueue();

  /** A journal that was discarded elsewhere, as it can be just after the machine wakes, is put back. */
  async function touch(page: string): Promise<void> {
    if (served && !served.isOpen(page)) return;
    await utimes(fileOf(page), new Date(), new Date()).catch((error) =>
      codeOf(error) === 'ENOENT' ? written.get(page)?.write() : undefined,
    );
  }
  setInterval(() => {
    for (const page of written.keys()) inTurn(() => touch(page)).catch(() => {});
  }, TOUCH_MS).unref();

  /** The journals of every scope. */
  async function allJournals() {
    const found = [];
    for (const scope of await namesIn(top)) {
      for (const name of await namesIn(join(top, scope))) {
        const [, pid, page] = JOURNAL_NAME.exec(name) ?? [];
        if (page) found.push({ file: join(top, scope, name), pid: Number(pid), page });
      }
    }
    return found;
  }

  /** A server takes another host's work if that lies in its folder. The desktop app takes any server's. */
  async function isWithinReach({ path, linked, root }: Journal): Promise<boolean> {
    if (!served) return root !== undefined;
    const files = path ? [path] : linked;
    for (const file of files) if (!(await access.allows(file, 'read'))) return false;
    return files.length > 0;
  }

  /** The abandoned journals that this host may use, or only the one called `name`. A damaged one has no `journal`. */
  async function abandoned(livePages: string[], name?: string) {
    const found = [];
    for (const { file, pid, page } of await allJournals()) {
      if (livePages.includes(page) || served?.isOpen(page) || (name && basename(file) !== name)) continue;
      const info = await stat(file).catch(() => undefined);
      if (!info || (pid !== process.pid && isRunning(pid) && Date.now() - info.mtimeMs < UNTOUCHED_MS)) continue;
      const journal = await readJournal(file);
      if (dirname(file) === folder || (journal && (await isWithinReach(journal))))
        found.push({ file, page, journal, time: journal?.editedAt ?? info.mtimeMs });
    }
    return found;
  }

  /** A page that has outlived a server has a journal under that one's process id too. */
  async function removeJournalsOf(page: string, except?: string): Promise<void> {
    for (const { file, page: owner } of await allJournals()) if (owner === page && file !== except) await remove(file);
  }

  return {
    async writeJournal({ page, path, version, editedAt, base, linked, rest, sourceCount, items }) {
      const last = written.get(page);
      // A path is checked once, because the check may wait on a disk that hangs.
      if (path && path !== last?.path) await requireAccess(access, path, 'write');
      if (linked) access.requireKnown(linked);
      const all = items.flatMap((item) =>
        typeof item === 'string' ? [Buffer.from(item)] : (last?.items.slice(item, item + 1) ?? []),
      );
      if (all.length < items.length) throw new UserError('The unsaved work has to be sent whole.');
      const chosen = linked ? access.art.chosenAmong(linked) : last?.chosen;
      const heading = {
        path,
        version,
        linked: linked ?? last?.linked ?? [],
        chosen,
        editedAt,
        base,
        root: served?.root,
      };
      function write(): Promise<void> {
        const content = journalBytes(heading, rest, all.slice(0, sourceCount), all.slice(sourceCount));
        return writeAtomically([{ path: fileOf(page), content }]);
      }
      written.set(page, { path, items: all, linked: heading.linked, chosen, write });
      await inTurn(write).catch((error) => {
        throw new UserError(messageOf(error).replace(fileOf(page), `a safety copy in ${configFolder}`));
      });
      if (!last) await removeJournalsOf(page, fileOf(page));
      return null;
    },

    async dropJournal({ page }) {
      written.delete(page);
      await inTurn(() => removeJournalsOf(page));
      return null;
    },

    async abandonedJournals({ livePages }) {
      const found = (await abandoned(livePages)).map(
        ({ file, time, journal }): AbandonedJournal => ({
          name: basename(file),
          file,
          time,
          path: journal?.path ?? null,
          ...animationsIn(journal),
        }),
      );
      return found.sort((a, b) => b.time - a.time);
    },

    async readJournal({ name, livePages }) {
      const [found] = await abandoned(livePages, name);
      if (!found?.journal) throw new UserError('That work has been restored or discarded in another window.');
      const { path, version, linked, chosen = path ? [] : linked, content, base, root } = found.journal;
      // A server's page may name any file in its journal, but could use only those in the served folder.
      const couldUse = async (file: string) =>
        dirname(found.file) === folder || (!served && root !== undefined && isInside(root, file));
      const project = path && (await couldUse(path)) ? path : undefined;
      if (project) access.grant(project, 'write');
      const usable: string[] = [];
      for (const art of chosen) if ((await access.isInReach(art)) && (await couldUse(art))) usable.push(art);
      // The other links are read as they would be on opening. An untitled project's are frames that joined a chosen one.
      const owner = project ?? usable[0];
      if (owner) await access.art.open(owner, linked);
      for (const art of usable) access.grant(art, 'art');
      return { path, version, content, ...(base && { base }) };
    },

    async discardJournal({ name, livePages }) {
      for (const { file, page } of await abandoned(livePages, name)) {
        written.delete(page);
        await inTurn(() => remove(file));
      }
      return null;
    },
  };
}
