import { useCallback, useLayoutEffect, useMemo, useRef } from 'react';
import { useShallow } from 'zustand/shallow';
import { WithContextMenu } from '../../core/actions/menus.tsx';
import { useEditor } from '../../core/document/editor.ts';
import type { Selection } from '../../core/document/selection.ts';
import { useRoom, useVirtualList } from '../../ui/virtual-list.ts';
import { Chains } from './Chains.tsx';
import { rowMenu } from './menus.ts';
import { TreeRow } from './TreeRow.tsx';
import { allRows } from './tree/all-rows.ts';
import { ofKind, type Row } from './tree/rows.ts';
import { selectedRows, useChoice } from './tree/selected-rows.ts';
import { setOpen, shownRows, useLibraryView } from './tree/shown-rows.ts';

const HEIGHTS: Record<Row['kind'], number> = {
  set: 30,
  animation: 30,
  skin: 30,
  slot: 24,
  part: 30,
  group: 24,
  sheet: 24,
};

/** An animation takes two lines while the whole project fits that way, so folding never changes a row's height. */
const ROOMY_HEIGHTS: typeof HEIGHTS = { set: 30, animation: 44, skin: 32, slot: 26, part: 32, group: 30, sheet: 28 };

/** The part of the selection that rows mark. Scrubbing changes none of it. */
function onShow({ setId, entryId, animationId, skinId, sourceId }: Selection) {
  return { setId, entryId, animationId, skinId, sourceId };
}

function isCurrent(row: Row, { setId, entryId, animationId, skinId, sourceId }: ReturnType<typeof onShow>): boolean {
  if (row.setId !== undefined && row.setId !== setId) return false;
  if (row.kind === 'animation') return row.animationId === animationId && row.entryId === entryId;
  if (row.kind === 'skin') return row.skinId === skinId;
  return row.kind === 'sheet' ? row.sourceId === sourceId : row.kind === 'set';
}

/** The library's rows. Only those in view are rendered, with the cursor's and the heading that is pinned above them. */
export function Tree() {
  const scroller = useRef<HTMLDivElement>(null);
  const [view, choice] = [useLibraryView(), useChoice()];
  const all = useEditor(allRows);
  const shown = useEditor((state) => shownRows(state, view));
  const { keys, cursor } = useEditor((state) => selectedRows(state, choice));
  const current = useEditor(useShallow(({ selection }) => onShow(selection)));
  const generation = useEditor((state) => state.generation);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it unfolds only when the cursor arrives
  useLayoutEffect(() => setOpen(cursor?.parents ?? [], true), [cursor?.key, generation, view.search === '']);

  useLayoutEffect(() => {
    if (view.search) scroller.current?.scrollTo({ top: 0 });
  }, [view.search]);

  const room = useRoom(scroller);
  const roomyHeight = useMemo(() => all.reduce((sum, { kind }) => sum + ROOMY_HEIGHTS[kind], 0), [all]);
  const sizes = roomyHeight <= room.height ? ROOMY_HEIGHTS : HEIGHTS;
  const heights = useMemo(() => shown.map(({ row }) => sizes[row.kind]), [shown, sizes]);
  const places = useMemo(() => new Map(shown.map(({ row }, index) => [row.key, index])), [shown]);
  const tabStop = places.get(cursor?.key ?? '') ?? 0;
  const headingOf = useCallback(
    (index: number) => places.get(shown[index]?.row.parents[0]) ?? (shown[index]?.isOpen ? index : -1),
    [shown, places],
  );
  const keep = useCallback((first: number) => [tabStop, headingOf(first)], [tabStop, headingOf]);
  const { items, height, firstInView } = useVirtualList(scroller, heights, keep);

  // For each set with an animation in view, the top of its first.
  const chained = new Map<string, number>();
  for (const { index, start } of items) {
    const { row, position } = shown[index];
    if (row.kind === 'animation' && row.setId) chained.set(row.setId, start - (position - 1) * sizes.animation);
  }
  const animations = useMemo(
    () =>
      ofKind(
        'animation',
        shown.map(({ row }) => row),
      ),
    [shown],
  );

  return (
    <WithContextMenu layout={rowMenu}>
      <div
        ref={scroller}
        className="tree"
        role="tree"
        aria-label="Sets, animations, skins and sheets"
        aria-multiselectable
        data-compact={sizes === HEIGHTS}
      >
        <div style={{ height }}>
          {[...chained].map(([setId, top]) => (
            <Chains key={setId} {...{ setId, top, animations }} rowHeight={sizes.animation} />
          ))}
          {items.map(({ index, start, size }) => {
            const { row } = shown[index];
            return (
              <TreeRow
                key={row.key}
                {...shown[index]}
                top={start}
                height={size}
                isSelected={keys.has(row.key)}
                isCursor={row.key === cursor?.key}
                isTabStop={index === tabStop}
                isPinned={index === headingOf(firstInView)}
                isCurrent={isCurrent(row, current)}
              />
            );
          })}
        </div>
      </div>
    </WithContextMenu>
  );
}
