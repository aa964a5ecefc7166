import { memo, useEffect, useRef } from 'react';
import type { Size } from '../../../shared/base/geometry.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import { currentEntry, useEditor } from '../../core/document/editor.ts';
import { type CardClock, cardPainter, type Placement } from '../../core/playback/card-painter.ts';
import { replayer } from '../../core/playback/replay.ts';
import { view } from '../../core/view/view.ts';
import { type AnimationRow, RowText, selectByClick, selectedAnimations, selectRow } from '../library/index.ts';
import { editCard } from './actions.ts';
import { cardRows } from './cards.ts';

interface CardProps extends Placement, Size {
  row: AnimationRow;
  /** It is too large for its set's scale. */
  isShrunk: boolean;
  isSelected: boolean;
  isCursor: boolean;
  isTabStop: boolean;
  facing: Facing | undefined;
  clock: CardClock;
}

export const percent = (scale: number) => `${Math.round(scale * 100)}%`;

export const OverviewCard = memo(function OverviewCard(props: CardProps) {
  const { row, width, height, x, y, scale, isShrunk, isSelected, isCursor, isTabStop, facing, clock } = props;
  const { animationId, entryId, setId } = row;
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const link = useEditor((state) => {
    if (state.selection.setId !== setId) return undefined;
    if (currentEntry(state)?.next === entryId) return 'Plays next';
    return row.nextId !== undefined && row.nextId === state.selection.entryId ? 'Leads here' : undefined;
  });

  useEffect(() => {
    if (!canvas.current) return undefined;
    const paint = cardPainter(canvas.current, replayer(animationId, setId), { width, height }, { x, y, scale }, facing);
    return clock.painters.add(canvas.current, paint);
  }, [clock, animationId, setId, width, height, x, y, scale, facing]);

  // The focus follows the cursor if it is on a card, or was just lost because its card has gone or changed line.
  useEffect(() => {
    if (!isCursor) return;
    element.current?.scrollIntoView({ block: 'nearest' });
    const focused = document.activeElement;
    const isOurs = focused === document.body || focused?.matches('.overview-card');
    if (isOurs && view().activePanel === 'overview') element.current?.focus();
  }, [isCursor]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: its keys are in the table of actions
    <div
      ref={element}
      className="overview-card"
      role="option"
      aria-selected={isSelected}
      tabIndex={isTabStop ? 0 : -1}
      style={{ width }}
      data-main-focus={isTabStop || undefined}
      data-linked={link !== undefined}
      onClick={({ shiftKey, ctrlKey, metaKey }) =>
        selectByClick(row, { shift: shiftKey, mod: ctrlKey || metaKey }, cardRows(), selectedAnimations())
      }
      onContextMenu={() => !isSelected && selectRow(row)}
      onDoubleClick={editCard}
    >
      <div className="overview-picture" style={{ height }}>
        <span className="overview-floor" style={{ top: y }} />
        <span className="overview-centre" style={{ left: x }} />
        <canvas ref={canvas} style={{ width, height }} />
        {link && <span className="overview-link">{link}</span>}
        {isShrunk && <span className="overview-scale">{percent(scale)}</span>}
      </div>
      <RowText {...row} />
    </div>
  );
});
