/** Dragging rows: sets among the sets, slots and parts, and animations, or a sheet's animations, within a set or to another. */

import { clamp } from '../../../shared/base/math.ts';
import { editor } from '../../core/document/editor.ts';
import { setFolded } from '../../core/view/folding.ts';
import { setView } from '../../core/view/view.ts';
import { type Drag, edgeScroll, type Pointer } from '../../ui/drag.ts';
import { attempt } from '../../ui/notices.ts';
import { wear, wornIn } from '../slots/index.ts';
import type { Landing } from './landing.ts';
import { animationsIn, moveSelectedSets, putInSet, removeFromSets } from './row-edits.ts';
import { partLanding, slotLanding } from './slot-drag.ts';
import { allRows } from './tree/all-rows.ts';
import { ofKind, type Row } from './tree/rows.ts';
import { selectByClick, selectedRows, selectRow } from './tree/selected-rows.ts';
import { setOpen, visibleRows } from './tree/shown-rows.ts';

function setLanding(over: Row, isLow: boolean): Landing | undefined {
  const place = editor().project.sets.findIndex(({ id }) => id === over.setId);
  const own = visibleRows().filter(({ setId }) => setId === over.setId);
  const isAfter = isLow || over.kind !== 'set';
  if (place < 0) return undefined;
  return {
    key: (isAfter ? own[own.length - 1] : over).key,
    side: isAfter ? 'after' : 'before',
    hint: 'Drop to reorder the sets.',
    drop: () => moveSelectedSets(place + Number(isAfter)),
  };
}

/** What dropping the selected rows would do, on the upper or the lower half of `over`. */
export function landingOn(over: Row, isLow: boolean, how: 'move' | 'list'): Landing | undefined {
  const { rows, cursor } = selectedRows();
  if (cursor?.kind === 'set') return setLanding(over, isLow);
  if (cursor?.kind === 'slot') return slotLanding(cursor, over, isLow);
  if (cursor?.kind === 'part') return partLanding(ofKind('part', rows), over, isLow);
  const carried = animationsIn(rows);
  const { setId, setName } = over;
  const isHome = carried.every((row) => row.setId === setId);
  const top = { key: over.parents[0] ?? over.key, side: 'inside' } as const;
  if (isHome && (cursor?.kind !== 'animation' || over.kind !== 'animation' || !setId)) return undefined;
  if (!setId) {
    const isUnlisted = (over.kind === 'group' ? over.holds : over.kind) === 'animation';
    return isUnlisted
      ? { ...top, hint: 'Drop to remove from the set.', drop: () => removeFromSets(carried) }
      : undefined;
  }
  const moving = `Drop to move to ${setName}. Hold Alt to list in both sets.`;
  const hint = isHome ? 'Drop to reorder.' : how === 'list' ? `Drop to list in ${setName} too.` : moving;
  if (over.kind !== 'animation') return { ...top, hint, drop: () => putInSet(carried, { setId }, how) };
  const entries = ofKind('animation', allRows()).filter((row) => row.setId === setId);
  const beforeId = entries[entries.indexOf(over) + Number(isLow)]?.entryId;
  return {
    key: over.key,
    side: isLow ? 'after' : 'before',
    hint,
    drop: () => putInSet(carried, { setId, beforeId }, how),
  };
}

function landingAt({ x, clientY, alt, mod }: Pointer, tree: HTMLElement): Landing | undefined {
  const { left, top, bottom, width } = tree.getBoundingClientRect();
  if (x < 0 || x > width) return undefined;
  const last = tree.querySelector('[data-key]:last-child')?.getBoundingClientRect().bottom ?? bottom;
  const y = clamp(clientY, top + 1, Math.min(bottom, last) - 1);
  const element = document.elementFromPoint(left + width / 2, y)?.closest<HTMLElement>('[data-key]');
  const over = allRows().find(({ key }) => key === element?.dataset.key);
  if (!element || !over) return undefined;
  return landingOn(
    over,
    y > element.getBoundingClientRect().top + element.offsetHeight / 2,
    alt || mod ? 'list' : 'move',
  );
}

function click(row: Row, pointer: Pointer): void {
  selectByClick(row, pointer);
  if (pointer.shift || pointer.mod) return;
  if (row.kind === 'set') setOpen([row.key], true);
  if (row.kind === 'part') wear(row.slotId, wornIn(row)?.id === row.partId ? null : row.partId);
  if (row.kind === 'sheet') {
    setView({ showsOverview: false });
    setFolded('sheet', false);
  }
}

/** A click selects the row. A drag marks its landing straight in the page, so that it renders nothing. */
export function rowDrag(row: Row, tree: HTMLElement): Drag {
  let marked: Element | null | undefined;
  function mark(landing?: Landing) {
    marked?.removeAttribute('data-landing');
    marked = landing && tree.querySelector(`[data-key="${CSS.escape(landing.key)}"]`);
    marked?.setAttribute('data-landing', landing?.side ?? '');
    setView({ hint: landing?.hint ?? '' });
  }

  return {
    cursor: row.kind === 'skin' ? 'default' : 'grabbing',
    continuous: true,
    click: (pointer) => click(row, pointer),
    start: () => selectedRows().keys.has(row.key) || selectRow(row),
    move(pointer) {
      tree.scrollTop += edgeScroll(pointer.y, tree.clientHeight);
      mark(landingAt(pointer, tree));
    },
    drop: (pointer) => void attempt(() => landingAt(pointer, tree)?.drop()),
    finish: () => mark(),
  };
}
