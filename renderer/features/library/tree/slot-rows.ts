import { basename } from '../../../../shared/base/path.ts';
import { searchable } from '../../../../shared/base/text.ts';
import { usualOrder } from '../../../../shared/project/layer-order.ts';
import { initialPart } from '../../../../shared/project/parts.ts';
import { partsOf } from '../../../../shared/project/queries.ts';
import type { AnimationSet, Slot } from '../../../../shared/project/schema.ts';
import { type Loose, type Placed, placeIn } from './placing.ts';
import type { GroupRow, PartRow, Row, SlotRow } from './rows.ts';

/** A set with more parts than this starts with its slots folded, so that their order can be seen. */
const MOST_PARTS_UNFOLDED = 12;

function looseParts(slot: Slot): Loose<PartRow>[] {
  return slot.parts.map((part) => {
    const { id, name, hung, sheets } = part;
    const origin = hung ? `On ${hung.point}` : sheets.map(({ path }) => basename(path)).join(', ');
    return {
      kind: 'part',
      id,
      slotId: slot.id,
      partId: id,
      name,
      terms: searchable(`${slot.name} ${name} ${origin}`),
      origin,
      isHung: hung !== undefined,
      isInitial: part === initialPart(slot),
    };
  });
}

/** A heading, and the slots and the body from front to back, as a paint program lists layers. None without slots. */
export function slotRowsOf(parent: Placed, set: AnimationSet): Row[] {
  if (set.slots.length === 0) return [];
  const count = partsOf(set).length;
  const folding = { terms: '', sourceIds: [] as string[], isOpenAtFirst: true };
  const heading: GroupRow = placeIn(parent, {
    ...folding,
    kind: 'group',
    id: 'slot',
    holds: 'slot',
    name: 'Parts',
    count,
  } as const);
  const layers = usualOrder(set)
    .reverse()
    .flatMap((layer) => {
      const slot = set.slots.find(({ name }) => name === layer);
      const loose: Loose<SlotRow> = {
        ...folding,
        kind: 'slot',
        id: slot?.id ?? '',
        slotId: slot?.id,
        name: layer ?? 'Body',
        terms: searchable(layer ?? ''),
        count: slot?.parts.length ?? 0,
        partIds: slot?.parts.map(({ id }) => id) ?? [],
        isOpenAtFirst: count <= MOST_PARTS_UNFOLDED,
      };
      const row = placeIn(heading, loose);
      return [row, ...(slot ? looseParts(slot) : []).map((part) => placeIn(row, part))] as Row[];
    });
  return [heading, ...layers];
}
