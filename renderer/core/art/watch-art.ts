/**
 * Reloads art when its files change. It asks for their stamps a few times a second, which works the same in both
 * hosts, on network drives, and for tools that save by renaming. Each look takes in the art on the stage and a share of
 * the rest, so its cost does not grow with the project. Art that was never needed is read if it changes or is missing.
 */

import { Cancelled } from '../../../shared/base/errors.ts';
import { type PollResult, poll } from '../../../shared/base/polling.ts';
import { plural } from '../../../shared/base/wording.ts';
import { isDescriptionPath } from '../../../shared/import/art-kind.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { effectIdsIn } from '../../../shared/project/effects.ts';
import { filesOf, findById, spritesById, usedSpriteIds } from '../../../shared/project/queries.ts';
import type { Source } from '../../../shared/project/schema.ts';
import { restWhileIdle } from '../../ui/idle.ts';
import { dismiss, type Notice, notify, notifyBatch, useNotices } from '../../ui/notices.ts';
import {
  currentAnimation,
  currentSet,
  currentSource,
  editor,
  untilChanged,
  withShortPaths,
} from '../document/editor.ts';
import { host } from '../host/host.ts';
import { artOf, isTried, keyOf, linksOf, loadArt, reportProblem, startLoading } from './art.ts';
import { linksShownWith } from './needed-art.ts';

const INTERVAL_MS = 250;
const MAX_INTERVAL_MS = 5000;
const RETRY_MS = 2000;
const FILES_IN_TURN = 24;
/** An idle window looks once a second, unless art has changed within `ALERT_MS`, as it does while someone paints. */
const REST_MS = 750;
const ALERT_MS = 30_000;

interface Reading {
  /** The stamps of a link's files when they were last read. */
  stamps: string;
  /** Changes when it is time to read the same files again. */
  retry?: number;
  /** A failure of that read that is not yet reported. */
  failure?: unknown;
  /** What to tell the artist of an earlier failure, until the files change. */
  problem?: string;
}

let seen = new Map<string, Reading>();
/** The generation of the document that `seen` is about. */
let seenIn: number | undefined;

async function check(link: ArtLink, stamps: string, retry: number | undefined): Promise<Reading> {
  const last = seen.get(keyOf(link));
  // Reading fails while a file is being saved, so a failure is reported only once the file has stopped changing.
  if (last?.stamps === stamps && last.retry === retry) {
    if (last.failure) {
      reportProblem(link, last.failure);
      const isOnShow = link === currentSource() || last.failure instanceof Cancelled; // the sheet panel shows these problems itself
      if (artOf(link)?.images && !isOnShow) return { stamps, retry, problem: artOf(link)?.problem };
    }
    return { stamps, retry, problem: last.problem };
  }
  return loadArt(link).then(
    () => ({ stamps }),
    (failure) => ({ stamps, retry, failure }),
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

/**
 * Sends one request at a time, because a browser has few connections and each would wait on a disk that hangs. The
 * stamp of a file that is missing, or may not be read, is empty.
 */
async function stampsOf(links: ArtLink[]): Promise<string[][]> {
  const files = links.map((link) => artOf(link)?.files ?? filesOf(link));
  const stamps = links.length > 0 ? await host.stampArt({ paths: files.flat() }) : [];
  const found: string[][] = [];
  for (const [index, link] of links.entries()) {
    const followsFolder = link.sequence.length > 0 && isTried(link);
    const siblings = followsFolder ? await host.findSiblings({ path: link.path }).catch(() => []) : [];
    found.push([...siblings, ...stamps.splice(0, files[index].length)]);
  }
  return found;
}

/** Those that are not loaded, or whose files may have changed since they were. */
export async function staleAmong(links: ArtLink[]): Promise<ArtLink[]> {
  const stamps = await stampsOf(links);
  return links.filter((link, index) => {
    const [last, art] = [seen.get(keyOf(link)), artOf(link)];
    return last?.stamps !== String(stamps[index]) || last.failure || !art?.images || art.problem;
  });
}

function checkUnneeded(link: ArtLink, stamps: string[]): Reading {
  const last = seen.get(keyOf(link));
  if (stamps.includes('') || (last && last.stamps !== String(stamps))) startLoading(link);
  return { stamps: String(stamps) };
}

/** The current sheet, and those of the animation, its effects, the set's hung parts and the opponent. */
function sourcesOnShow(): Source[] {
  const [{ project }, set, played] = [editor(), currentSet(), [currentAnimation() ?? []].flat()];
  const opponent = set?.opponent?.hidden ? undefined : set?.opponent;
  const others = [...effectIdsIn(played), opponent?.animation, opponent?.reaction];
  const shown = [...played, ...others.flatMap((id) => findById(project.animations, id) ?? [])];
  const ids = [...usedSpriteIds({ ...project, sets: set ? [set] : [] }, shown)];
  const sprites = spritesById(project);
  return [...new Set([currentSource() ?? [], ids.flatMap((id) => sprites.get(id)?.source ?? [])].flat())];
}

let turn = 0;

/** Those on show or never looked at, and then the next of the others in turn. */
function dueAmong(links: ArtLink[]): ArtLink[] {
  const onShow = new Set(linksShownWith(sourcesOnShow()).map(keyOf));
  const isUrgent = (link: ArtLink) => onShow.has(keyOf(link)) || !seen.has(keyOf(link));
  const [due, others] = [links.filter(isUrgent), links.filter((link) => !isUrgent(link))];
  for (let taken = 0, files = 0; taken < others.length && files < FILES_IN_TURN; taken++) {
    turn = (turn + 1) % others.length;
    due.push(others[turn]);
    files += filesOf(others[turn]).length;
  }
  return due;
}

/** Files tend to change together, as in an export or a pull. So after any change, the next look is at all of them. */
let hasNews = false;
let alertUntil = 0;

async function lookOnce(): Promise<PollResult> {
  const { project, generation } = editor();
  if (seenIn !== generation) {
    tell([], problemsIn(seen));
    [seen, seenIn] = [new Map(), generation];
  }
  const links = linksOf(project);
  const settled = links.filter((link) => !artOf(link) || isTried(link));
  const due = hasNews ? settled : dueAmong(settled);
  const began = performance.now();
  const stamps = await stampsOf(due);
  const costMs = performance.now() - began;
  const linked = new Set(links.map(keyOf));
  const now = new Map([...seen].filter(([key]) => linked.has(key)));
  for (const [index, link] of due.entries()) {
    if (editor().generation !== generation) return {};
    // An atlas that has never loaded may be missing a page that is not being watched, so it is retried regularly.
    const retry = artOf(link)?.images || !isDescriptionPath(link.path) ? undefined : Math.floor(began / RETRY_MS);
    if (isTried(link)) now.set(keyOf(link), await check(link, String(stamps[index]), retry));
    else if (!artOf(link) && editor().project === project) now.set(keyOf(link), checkUnneeded(link, stamps[index]));
  }
  if (editor().generation !== generation) return {};
  tell(problemsIn(now), problemsIn(seen));
  hasNews = [...now].some(([key, { stamps }]) => seen.has(key) && seen.get(key)?.stamps !== stamps);
  seen = now;
  if (hasNews) alertUntil = began + ALERT_MS;
  return { costMs };
}

export function watchArt(): Promise<void> {
  // An unreachable host is asked less often. It is reported when the artist next asks for something.
  async function look(): Promise<PollResult> {
    if (performance.now() > alertUntil) await restWhileIdle(REST_MS);
    return (
      (await untilChanged(({ generation }) => generation, lookOnce()).catch(() => ({ costMs: INTERVAL_MS }))) ?? {}
    );
  }
  return poll(look, { intervalMs: INTERVAL_MS, maxIntervalMs: MAX_INTERVAL_MS });
}
