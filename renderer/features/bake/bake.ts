import { create } from 'zustand';
import type { BakedSet } from '../../../shared/bake/bake.ts';
import { summarizeSet } from '../../../shared/bake/summary.ts';
import { Cancelled, UserError } from '../../../shared/base/errors.ts';
import { basename, join } from '../../../shared/base/path.ts';
import { createQueue } from '../../../shared/base/scheduling.ts';
import { listed, plural } from '../../../shared/base/wording.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { otherArtOf } from '../../../shared/project/other-art.ts';
import { bakedSources } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { bakedName } from '../../../shared/project/skins.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { catchUpWithArt } from '../../core/art/catch-up.ts';
import { compareChangedSources, reviewOf } from '../../core/art/reviews.ts';
import { currentSet, currentSkin, editor, withShortPaths } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { catchUpWithSounds } from '../../core/sound/sounds.ts';
import { setView } from '../../core/view/view.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { dismiss, explain, hideNotice, notify, notifyBatch } from '../../ui/notices.ts';
import { lastSave, type Saved, saveAs } from '../project/index.ts';
import { openBlob } from '../viewer/index.ts';
import { areCurrent, type BakeInputs, countUnreadableArt, followInputs, inputsOf } from './bake-inputs.ts';

interface BakedBlob {
  /** The name of its set, combined with that of its skin. */
  name: string;
  path: string;
}

interface BakeState {
  baking: boolean;
  /** The generation of the document whose latest bake failed. */
  failed?: number;
  /** The last bake that reached the disk, and what it was made from. */
  last?: { inputs: BakeInputs; generation: number; summary: string; folder: string; blobs: BakedBlob[] };
}

export const useBake = create<BakeState>(() => ({ baking: false }));

/** The error of each baked sheet that cannot be read, by its path. */
type Unreadable = Map<string, unknown>;

/** Reloads changed art, so that the bake matches both the command line's and what the stage shows. */
async function catchUpWithAllArt(): Promise<Unreadable> {
  const { generation } = editor();
  await catchUpWithSounds();
  if (editor().generation !== generation) throw new Cancelled();
  const { project } = editor();
  const baked = new Set<ArtLink>(bakedSources(project));
  const failures = await catchUpWithArt([...project.sources, ...otherArtOf(project)]);
  // The bake itself reports a skin that it cannot read.
  return new Map([...failures].flatMap(([link, error]) => (baked.has(link) ? [[link.path, error] as const] : [])));
}

/** The worker still has the last good image of an unreadable sheet, which must not be baked. */
async function bakeInWorker(project: Project, unreadable: Unreadable) {
  const faults = Object.fromEntries([...unreadable].map(([path, error]) => [path, explain(error)]));
  try {
    return await asJob('Baking', () => pixels.bake(updateFor(project), faults));
  } catch (error) {
    if (error instanceof Cancelled || unreadable.size < 2) throw error;
    throw new AggregateError(unreadable.values(), `${plural(unreadable.size, 'sheet')} cannot be read.`);
  }
}

let writtenPages = new Set<number>();

/** Gives a page's bytes only with the first set that has it, and not at all if its checksum is `known`. */
function briefly(sets: BakedSet[], known: ReadonlySet<number>) {
  const sent = new Set<string>();
  return sets.map(({ blob, names, sounds, pages }) => ({
    blob,
    names,
    sounds,
    pages: pages.map(({ name, bytes, checksum }) => {
      const isNeeded = !known.has(checksum) && !sent.has(name);
      sent.add(name);
      return isNeeded ? { name, bytes } : { name, checksum };
    }),
  }));
}

/** Writes a bake. Pages unchanged since the last bake are sent only if the host lacks them. */
async function write(where: Omit<Parameters<typeof host.writeBake>[0], 'sets'>, sets: BakedSet[]) {
  const written =
    (await host.writeBake({ ...where, sets: briefly(sets, writtenPages) })) ??
    (await host.writeBake({ ...where, sets: briefly(sets, new Set()) }));
  writtenPages = new Set(sets.flatMap(({ pages }) => pages.map(({ checksum }) => checksum)));
  return written as NonNullable<typeof written>;
}

/** Writes the sets that can be baked, and then throws if any cannot. */
async function bakeAndWrite({ project, path, generation }: Saved, unreadable: Unreadable = new Map()) {
  const inputs = inputsOf(project, path);
  const { sets, notices, artFiles, leftOut, failures } = await bakeInWorker(project, unreadable);
  const errors = failures.map((failure) => new UserError(failure));
  const where = { projectPath: path, output: project.output, linked: artFiles, leftOut };
  const written = await write(where, sets).catch((error) => {
    // The files of a set that has failed may be what is in the way.
    throw errors.length > 0 ? new AggregateError([...errors, error], 'No set was baked.') : error;
  });
  const { folder } = written;
  const summary =
    sets.length === 1
      ? summarizeSet(sets[0])
      : listed(
          sets.map((set) => set.blob.name),
          2,
        );
  const blobs = sets.map(({ blob }) => ({ name: loadSet(blob.bytes).name, path: join(folder, blob.name) }));
  useBake.setState({ last: { inputs, generation, summary, folder, blobs } });
  if (errors.length > 0)
    throw new AggregateError(errors, `Baked only ${sets.length} of ${sets.length + leftOut.length} sets.`);
  return { sets, notices: [...notices, ...written.notices], folder };
}

let withdrawFailure = () => {};

/** Shows why a bake failed, until the next bake begins, or the project or its art is changed or put back. */
function reportFailure(preface: string, error: unknown): void {
  const notice =
    error instanceof AggregateError
      ? notifyBatch(preface + error.message, error.errors.map(explain).map(withShortPaths), 'error')
      : notify(preface + explain(error), 'error');
  const { project, path, generation } = editor();
  useBake.setState({ failed: generation });
  const inputs = inputsOf(project, path ?? '');
  let unreadable = countUnreadableArt(project);
  function withdrawIfChanged(): void {
    const before = unreadable;
    unreadable = countUnreadableArt(project);
    if (unreadable < before || !areCurrent(inputs)) withdrawFailure();
  }
  const stopFollowing = followInputs(withdrawIfChanged);
  withdrawFailure = () => {
    stopFollowing();
    dismiss(notice);
  };
}

const enqueue = createQueue();

/** Bakes run one at a time, so that an earlier one never overwrites a later one. `preface` goes before any failure. */
function queueBake(work: () => Promise<void>, preface = ''): Promise<void> {
  return enqueue(async () => {
    withdrawFailure();
    useBake.setState({ baking: true, failed: undefined });
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Cancelled)) reportFailure(preface, error);
    } finally {
      useBake.setState({ baking: false });
    }
  });
}

/** Settles once every bake that has been asked for is over. */
export const bakesFinished = () => enqueue(() => {});

/**
 * Bakes every set into the project's output folder. That lies beside the project, so an untitled one is saved first.
 * Returns whether the bake was written.
 */
export async function bake(): Promise<boolean> {
  if (!editor().path && !(await saveAs())) return false;
  let isWritten = false;
  const { generation } = editor();
  hideNotice();
  await queueBake(async () => {
    const unreadable = await catchUpWithAllArt();
    await compareChangedSources();
    const { project, path } = editor();
    if (!path || editor().generation !== generation) return;
    const unreviewed = bakedSources(project).find(({ id }) => reviewOf(id));
    if (unreviewed) return setView({ reviewedSourceId: unreviewed.id });
    const { sets, notices, folder } = await bakeAndWrite({ project, path, generation }, unreadable);
    const what = sets.length === 1 ? sets[0].blob.name : plural(sets.length, 'set');
    notifyBatch(`Baked ${what} into ${folder}`, notices, 'info', { label: 'Open', run: openLastBake });
    isWritten = true;
  });
  return isWritten;
}

/** Bakes the saved snapshot, whatever has been edited or opened since. It notifies only on failure. */
async function bakeSaved(saved: Saved): Promise<void> {
  const latest = lastSave.getState();
  if (latest !== saved && latest?.path === saved.path && latest.project.bakeOnSave) return; // a later save's bake is queued
  const isOpen = () => editor().generation === saved.generation;
  let unreadable: Unreadable | undefined;
  try {
    if (isOpen()) unreadable = await catchUpWithAllArt();
  } catch (error) {
    // Opening another document ends the reading, and the worker then reads the art for itself.
    if (isOpen() || !(error instanceof Cancelled)) throw error;
  }
  await bakeAndWrite(saved, unreadable);
}

export function bakeAfterSaves(): void {
  lastSave.subscribe((saved) => {
    const hasAnimations = saved?.project.sets.some(({ entries }) => entries.length > 0);
    if (saved?.project.bakeOnSave && hasAnimations)
      void queueBake(() => bakeSaved(saved), `${basename(saved.path)} was saved, but not baked. `);
  });
}

/** Whether a bake would give what the last one wrote. */
export function isLastBakeFresh(): boolean {
  const { last } = useBake.getState();
  return last !== undefined && areCurrent(last.inputs) && countUnreadableArt(last.inputs.project) === 0;
}

export const hasLastBake = () => useBake.getState().last?.generation === editor().generation;

/** The path of the last bake's blob for the current set and skin, or else of its first blob. */
export function currentBlob(): string {
  const [set, skin] = [currentSet(), currentSkin()];
  const wanted = set && skin ? bakedName(set, skin) : set?.name;
  const { blobs = [] } = useBake.getState().last ?? {};
  return (blobs.find(({ name }) => name === wanted) ?? blobs[0]).path;
}

export async function openLastBake(): Promise<void> {
  await openBlob(currentBlob());
}
