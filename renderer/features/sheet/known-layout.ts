/** Offers the actions and facings of a sheet that follows a known layout, such as RPG Maker's. */

import { useEffect } from 'react';
import { create } from 'zustand';
import { addSet } from '../../../shared/project/edits/sets.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import { findById, spriteIdsIn } from '../../../shared/project/queries.ts';
import { isGrid, type Source } from '../../../shared/project/schema.ts';
import { addLayoutActions } from '../../../shared/slice/layouts/animate.ts';
import type { KnownLayout } from '../../../shared/slice/layouts/layout.ts';
import { edit, editor } from '../../core/document/editor.ts';
import { sourceCut } from '../../core/document/source-cut.ts';
import { pixels } from '../../core/worker/client.ts';
import { notify } from '../../ui/notices.ts';

/** The layout that was last recognised, and the cut of the sheet that it fits. */
export const useKnownLayout = create<{ cut?: Source; layout?: KnownLayout }>(() => ({}));

export async function recogniseSheet(cut: Source | undefined): Promise<void> {
  if (!cut || !isGrid(cut.slicing)) return;
  // Art that cannot be read has no layout, and the sheet's panel says why.
  const layout = await pixels.layoutOf(cut).catch(() => undefined);
  if (sourceCut() === cut) useKnownLayout.setState({ cut, layout });
}

export function useRecognition(cut: Source | undefined): void {
  useEffect(() => void recogniseSheet(cut), [cut]);
}

/** The current sheet's layout, until an animation shows one of its sprites. */
export function offeredLayout(): KnownLayout | undefined {
  const { cut, layout } = useKnownLayout.getState();
  if (!layout || !cut || cut !== sourceCut()) return undefined;
  const used = spriteIdsIn(editor().project.animations);
  return cut.sprites.some(({ id }) => used.has(id)) ? undefined : layout;
}

/** One character joins the current set. Each of several gets its own, starting with the current one if that is empty. */
export function animateLayout(): void {
  const [source, layout] = [sourceCut(), offeredLayout()];
  if (!source || !layout) return;
  const { characters, note } = layout;
  const name = stemOf(source.path).replace(/^[!$]+/, '');
  edit('animate layout', (project) => {
    const current = findById(project.sets, editor().selection.setId);
    const home = characters.length === 1 || current?.entries.length === 0 ? current : undefined;
    const [first] = characters.map(({ actions }, index) => {
      const setId = home && index === 0 ? home.id : addSet(project, index === 0 ? name : `${name} ${index + 1}`);
      const [animationId] = addLayoutActions(project, setId, source.id, actions);
      return { setId, animationId, animationIds: [animationId], spriteIds: [] };
    });
    return first;
  });
  if (note) notify(note);
}
