/** What can be done to the selected rows. Each is one undo step, however many they are. */

import { listed } from '../../../shared/base/wording.ts';
import { deleteAnimations, duplicateAnimation } from '../../../shared/project/edits/animations.ts';
import {
  type Destination,
  duplicateSet,
  listInSet,
  moveToSet,
  unlist,
} from '../../../shared/project/edits/between-sets.ts';
import { moveBefore } from '../../../shared/project/edits/lists.ts';
import { deleteSet } from '../../../shared/project/edits/sets.ts';
import { removeSkin } from '../../../shared/project/edits/skins.ts';
import { deletePart, deleteSlot } from '../../../shared/project/edits/slots.ts';
import { getById } from '../../../shared/project/queries.ts';
import { edit, editor } from '../../core/document/editor.ts';
import { ask } from '../../ui/questions.ts';
import { removeSheets } from '../sheet/index.ts';
import { allRows } from './tree/all-rows.ts';
import { type AnimationRow, ofKind, type Row, type SetRow } from './tree/rows.ts';
import { enteringSet, selectedAnimations, selectedRows, selectRows } from './tree/selected-rows.ts';
import { foundRows, setSearch } from './tree/shown-rows.ts';

/** "set" or "sets". */
export const nounFor = (noun: string, items: readonly unknown[]) => (items.length > 1 ? `${noun}s` : noun);

export const animationRows = () => ofKind('animation', selectedAnimations().rows);

/** The selected sets, or else the current one. */
export function setRows(): SetRow[] {
  const selected = ofKind('set', selectedRows().rows);
  return selected.length > 0
    ? selected
    : ofKind('set', allRows()).filter((row) => row.setId === editor().selection.setId);
}

/** The animations that rows stand for: themselves, all of a set's, or those beside a sheet that show it. */
export function animationsIn(rows: readonly Row[]): AnimationRow[] {
  const keys = new Set(rows.map(({ key }) => key));
  const sheets = ofKind('sheet', rows);
  return ofKind('animation', allRows()).filter(
    ({ key, parents, setId, sourceIds }) =>
      keys.has(key) ||
      keys.has(parents[0]) ||
      sheets.some((sheet) => sheet.setId === setId && sourceIds.includes(sheet.sourceId)),
  );
}

/** The row to select once `gone` are deleted: the next in the same group, or else the one before, or else any. */
function successorOf<Kind extends Row>(gone: readonly Kind[], peers: Kind[], stays: (row: Kind) => boolean) {
  const siblings = peers.filter(({ parents }) => parents[0] === gone[0].parents[0]);
  const place = siblings.findIndex(({ key }) => key === gone[0].key);
  return siblings.slice(place).find(stays) ?? siblings.findLast(stays) ?? peers.find(stays);
}

/** Deleting can be undone, so this asks first only if other sets would lose the animations too. */
export async function deleteSelectedAnimations(): Promise<void> {
  const rows = animationRows();
  const ids = new Set(rows.map(({ animationId }) => animationId));
  const ownSets = new Set(rows.map(({ setId }) => setId));
  const others = ofKind('animation', allRows()).filter((row) => ids.has(row.animationId) && !ownSets.has(row.setId));
  if (others.length > 0) {
    const title = ids.size > 1 ? `Delete ${ids.size} animations?` : `Delete ${rows[0].name}?`;
    const names = listed(others.map(({ setName = '' }) => setName));
    const choice = { label: 'Delete from every set', value: 'delete', look: 'danger' } as const;
    if (!(await ask(title, `This changes other sets too: ${names}.`, [choice]))) return;
  }
  const next = successorOf(rows, ofKind('animation', foundRows()), ({ animationId }) => !ids.has(animationId));
  edit(`delete ${nounFor('animation', [...ids])}`, (project) => {
    deleteAnimations(project, [...ids]);
    return { setId: next?.setId ?? editor().selection.setId, animationId: next?.animationId, entryId: next?.entryId };
  });
}

export function duplicateSelectedAnimations(): void {
  const rows = animationRows();
  edit(`duplicate ${nounFor('animation', rows)}`, (project) => {
    const animationIds = rows.map(({ animationId, setId }) => duplicateAnimation(project, animationId, setId));
    return { setId: rows[0].setId ?? editor().selection.setId, animationId: animationIds[0], animationIds };
  });
}

/** `move` takes the animations out of their sets, and `list` leaves them there too. */
export function putInSet(rows: readonly AnimationRow[], destination: Destination, how: 'move' | 'list'): void {
  if (rows.length === 0) return;
  const { setId } = destination;
  const isReordering = rows.every((row) => row.setId === setId);
  const isAdding = how === 'list' || rows.every((row) => row.setId === undefined);
  const animationIds = [...new Set(rows.map(({ animationId }) => animationId))];
  const { animationId = '' } = editor().selection;
  edit(isReordering ? 'reorder set' : isAdding ? 'add to set' : 'move to set', (project) => {
    (how === 'move' ? moveToSet : listInSet)(project, rows, destination);
    return { setId, animationIds, animationId: animationIds.includes(animationId) ? animationId : animationIds[0] };
  });
}

export function removeFromSets(rows: readonly AnimationRow[]): void {
  // An animation that another set still lists would take the cursor there, so its neighbour is selected.
  const peers = ofKind('animation', foundRows());
  const next = rows.some(({ sharedWith }) => sharedWith)
    ? successorOf(rows, peers, (row) => !rows.includes(row))
    : undefined;
  edit('remove from set', (project) => {
    unlist(project, rows);
    return next && { setId: next.setId, animationId: next.animationId, entryId: next.entryId };
  });
}

function selectSets(ids: readonly (string | undefined)[]): void {
  selectRows(ofKind('set', allRows()).filter(({ setId }) => ids.includes(setId)));
}

export function duplicateSelectedSets(): void {
  const rows = setRows();
  let ids: string[] = [];
  edit(`duplicate ${nounFor('set', rows)}`, (project) => {
    ids = rows.map(({ setId }) => duplicateSet(project, setId));
    return { setId: ids[0], animationId: getById(project.sets, ids[0]).entries[0]?.animation };
  });
  setSearch('');
  selectSets(ids);
}

export function deleteSelectedSets(): void {
  const rows = setRows();
  const next = successorOf(rows, ofKind('set', foundRows()), (row) => !rows.includes(row));
  const selection = enteringSet(next?.setId);
  edit(`delete ${nounFor('set', rows)}`, (project) => {
    for (const { setId } of rows) deleteSet(project, setId);
    return selection;
  });
  selectSets([next?.setId]);
}

/** `index` is the place of the set that they go before. */
export function moveSelectedSets(index: number): void {
  const ids = setRows().map(({ setId }) => setId);
  edit('reorder sets', ({ sets }) => moveBefore(sets, ids, index));
}

/** After `gone` have been removed from `before`, selects a row of the same group, or else one that held them. */
function selectNear(gone: readonly Row[], before: readonly Row[]): void {
  const remaining = new Map(allRows().map((row) => [row.key, row]));
  if (remaining.has(gone[0].key)) return;
  const group = before.filter(({ parents }) => parents.at(-1) === gone[0].parents.at(-1));
  const next = successorOf(gone, group, ({ key }) => remaining.has(key));
  const row = remaining.get(next?.key ?? gone[0].parents.findLast((key) => remaining.has(key)) ?? '');
  if (row) selectRows([row]);
}

export const skinRows = () => ofKind('skin', selectedRows().rows).filter(({ skinId }) => skinId !== undefined);

export function removeSelectedSkins(): void {
  const [rows, before] = [skinRows(), foundRows()];
  edit(`remove ${nounFor('skin', rows)}`, ({ sets }) => {
    for (const { setId, skinId = '' } of rows) removeSkin(getById(sets, setId), skinId);
  });
  selectNear(rows, before);
}

/** The selected rows of slots or parts, or else the row of the slot or part that was last chosen. */
export function wardrobeRows<Kind extends 'slot' | 'part'>(kind: Kind) {
  const { slotId, partId } = editor().selection;
  const isChosen = (row: Row) =>
    row.kind === 'part' ? row.partId === partId : row.kind === 'slot' && row.slotId === slotId;
  const { cursor, rows } = selectedRows();
  return ofKind(kind, cursor?.kind === kind ? rows : allRows().filter(isChosen)).filter(
    (row) => 'slotId' in row && row.slotId,
  );
}

export function deleteSelectedSlots(): void {
  const [rows, before] = [wardrobeRows('slot'), foundRows()];
  edit(`delete ${nounFor('slot', rows)}`, (project) => {
    for (const { setId, slotId = '' } of rows) deleteSlot(project, setId, slotId);
  });
  selectNear(rows, before);
}

export function deleteSelectedParts(): void {
  const [rows, before] = [wardrobeRows('part'), foundRows()];
  edit(`delete ${nounFor('part', rows)}`, ({ sets }) => {
    for (const { setId, partId } of rows) deletePart(getById(sets, setId), partId);
  });
  selectNear(rows, before);
}

export function selectedSheets() {
  const ids = new Set(ofKind('sheet', selectedRows().rows).map(({ sourceId }) => sourceId));
  return editor().project.sources.filter(({ id }) => ids.has(id));
}

export async function removeSelectedSheets(): Promise<void> {
  const [{ rows }, before] = [selectedRows(), foundRows()];
  await removeSheets(selectedSheets());
  selectNear(rows, before);
}
