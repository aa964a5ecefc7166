import { ChevronRight } from 'lucide-react';
import { type MouseEvent, memo, type PointerEvent, useEffect, useRef } from 'react';
import { isEqual } from '../../../shared/base/equality.ts';
import { setView, useView, view } from '../../core/view/view.ts';
import { followDrag } from '../../ui/drag.ts';
import { lastFocusCameFromPointer } from '../../ui/focus.ts';
import { wear } from '../slots/index.ts';
import { RowContent } from './RowContent.tsx';
import { isRenamable, RowName } from './RowName.tsx';
import { rowDrag } from './row-drag.ts';
import { fold, selectRow } from './tree/selected-rows.ts';
import { type ShownRow, setOpen } from './tree/shown-rows.ts';

interface TreeRowProps extends ShownRow {
  top: number;
  height: number;
  isSelected: boolean;
  isCursor: boolean;
  /** It takes the focus for the tree: the cursor, or the first row if that is hidden. */
  isTabStop: boolean;
  /** It stays at the top while its contents scroll. */
  isPinned: boolean;
  /** The editor shows it, selected or not. */
  isCurrent: boolean;
}

const isOnControl = ({ target }: MouseEvent) => (target as Element).closest('input, button, .fold-mark') !== null;

/** What every kind of row shares: its place in the tree, folding, the focus, dragging and renaming. */
export const TreeRow = memo(function TreeRow(props: TreeRowProps) {
  const { row, isOpen, position, siblings, top, height, isSelected, isCursor, isTabStop, isPinned, isCurrent } = props;
  const element = useRef<HTMLDivElement>(null);
  const isRenaming = useView((state) => isCursor && state.renaming === row.kind);
  const treeOf = ({ currentTarget }: MouseEvent) => currentTarget.closest('[role=tree]') as HTMLElement;

  // The focus follows the cursor if it is in the tree, or if it was just lost because its row has gone.
  useEffect(() => {
    if (!isCursor) return;
    element.current?.scrollIntoView({ block: 'nearest' });
    const focused = document.activeElement;
    const isOurs = focused === document.body || focused?.matches('.tree-row');
    if (isOurs && view().activePanel === 'library') element.current?.focus({ preventScroll: true });
  }, [isCursor]);

  function toggle(event: MouseEvent) {
    if (isOpen) fold([row]);
    else setOpen([row.key], true);
    // A pinned row's own place may be far above.
    treeOf(event).scrollTop = Math.min(treeOf(event).scrollTop, top);
  }

  function press(event: PointerEvent) {
    if (isOnControl(event)) return;
    element.current?.focus({ preventScroll: true });
    if (event.button === 0 && row.kind !== 'group') {
      followDrag(event.nativeEvent, treeOf(event), rowDrag(row, treeOf(event)));
      return;
    }
    if (!isSelected) selectRow(row);
    if (event.button === 0) toggle(event);
  }

  function rename(event: MouseEvent) {
    if (isOnControl(event) || !isRenamable(row)) return;
    // The second click may have taken the part off again.
    if (row.kind === 'part') wear(row.slotId, row.partId);
    setView({ renaming: row.kind });
  }

  return (
    <div
      ref={element}
      className="tree-row"
      role="treeitem"
      aria-level={row.parents.length + 1}
      aria-posinset={position}
      aria-setsize={siblings}
      aria-expanded={isOpen}
      aria-selected={isSelected}
      aria-current={isCurrent || undefined}
      tabIndex={isTabStop ? 0 : -1}
      style={{ top: isPinned ? 0 : top, height }}
      data-key={row.key}
      data-name={row.name}
      data-set={row.setName}
      data-kind={row.kind}
      data-pinned={isPinned || undefined}
      data-main-focus={isTabStop || undefined}
      onPointerDown={press}
      onFocus={() => isTabStop && !isCursor && !lastFocusCameFromPointer() && selectRow(row)}
      onDoubleClick={rename}
    >
      <span
        className="fold-mark"
        aria-hidden
        hidden={isOpen === undefined}
        onClick={toggle}
        onMouseDown={(event) => event.preventDefault()}
      >
        <ChevronRight />
      </span>
      <RowContent row={row} isOpen={isOpen} isCurrent={isCurrent}>
        {isRenaming && isRenamable(row) && <RowName row={row} onDone={() => element.current?.focus()} />}
      </RowContent>
    </div>
  );
}, isEqual);
