/** Opens a blob over the project, which stays as it is, and follows the blob when it is baked again. */

import { inspectSet } from '../../../shared/bake/blob/inspect.ts';
import { liesBesideBlob, parseBlob } from '../../../shared/bake/blob/read-blob.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { basename, dirname, join } from '../../../shared/base/path.ts';
import { type PollResult, poll } from '../../../shared/base/polling.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import type { Page, SpriteSet } from '../../../shared/runtime/index.ts';
import { host } from '../../core/host/host.ts';
import { switchMode } from '../../core/modes/switch-mode.ts';
import { type Mode, useView, view } from '../../core/view/view.ts';
import { pixels } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { adoptPicture } from '../../ui/canvas/pictures.ts';
import { explain, hideNotice } from '../../ui/notices.ts';
import { layOutPages } from '../atlas/index.ts';
import { blobPlayhead } from './blob-playhead.ts';
import { readBlobSounds, soundFilesOf } from './blob-sounds.ts';
import { type BlobPage, type ShownBlob, useViewer, viewer } from './viewer-state.ts';

const LOOK_INTERVAL_MS = 400;

async function fileOf(page: Page, blobPath: string): Promise<Uint8Array> {
  if (page.bytes) return page.bytes;
  if (!liesBesideBlob(page)) {
    throw new UserError(
      `The page “${page.file}” is not a PNG or WebP file beside the blob, so it was not read; bake again.`,
    );
  }
  const path = join(dirname(blobPath), page.file);
  return host.readArt({ path }).catch(async (error) => {
    const [stamp] = await host.stampArt({ paths: [path] });
    if (stamp) throw error;
    throw new UserError(`The page ${page.file} is missing; put it beside ${basename(blobPath)}, or bake again.`);
  });
}

/** A page that cannot be read gets a `problem`, so that the rest of the blob can still be inspected. */
async function readPage(page: Page, set: SpriteSet, blobPath: string) {
  try {
    const bytes = await fileOf(page, blobPath);
    const image = adoptPicture(await pixels.pagePicture(bytes, page.file, set.premultiplied));
    const isStray = crc32(bytes) >>> 0 !== page.checksum && (await pixels.pageFingerprint(bytes)) !== page.fingerprint;
    const problem = `${page.file} is from another bake, or has been changed since, so frames may look wrong; bake again.`;
    return { image, fileBytes: bytes.length, ...(isStray && { problem }) };
  } catch (error) {
    if (error instanceof UserError) return { problem: error.message };
    throw error;
  }
}

async function readBlob(path: string): Promise<ShownBlob> {
  const stamps = await host.stampArt({ paths: [path] });
  const bytes = await host.readBlob({ path });
  const set = parseBlob(bytes, path);
  const pageFiles = set.pages.filter(liesBesideBlob).map(({ file }) => join(dirname(path), file));
  const beside = [...pageFiles, ...soundFilesOf(set, path)];
  stamps.push(...(await host.stampArt({ paths: beside })));
  const sounds = await readBlobSounds(set, path);
  const facts = inspectSet(set);
  const places = layOutPages(set.pages);
  const pages: BlobPage[] = [];
  for (const [index, page] of set.pages.entries()) {
    // Sprites that differ only in their pivots share a drawing.
    const onPage = facts.sprites.filter((sprite) => sprite.page === index && sprite.width > 0);
    const areas = new Map(onPage.map(({ x, y, width, height }) => [`${x} ${y}`, width * height]));
    const occupancy = [...areas.values()].reduce((a, b) => a + b, 0) / (page.width * page.height);
    pages.push({ title: page.file, place: places[index], occupancy, ...(await readPage(page, set, path)) });
  }
  return { path, fileBytes: bytes.length, set, facts, pages, sounds, files: [path, ...beside], stamps: String(stamps) };
}

let modeBefore: Mode = 'edit';

/** If the blob cannot be read, this throws and leaves the current view as it is. */
export async function openBlob(path: string): Promise<ShownBlob> {
  const blob = await asJob(`Opening ${basename(path)}`, () => readBlob(path));
  if (view().mode !== 'blob') modeBefore = view().mode;
  hideNotice();
  switchMode('blob');
  blobPlayhead.load(blob);
  blobPlayhead.play('forward');
  return blob;
}

export const closeBlob = () => switchMode(modeBefore);

/** Reads the blob again when its files' stamps change, for as long as it is on show. */
function follow(blob: ShownBlob): Promise<void> {
  const isOnShow = () => viewer().blob === blob;
  let seen = blob.stamps;
  async function reloadIfChanged(): Promise<PollResult> {
    if (!isOnShow()) return { done: true };
    try {
      const stamps = String(await host.stampArt({ paths: blob.files }));
      const hasChanged = stamps !== seen;
      seen = stamps;
      const fresh = hasChanged && (await readBlob(blob.path));
      if (fresh && isOnShow()) blobPlayhead.load(fresh);
    } catch (error) {
      if (isOnShow()) useViewer.setState({ problem: explain(error) });
    }
    return {};
  }
  return poll(reloadIfChanged, { intervalMs: LOOK_INTERVAL_MS });
}

export function keepBlobFollowed(): void {
  useView.subscribe(({ mode }, before) => before.mode === 'blob' && mode !== 'blob' && blobPlayhead.load(undefined));
  useViewer.subscribe(({ blob }, before) => blob && blob !== before.blob && void follow(blob));
}
