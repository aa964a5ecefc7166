import { renameAnimation, renameInSet } from '../../../shared/project/edits/animations.ts';
import { renameWornSkin } from '../../../shared/project/edits/opponent.ts';
import { renameSet } from '../../../shared/project/edits/sets.ts';
import { renamePart, renameSlot } from '../../../shared/project/edits/slots.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { edit } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';
import { Field, type FieldExit } from '../../ui/Field.tsx';
import type { Row, RowOf } from './tree/rows.ts';
import { selectNeighbour } from './tree-actions.ts';

const LABELS = {
  animation: 'Animation name',
  set: 'Set name',
  skin: 'Skin name',
  slot: 'Slot name',
  part: 'Part name',
};

type Renamable = RowOf<keyof typeof LABELS>;

export const isRenamable = (row: Row): row is Renamable =>
  row.kind === 'skin' ? row.skinId !== undefined : row.kind === 'slot' ? row.slotId !== undefined : row.kind in LABELS;

function rename(project: Project, row: Renamable, typed: string): void {
  if (row.kind === 'set') renameSet(project, row.setId, typed);
  else if (row.kind === 'skin') renameWornSkin(project, row.setId, row.skinId ?? '', typed);
  else if (row.kind === 'slot') renameSlot(project, row.setId, row.slotId ?? '', typed);
  else if (row.kind === 'part') renamePart(getById(project.sets, row.setId), row.partId, typed);
  else if (row.setId && row.entryId) renameInSet(project, row.setId, row.entryId, typed);
  else renameAnimation(project, row.animationId, typed);
}

/** The field in which a row's name is typed. In an animation's, Tab goes on to the next. */
export function RowName({ row, onDone }: { row: Renamable; onDone(): void }) {
  function leave(how: FieldExit) {
    const isTab = how === 'next' || how === 'previous';
    if (isTab && row.kind === 'animation' && selectNeighbour(how === 'next' ? 1 : -1)) return;
    setView({ renaming: undefined });
    if (how !== 'blur') onDone();
  }

  return (
    <Field
      label={LABELS[row.kind]}
      value={row.name}
      onCommit={(typed) => edit(`rename ${row.kind}`, (project) => rename(project, row, typed))}
      onExit={leave}
    />
  );
}
