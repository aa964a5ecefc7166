/** A grid being tried on a sheet. It is drawn live, and touches the document only when it is applied. */
import { basename } from 'pathe';
import { create } from 'zustand';
import { ART_LEFT_OUT } from '../../shared/import/sheet.ts';
import { addSet } from '../../shared/project/edits/sets.ts';
import { addSource } from '../../shared/project/edits/sources.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { findById } from '../../shared/project/queries.ts';
import type { Slicing, Source } from '../../shared/project/schema.ts';
import { plural } from '../../shared/project/user-error.ts';
import type { GridCut } from '../../shared/slice/grid.ts';
import { applySlicing } from '../../shared/slice/sprites.ts';
import { loadArt } from '../state/art.ts';
import { currentSource, edit, editor, useEditor } from '../state/editor.ts';
import { explain, notify } from '../state/notices.ts';
import { pixels } from '../worker/client.ts';

export interface SlicingDraft {
  sourceId: string;
  slicing: Slicing;
  /** What the last grid that was checked would cut, or why it cannot be used. */
  cut?: GridCut;
  problem?: string;
}

export const useSlicing = create<{ draft?: SlicingDraft }>(() => ({}));
export const slicingDraft = () => useSlicing.getState().draft;

/** Grids that were being tried when another sheet came on show, to be taken up again. */
const interrupted = new WeakMap<Source, Slicing>();

/** Links a PNG to the project, and starts slicing it. A file that is no image changes nothing. */
export async function importSheet(path: string): Promise<void> {
  const linked = editor().project.sources.find((source) => source.path === path);
  const { generation } = editor();
  const [image] = await loadArt(linked ?? { path, sequence: [] });
  if (editor().generation !== generation) return;
  edit(`import ${basename(path)}`, (project) => {
    if (project.sets.length === 0) addSet(project, stemOf(path));
    return { sourceId: addSource(project, path, [image.width, image.height]), spriteIds: [] };
  });
  await startSlicing();
}

/** Opens the current sheet's grid, or a guess at one, for changing. */
export async function startSlicing(): Promise<void> {
  const source = currentSource();
  if (!source) return;
  await loadArt(source);
  const slicing = interrupted.get(source) ?? source.slicing ?? (await pixels.suggestGrid(source));
  if (currentSource() === source) await tryGrid(source, slicing);
}

export async function tryGrid(source: Source, slicing: Slicing): Promise<void> {
  useSlicing.setState({ draft: { ...slicingDraft(), sourceId: source.id, slicing } });
  const outcome = await pixels.cutGrid(source, slicing).then(
    (cut) => ({ cut }),
    (error) => ({ problem: explain(error) }),
  );
  if (slicingDraft()?.slicing === slicing) useSlicing.setState({ draft: { sourceId: source.id, slicing, ...outcome } });
}

export function stopSlicing(): void {
  const source = currentSource();
  if (source) interrupted.delete(source);
  useSlicing.setState({ draft: undefined });
}

export async function finishSlicing(): Promise<void> {
  const draft = slicingDraft();
  const source = findById(editor().project.sources, draft?.sourceId);
  if (!draft || !source) return;
  const sliced = await pixels.slice(source, draft.slicing);
  if (slicingDraft()?.slicing !== draft.slicing) return;
  let kept = 0;
  edit('slice sheet', (project) => {
    kept = applySlicing(project, source.id, sliced);
    return { spriteIds: [] };
  });
  stopSlicing();
  if (sliced.leavesArtOut) notify(ART_LEFT_OUT);
  if (kept > 0)
    notify(
      `The new grid has no cell for ${plural(kept, 'sprite')} that animations show, so the old cut is kept for those.`,
    );
}

/** A draft belongs to one sheet of one document, and ends when that is no longer the one on show. */
export function endSlicingWithItsSheet(): () => void {
  return useEditor.subscribe((state, before) => {
    const draft = slicingDraft();
    if (!draft || (draft.sourceId === state.selection.sourceId && state.generation === before.generation)) return;
    const source = currentSource(before);
    if (source) interrupted.set(source, draft.slicing);
    useSlicing.setState({ draft: undefined });
  });
}
