import { create } from 'zustand';
import type { BakedSet } from '../../../shared/bake/bake.ts';
import { summarizeSet } from '../../../shared/bake/summary.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { basename, join } from '../../../shared/base/path.ts';
import { createQueue } from '../../../shared/base/scheduling.ts';
import { plural } from '../../../shared/base/wording.ts';
import { bakedSources } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { bakedName } from '../../../shared/project/skins.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { compareChangedSources, reviewOf } from '../../core/art/reviews.ts';
import { catchUpWithArt } from '../../core/art/watch-art.ts';
import { currentSet, currentSkin, editor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { setView } from '../../core/view/view.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { clearNotices, explain, notify } from '../../ui/notices.ts';
import { lastSave, type Saved, saveAs } from '../project/index.ts';
import { openBlob } from '../viewer/index.ts';

interface BakedBlob {
  /** The name of its set, combined with that of its skin. */
  name: string;
  path: string;
}

interface BakeState {
  baking: boolean;
  /** The last bake that reached the disk, and the document that it was made from. */
  last?: { project: Project; generation: number; summary: string; folder: string; blobs: BakedBlob[] };
}

export const useBake = create<BakeState>(() => ({ baking: false }));

/** Reloads changed art, so that the bake matches both the command line's and what the stage shows. */
async function catchUpWithAllArt(): Promise<void> {
  const { project } = editor();
  const outcomes = await Promise.allSettled(project.sources.map(catchUpWithArt));
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.status === 'fulfilled') continue;
    const source = project.sources[index];
    if (outcome.reason instanceof Cancelled || bakedSources(project).includes(source)) throw outcome.reason;
  }
}

let writtenPages = new Set<number>();

/** Writes a bake and returns its folder. Pages unchanged since the last bake are sent only if the host lacks them. */
async function write(where: { projectPath: string; output: string; linked: string[] }, sets: BakedSet[]) {
  const brief = sets.map(({ blob, names, pages }) => ({
    blob,
    names,
    pages: pages.map(({ name, bytes, checksum }) =>
      writtenPages.has(checksum) ? { name, checksum } : { name, bytes },
    ),
  }));
  const folder = (await host.writeBake({ ...where, sets: brief })) ?? (await host.writeBake({ ...where, sets }));
  writtenPages = new Set(sets.flatMap(({ pages }) => pages.map(({ checksum }) => checksum)));
  return folder as string;
}

async function bakeAndWrite({ project, path, generation }: Saved) {
  const { sets, notices, artFiles } = await asJob('Baking', () => pixels.bake(updateFor(project)));
  const folder = await write({ projectPath: path, output: project.output, linked: artFiles }, sets);
  const summary = sets.length === 1 ? summarizeSet(sets[0]) : sets.map((set) => set.blob.name).join(', ');
  const blobs = sets.map(({ blob }) => ({ name: loadSet(blob.bytes).name, path: join(folder, blob.name) }));
  useBake.setState({ last: { project, generation, summary, folder, blobs } });
  return { sets, notices, folder };
}

const enqueue = createQueue();

/** Bakes run one at a time, so that an earlier one never overwrites a later one. */
function queueBake(work: () => Promise<void>): Promise<void> {
  return enqueue(() => {
    useBake.setState({ baking: true });
    return work().finally(() => useBake.setState({ baking: false }));
  });
}

/** Settles once every bake that has been asked for is over. */
export const bakesFinished = () => enqueue(() => {});

/** Bakes every set into the project's output folder. That lies beside the project, so an untitled one is saved first. */
export async function bake(): Promise<void> {
  if (!editor().path && !(await saveAs())) return;
  const { generation } = editor();
  clearNotices();
  await queueBake(async () => {
    await catchUpWithAllArt();
    await compareChangedSources();
    const { project, path } = editor();
    if (!path || editor().generation !== generation) return;
    const unreviewed = bakedSources(project).find(({ id }) => reviewOf(id));
    if (unreviewed) return setView({ reviewedSourceId: unreviewed.id });
    const { sets, notices, folder } = await bakeAndWrite({ project, path, generation });
    const what = sets.length === 1 ? sets[0].blob.name : plural(sets.length, 'set');
    notify(`Baked ${what} into ${folder}`, 'info', { label: 'Open', run: openLastBake });
    for (const notice of notices) notify(notice);
  });
}

/** Bakes the saved snapshot, whatever has been edited or opened since. It notifies only on failure. */
async function bakeSaved(saved: Saved): Promise<void> {
  const latest = lastSave.getState();
  if (latest !== saved && latest?.path === saved.path && latest.project.bakeOnSave) return; // a later save's bake is queued
  try {
    if (editor().generation === saved.generation) await catchUpWithAllArt();
    await bakeAndWrite(saved);
  } catch (error) {
    if (!(error instanceof Cancelled))
      notify(`${basename(saved.path)} was saved, but not baked. ${explain(error)}`, 'error');
  }
}

export function bakeAfterSaves(): void {
  lastSave.subscribe((saved) => {
    const hasAnimations = saved?.project.sets.some(({ entries }) => entries.length > 0);
    if (saved?.project.bakeOnSave && hasAnimations) void queueBake(() => bakeSaved(saved));
  });
}

export const hasLastBake = () => useBake.getState().last?.generation === editor().generation;

/** Opens the blob of the current set and skin, or else the first blob. */
export async function openLastBake(): Promise<void> {
  const [set, skin] = [currentSet(), currentSkin()];
  const wanted = set && skin ? bakedName(set, skin) : set?.name;
  const { blobs = [] } = useBake.getState().last ?? {};
  await openBlob((blobs.find(({ name }) => name === wanted) ?? blobs[0]).path);
}
