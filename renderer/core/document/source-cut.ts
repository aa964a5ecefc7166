/** A copy of a source that ignores changes to pivots, so that dragging a pivot does not redraw views that show none. */

import { shallow } from 'zustand/shallow';
import { isEqual } from '../../../shared/base/equality.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { Source } from '../../../shared/project/schema.ts';
import { editor, useEditor } from './editor.ts';

const NO_PIVOT = { pivot: null, autoPivot: null };

function differOnlyInPivots(a: Source, b: Source): boolean {
  return (
    shallow({ ...a, sprites: a.sprites.length }, { ...b, sprites: b.sprites.length }) &&
    a.sprites.every(
      (sprite, index) =>
        sprite === b.sprites[index] || isEqual({ ...sprite, ...NO_PIVOT }, { ...b.sprites[index], ...NO_PIVOT }),
    )
  );
}

/** For each source id, the latest source seen and the earliest one that differs from it only in pivots. */
const cuts = new Map<string, { seen: Source; cut: Source }>();

/** Returns the same object until something other than a pivot changes, so its pivots may be out of date. */
export function sourceCut(state = editor(), id = state.selection.sourceId): Source | undefined {
  const source = findById(state.project.sources, id);
  if (!source) return undefined;
  const known = cuts.get(source.id);
  if (known?.seen === source) return known.cut;
  const cut = known && differOnlyInPivots(known.seen, source) ? known.cut : source;
  cuts.set(source.id, { seen: source, cut });
  return cut;
}

/** With no id, it follows the current source. */
export const useSourceCut = (id?: string) => useEditor((state) => sourceCut(state, id));
