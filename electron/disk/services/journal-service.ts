/**
 * Keeps each page's unsaved work in a file of its own, named after the process and the page that write it.
 * A journal whose writer is gone is abandoned, and only then may another page see, take or discard it.
 */
import { createHash } from 'node:crypto';
import { readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { messageOf, UserError } from '../../../shared/base/errors.ts';
import { join } from '../../../shared/base/path.ts';
import type { AbandonedJournal, JOURNAL_REQUESTS, Service } from '../../../shared/host/messages.ts';
import { writeAtomically } from '../atomic-write.ts';
import { diskError } from '../files.ts';
import { journalBytes, readJournal } from '../project/journal-file.ts';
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

/** Each access scope has its own folder of journals, so that a journal cannot give one host another's access. */
export function createJournalService(configFolder: string, access: Access): Service<typeof JOURNAL_REQUESTS> {
  const folder = join(configFolder, 'unsaved', createHash('sha256').update(access.scope).digest('hex').slice(0, 16));
  const fileOf = (page: string) => join(folder, `${process.pid}-${page}.journal`);
  /** What each page last sent. Its next update may refer to these items by index instead of sending them again. */
  const lastSent = new Map<string, { items: Uint8Array[]; linked: string[] }>();

  setInterval(() => {
    for (const page of lastSent.keys()) utimes(fileOf(page), new Date(), new Date()).catch(() => {});
  }, TOUCH_MS).unref();

  /** The time at which an abandoned journal was last updated. Undefined for a live journal or any other file. */
  async function abandonedAt(name: string, livePages: string[]): Promise<number | undefined> {
    const [, pid, page] = JOURNAL_NAME.exec(name) ?? [];
    const info = page ? await stat(join(folder, name)).catch(() => undefined) : undefined;
    if (!info) return undefined;
    const isLive =
      Number(pid) === process.pid
        ? livePages.includes(page)
        : isRunning(Number(pid)) && Date.now() - info.mtimeMs < UNTOUCHED_MS;
    return isLive ? undefined : info.mtimeMs;
  }

  const remove = (file: string) =>
    rm(file, { force: true }).catch((error) => Promise.reject(diskError('remove', file, error)));

  return {
    async writeJournal({ page, path, version, linked, rest, sourceCount, items }) {
      if (path) await requireAccess(access, path, 'write');
      if (linked) access.requireReadable(linked);
      const last = lastSent.get(page);
      const now = {
        items: items.flatMap((item) =>
          typeof item === 'string' ? [Buffer.from(item)] : (last?.items.slice(item, item + 1) ?? []),
        ),
        linked: linked ?? last?.linked ?? [],
      };
      if (now.items.length < items.length) throw new UserError('The unsaved work has to be sent whole.');
      lastSent.set(page, now);
      const [sources, animations] = [now.items.slice(0, sourceCount), now.items.slice(sourceCount)];
      const content = journalBytes({ path, version, linked: now.linked }, rest, sources, animations);
      await writeAtomically([{ path: fileOf(page), content }]).catch((error) => {
        throw new UserError(messageOf(error).replace(fileOf(page), `a safety copy in ${configFolder}`));
      });
      return null;
    },

    async dropJournal({ page }) {
      lastSent.delete(page);
      await remove(fileOf(page));
      return null;
    },

    async abandonedJournals({ livePages }) {
      const found: AbandonedJournal[] = [];
      for (const name of await readdir(folder).catch(() => [])) {
        const time = await abandonedAt(name, livePages);
        if (time === undefined) continue;
        const file = join(folder, name);
        const { path = null, project } = (await readJournal(file)) ?? {};
        found.push({ name, file, time, path, animations: project?.animations.map((each) => each.name) ?? null });
      }
      return found.sort((a, b) => b.time - a.time);
    },

    async takeJournal({ name, livePages, page }) {
      const file = join(folder, name);
      const journal = (await abandonedAt(name, livePages)) === undefined ? undefined : await readJournal(file);
      const isGone = new UserError('That work has been restored or discarded in another window.');
      if (!journal) throw isGone;
      // Of two windows that take it at once, only one can rename it.
      await rename(file, fileOf(page)).catch(() => Promise.reject(isGone));
      await utimes(fileOf(page), new Date(), new Date()).catch(() => {});
      const { path, version, linked, content } = journal;
      lastSent.set(page, { items: [], linked });
      if (path) access.grant(path, 'write');
      for (const art of linked) access.grant(art, 'art');
      return { path, version, content };
    },

    async discardJournal({ name, livePages }) {
      if ((await abandonedAt(name, livePages)) !== undefined) await remove(join(folder, name));
      return null;
    },
  };
}
