import { memo, useEffect, useRef } from 'react';
import type { Facing } from '../../../shared/runtime/index.ts';
import { currentEntry, useEditor } from '../../core/document/editor.ts';
import { replayer } from '../../core/playback/replay.ts';
import { isCurrentRow, type LibraryRow, RowText, selectByClick, selectRow } from '../library/index.ts';
import { type CardClock, cardPainter, type Placement } from './card-painter.ts';

interface CardProps extends Placement {
  row: LibraryRow;
  width: number;
  height: number;
  facing: Facing | undefined;
  clock: CardClock;
  onOpen(): void;
}

export const OverviewCard = memo(function OverviewCard(props: CardProps) {
  const { row, width, height, x, y, scale, facing, clock, onOpen } = props;
  const { animationId, entryId } = row;
  const element = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const isCurrent = useEditor((state) => isCurrentRow(row, state));
  const isSelected = useEditor((state) => state.selection.animationIds.includes(animationId));
  const link = useEditor((state) => {
    if (currentEntry(state)?.next === entryId) return 'Plays next';
    return row.nextId !== undefined && row.nextId === state.selection.entryId ? 'Leads here' : undefined;
  });

  useEffect(() => {
    if (!canvas.current) return undefined;
    return clock.painters.add(
      canvas.current,
      cardPainter(canvas.current, replayer(animationId), { width, height }, { x, y, scale }, facing),
    );
  }, [clock, animationId, width, height, x, y, scale, facing]);

  useEffect(() => {
    if (!isCurrent) return;
    element.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.matches('.overview-card')) element.current?.focus();
  }, [isCurrent]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: its keys are in the table of actions
    <div
      ref={element}
      className="overview-card"
      role="option"
      aria-selected={isSelected}
      tabIndex={isCurrent ? 0 : -1}
      data-main-focus={isCurrent || undefined}
      data-linked={link !== undefined}
      onClick={({ shiftKey, ctrlKey, metaKey }) => selectByClick(row, { shift: shiftKey, mod: ctrlKey || metaKey })}
      onContextMenu={() => !isSelected && selectRow(row)}
      onDoubleClick={onOpen}
    >
      <div className="overview-picture" style={{ height }}>
        <span className="overview-ground" style={{ top: y }} />
        <canvas ref={canvas} style={{ width, height }} />
        {link && <span className="overview-link">{link}</span>}
      </div>
      <RowText {...row} />
    </div>
  );
});
