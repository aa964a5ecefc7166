/**
 * Reloads art when its files change. It asks for their stamps a few times a second, which works the same in both
 * hosts, on network drives, and for tools that save by renaming.
 */

import { Cancelled } from '../../../shared/base/errors.ts';
import { type PollResult, poll } from '../../../shared/base/polling.ts';
import { plural } from '../../../shared/base/wording.ts';
import { artKey } from '../../../shared/import/art-key.ts';
import { isDescriptionPath } from '../../../shared/import/art-kind.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { filesOf } from '../../../shared/project/queries.ts';
import { dismiss, type Notice, notify, notifyBatch, useNotices } from '../../ui/notices.ts';
import { currentSource, editor, untilChanged, withShortPaths } from '../document/editor.ts';
import { host } from '../host/host.ts';
import { artOf, linksOf, loadArt, reportProblem } from './art.ts';

const INTERVAL_MS = 250;
const MAX_INTERVAL_MS = 5000;
const RETRY_MS = 2000;

interface Reading {
  /** The stamps of a link's files when they were last read. */
  stamps: string;
  /** A failure of that read that is not yet reported. */
  failure?: unknown;
  /** What to tell the artist of an earlier failure, until the files change. */
  problem?: string;
}

let seen = new Map<string, Reading>();

async function check(link: ArtLink, stamps: string): Promise<Reading> {
  const last = seen.get(artKey(link));
  // Reading fails while a file is being saved, so a failure is reported only once the file has stopped changing.
  if (last?.stamps === stamps) {
    if (last.failure) {
      reportProblem(link, last.failure);
      const isOnShow = link === currentSource() || last.failure instanceof Cancelled; // the sheet panel shows these problems itself
      if (artOf(link)?.images && !isOnShow) return { stamps, problem: artOf(link)?.problem };
    }
    return { stamps, problem: last.problem };
  }
  return loadArt(link).then(
    () => ({ stamps }),
    (failure) => ({ stamps, failure }),
  );
}

let told: Notice | undefined;

const problemsIn = (readings: Map<string, Reading>) => [...readings.values()].flatMap(({ problem }) => problem ?? []);

/** Keeps one notice of all the art that has become unreadable. Once dismissed, it comes back only for a new problem. */
function tell(problems: string[], before: string[]): void {
  const hasNew = problems.some((problem) => !before.includes(problem));
  if (!hasNew && problems.length === before.length) return;
  const isListed = useNotices.getState().notices.some((notice) => notice === told);
  if (told) dismiss(told);
  if (problems.length === 0 || !(hasNew || isListed)) return;
  const summary = `${plural(problems.length, 'sheet')} cannot be read. Their last good images stay.`;
  told =
    problems.length === 1
      ? notify(`${problems[0]} The last good image stays.`, 'error')
      : notifyBatch(summary, problems.map(withShortPaths), 'error');
}

/** Sends one request at a time, because a browser has few connections and each would wait on a disk that hangs. */
async function stampsOf(links: ArtLink[]): Promise<string[]> {
  const files = links.map((link) => artOf(link)?.files ?? filesOf(link));
  const stamps = links.length > 0 ? await host.stampArt({ paths: files.flat() }) : [];
  const found: string[] = [];
  for (const [index, { path, sequence }] of links.entries()) {
    const siblings = sequence.length > 0 ? await host.findSiblings({ path }).catch(() => []) : [];
    found.push(String([...siblings, ...stamps.splice(0, files[index].length)]));
  }
  return found;
}

/** Reloads art now if its files have changed or its last load failed, without waiting for the next poll. */
export async function catchUpWithArt(link: ArtLink): Promise<void> {
  const [stamps] = await stampsOf([link]);
  const last = seen.get(artKey(link));
  if (last?.stamps !== stamps || last.failure || !artOf(link)?.images || artOf(link)?.problem) await loadArt(link);
}

async function lookOnce(): Promise<PollResult> {
  const links = linksOf(editor().project).filter((link) => artOf(link)?.images || artOf(link)?.problem);
  const began = performance.now();
  const stamps = await stampsOf(links);
  const costMs = performance.now() - began;
  const now = new Map<string, Awaited<ReturnType<typeof check>>>();
  for (const [index, link] of links.entries()) {
    // An atlas that has never loaded may be missing a page that is not being watched, so it is retried regularly.
    const attempt = artOf(link)?.images || !isDescriptionPath(link.path) ? '' : ` ${Math.floor(began / RETRY_MS)}`;
    if (artOf(link)) now.set(artKey(link), await check(link, stamps[index] + attempt));
  }
  tell(problemsIn(now), problemsIn(seen));
  seen = now;
  return { costMs };
}

export function watchArt(): Promise<void> {
  // An unreachable host is asked less often. It is reported when the artist next asks for something.
  const look = async () =>
    (await untilChanged(({ generation }) => generation, lookOnce()).catch(() => ({ costMs: INTERVAL_MS }))) ?? {};
  return poll(look, { intervalMs: INTERVAL_MS, maxIntervalMs: MAX_INTERVAL_MS });
}
