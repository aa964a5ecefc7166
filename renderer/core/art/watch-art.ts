/**
 * Reloads art when its files change. It asks for their stamps a few times a second, which works the same in both
 * hosts, on network drives, and for tools that save by renaming.
 */

import { Cancelled } from '../../../shared/base/errors.ts';
import { artKey } from '../../../shared/import/art-key.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { filesOf } from '../../../shared/project/queries.ts';
import { notify } from '../../ui/notices.ts';
import { currentSource, editor } from '../document/editor.ts';
import { host } from '../host/host.ts';
import { artOf, linksOf, loadArt, reportProblem } from './art.ts';

const INTERVAL_MS = 250;
const RETRY_MS = 2000;

const isDescription = ({ path }: ArtLink) => /\.(json|xml)$/i.test(path);

/** With thousands of files, looking takes at most this share of the time. */
const BUSY_SHARE = 0.1;

/** For each link: its files' stamps when last read, and the failure of that reading, if it has not been told yet. */
let seen = new Map<string, { stamps: string; failure?: unknown }>();

async function check(link: ArtLink, stamps: string): Promise<{ stamps: string; failure?: unknown }> {
  const last = seen.get(artKey(link));
  // A file in mid-save fails for a moment, so a failure is told only once the file has stopped changing.
  if (last?.stamps === stamps) {
    if (last.failure) {
      reportProblem(link, last.failure);
      const isOnShow = link === currentSource() || last.failure instanceof Cancelled; // then the sheet says so
      if (artOf(link)?.images && !isOnShow) notify(`${artOf(link)?.problem} The last good image stays.`, 'error');
    }
    return { stamps };
  }
  return loadArt(link).then(
    () => ({ stamps }),
    (failure) => ({ stamps, failure }),
  );
}

const stampsOf = (link: ArtLink) => host.stampArt({ paths: artOf(link)?.files ?? filesOf(link) });

/** As `loadArt`, without waiting for the next look; but files that are as they were when last read are not read again. */
export async function catchUpWithArt(link: ArtLink): Promise<void> {
  const stamps = String(await stampsOf(link));
  const last = seen.get(artKey(link));
  if (last?.stamps !== stamps || last.failure || !artOf(link)?.images || artOf(link)?.problem) await loadArt(link);
}

async function lookOnce(): Promise<number> {
  const links = linksOf(editor().project).filter((link) => artOf(link)?.images || artOf(link)?.problem);
  const began = performance.now();
  const stamps = await Promise.all(links.map(stampsOf));
  const tookMs = performance.now() - began;
  const now = new Map<string, Awaited<ReturnType<typeof check>>>();
  for (const [index, link] of links.entries()) {
    // Art that has never loaded may be waiting for a page that only its description names, so it is tried anew.
    const attempt = artOf(link)?.images || !isDescription(link) ? '' : ` ${Math.floor(began / RETRY_MS)}`;
    if (artOf(link)) now.set(artKey(link), await check(link, stamps[index] + attempt));
  }
  seen = now;
  return tookMs;
}

export async function watchArt(): Promise<never> {
  for (;;) {
    // A host that cannot be reached says so when the artist next asks for something.
    const tookMs = await lookOnce().catch(() => INTERVAL_MS);
    await new Promise((resolve) =>
      setTimeout(resolve, Math.min(5000, Math.max(INTERVAL_MS, tookMs / BUSY_SHARE - tookMs))),
    );
  }
}
