import { basename, join } from 'pathe';
import { create } from 'zustand';
import type { BakedSet } from '../../../shared/bake/bake.ts';
import { summarizeSet } from '../../../shared/bake/summary.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { takingTurns } from '../../../shared/base/scheduling.ts';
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
import type { Saved } from '../project/index.ts';
import { lastSave, saveAs } from '../project/index.ts';
import { openBlob } from '../viewer/index.ts';

interface BakedBlob {
  /** Of its set, with that of its skin. */
  name: string;
  path: string;
}

interface BakeState {
  baking: boolean;
  /** The last bake that reached the disk, and the document that it was made from. */
  last?: { project: Project; generation: number; summary: string; folder: string; blobs: BakedBlob[] };
}

export const useBake = create<BakeState>(() => ({ baking: false }));

/** So that the bake is what the command line's would be now, and the stage shows its pixels. */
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

/** Pages are large and mostly unchanged, so those of the last bake are first only named. Gives the folder. */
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

const takeTurn = takingTurns();

/** Bakes take turns, so that an earlier one never writes over a later one. */
function inTurn(work: () => Promise<void>): Promise<void> {
  return takeTurn(() => {
    useBake.setState({ baking: true });
    return work().finally(() => useBake.setState({ baking: false }));
  });
}

/** Settles once every bake that has been asked for is over. */
export const bakesOver = () => takeTurn(() => {});

/** Bakes every set into the project's output folder. That lies beside the project, so an untitled one is saved first. */
export async function bake(): Promise<void> {
  if (!editor().path && !(await saveAs())) return;
  const { generation } = editor();
  clearNotices();
  await inTurn(async () => {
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

/** It is what was saved that is baked, whatever has been edited or opened since. Only a failure is told. */
async function bakeSaved(saved: Saved): Promise<void> {
  const latest = lastSave.getState();
  if (latest !== saved && latest?.path === saved.path && latest.project.bakeOnSave) return; // that one's turn follows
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
    if (saved?.project.bakeOnSave && hasAnimations) void inTurn(() => bakeSaved(saved));
  });
}

export const hasLastBake = () => useBake.getState().last?.generation === editor().generation;

/** The blob of the set and skin on show, or else the first. */
export async function openLastBake(): Promise<void> {
  const [set, skin] = [currentSet(), currentSkin()];
  const wanted = set && skin ? bakedName(set, skin) : set?.name;
  const { blobs = [] } = useBake.getState().last ?? {};
  await openBlob((blobs.find(({ name }) => name === wanted) ?? blobs[0]).path);
}
