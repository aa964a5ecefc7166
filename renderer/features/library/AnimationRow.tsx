import { Link2, Plus } from 'lucide-react';
import { memo, type PointerEvent, useEffect, useRef } from 'react';
import { renameAnimation, renameInSet } from '../../../shared/project/edits/animations.ts';
import { addEntry } from '../../../shared/project/edits/sets.ts';
import { edit, editor, select, useEditor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { setView, useView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { followDrag } from '../../ui/drag.ts';
import { Field, type FieldExit } from '../../ui/Field.tsx';
import { attempt } from '../../ui/notices.ts';
import { Tip } from '../../ui/Tip.tsx';
import { selectNeighbour } from './actions.ts';
import { RowText } from './RowText.tsx';
import { rowDrag, selectRow } from './row-drag.ts';
import { isCurrentRow, type LibraryRow } from './rows.ts';
import { Thumbnail } from './Thumbnail.tsx';

export const AnimationRow = memo(function AnimationRow(row: LibraryRow) {
  const { animationId, entryId, name, sharedWith } = row;
  const element = useRef<HTMLDivElement>(null);
  const isCurrent = useEditor((state) => isCurrentRow(row, state));
  const isSelected = useEditor((state) => state.selection.animationIds.includes(animationId));
  const isRenaming = useView((state) => state.renaming === 'animation') && isCurrent;
  const hasSet = useEditor((state) => state.selection.setId !== undefined);

  // The focus follows the selection if it is in the list, or if it was just lost because its row was deleted.
  useEffect(() => {
    if (!isCurrent) return;
    element.current?.scrollIntoView({ block: 'nearest' });
    const focused = document.activeElement;
    const isOurs = focused === document.body || focused?.matches('.animation-row');
    if (isOurs && useView.getState().activePanel === 'library') element.current?.focus();
  }, [isCurrent]);

  function press(event: PointerEvent<HTMLDivElement>) {
    if ((event.target as Element).closest('input, button')) return;
    event.currentTarget.focus();
    const list = event.currentTarget.parentElement as HTMLElement;
    if (event.button === 0) followDrag(event.nativeEvent, list, rowDrag(row, list));
    else if (!isSelected) selectRow(row);
  }

  function rename(typed: string) {
    const { setId } = editor().selection;
    edit('rename animation', (project) =>
      setId && entryId ? renameInSet(project, setId, entryId, typed) : renameAnimation(project, animationId, typed),
    );
  }

  function endRenaming(how: FieldExit) {
    if ((how === 'next' || how === 'previous') && selectNeighbour(how === 'next' ? 1 : -1)) return;
    setView({ renaming: undefined });
    if (how !== 'blur') element.current?.focus();
  }

  function addToSet() {
    editSet('add to set', (set, project) => void addEntry(project, set.id, animationId));
    select({ animationId });
  }

  return (
    <div
      ref={element}
      className="animation-row"
      role="row"
      aria-label={name}
      aria-selected={isSelected}
      tabIndex={isCurrent ? 0 : -1}
      data-entry={entryId}
      data-main-focus={isCurrent || undefined}
      onPointerDown={press}
      onDoubleClick={(event) => !(event.target as Element).closest('button') && setView({ renaming: 'animation' })}
    >
      {/* biome-ignore lint/a11y/useFocusableInteractive: the row takes the focus for its one cell */}
      <div role="gridcell">
        <Thumbnail animationId={animationId} />
        {isRenaming ? (
          <Field label="Animation name" value={name} onCommit={rename} onExit={endRenaming} />
        ) : (
          <RowText {...row} />
        )}
        {sharedWith && !isRenaming && (
          <Tip text={`${entryId ? 'Also in' : 'In'} ${sharedWith}`}>
            <Link2 className="muted" role="img" aria-label={`${entryId ? 'Also in' : 'In'} ${sharedWith}`} />
          </Tip>
        )}
        {!entryId && hasSet && !isRenaming && (
          <Tip text="Add to this set">
            <Button
              look="quiet"
              className="icon"
              tabIndex={isCurrent ? 0 : -1}
              aria-label={`Add ${name} to this set`}
              onClick={() => attempt(addToSet)}
            >
              <Plus />
            </Button>
          </Tip>
        )}
      </div>
    </div>
  );
});
