/** Where a dragged slot, the body, or dragged parts would land. They stay in their set. */

import { movePart } from '../../../shared/project/edits/slots.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { moveLayerTo } from '../slots/index.ts';
import type { Landing } from './landing.ts';
import { allRows } from './tree/all-rows.ts';
import { ofKind, type PartRow, type Row, type SlotRow } from './tree/rows.ts';
import { visibleRows } from './tree/shown-rows.ts';

/** The row of a slot or of the body, if `row` is one or lies in one of that set. */
function layerHolding(row: Row, setId: string): SlotRow | undefined {
  const key = row.kind === 'part' ? row.parents.at(-1) : row.key;
  return ofKind('slot', allRows()).find((layer) => layer.key === key && layer.setId === setId);
}

export function slotLanding(dragged: SlotRow, over: Row, isLow: boolean): Landing | undefined {
  const layer = layerHolding(over, dragged.setId);
  if (!layer || layer === dragged) return undefined;
  const isBehind = isLow || over.kind === 'part';
  const last = visibleRows().findLast(({ parents }) => parents.includes(layer.key)) ?? layer;
  return {
    key: (isBehind ? last : layer).key,
    side: isBehind ? 'after' : 'before',
    hint: `Drop to draw it ${isBehind ? 'behind' : 'in front of'} ${layer.slotId ? layer.name : 'the body'}.`,
    drop: () => moveLayerTo(dragged.slotId, isBehind ? 'behind' : 'front', layer.slotId),
  };
}

export function partLanding(dragged: PartRow[], over: Row, isLow: boolean): Landing | undefined {
  const { setId } = dragged[0];
  const { slotId, name } = layerHolding(over, setId) ?? {};
  if (!slotId || dragged.some((row) => row.setId !== setId)) return undefined;
  const isHome = dragged.every((row) => row.slotId === slotId);
  const peers = ofKind('part', allRows()).filter((row) => row.slotId === slotId && row.setId === setId);
  const later = over.kind === 'part' ? peers.slice(peers.indexOf(over) + Number(isLow)) : [];
  const beforeId = later.find((row) => !dragged.includes(row))?.partId;
  if (isHome && over.kind !== 'part') return undefined;
  return {
    key: over.key,
    side: over.kind !== 'part' ? 'inside' : isLow ? 'after' : 'before',
    hint: isHome ? 'Drop to reorder.' : `Drop to move to the slot ${name}.`,
    drop: () =>
      editSet(isHome ? 'reorder parts' : 'move to slot', (set) => {
        for (const { partId } of dragged) movePart(set, partId, slotId, beforeId);
      }),
  };
}
