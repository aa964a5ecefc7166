import { type CSSProperties, useCallback, useEffect, useMemo, useRef } from 'react';
import type { Rect, Size } from '../../../shared/base/geometry.ts';
import { findById, getById } from '../../../shared/project/queries.ts';
import type { Facing } from '../../../shared/runtime/time/options.ts';
import { WithContextMenu } from '../../core/actions/menus.tsx';
import { useArt } from '../../core/art/art.ts';
import { currentSkin, editor, useEditor } from '../../core/document/editor.ts';
import type { CardClock } from '../../core/playback/card-painter.ts';
import { boundsFacing } from '../../core/playback/preview.ts';
import { setView } from '../../core/view/view.ts';
import { useRoom, useVirtualList } from '../../ui/virtual-list.ts';
import { type AnimationRow, animationRowMenu, selectedAnimations, useChoice } from '../library/index.ts';
import {
  commonArea,
  GAP,
  type GroupLayout,
  HEADING_HEIGHT,
  layOutGroups,
  lineHeight,
  scaleFor,
} from './card-layout.ts';
import { OverviewCard, percent } from './OverviewCard.tsx';

interface Card {
  row: AnimationRow;
  /** All that it draws, from the pivot. */
  bounds: Rect | undefined;
}

/** A line of one set's cards, or with none, the set's heading. */
interface Line {
  setName: string;
  layout: GroupLayout;
  cards: Card[];
  /** The place of its first card among all. */
  first: number;
}

function cardsBySet(rows: readonly AnimationRow[], facing: Facing | undefined): Card[][] {
  const { project } = editor();
  const sets = new Map(rows.map(({ setId }) => [setId, [] as Card[]]));
  for (const row of rows) {
    const [animation, set] = [getById(project.animations, row.animationId), findById(project.sets, row.setId)];
    const bounds = boundsFacing(project, animation, set, facing);
    sets.get(row.setId)?.push({ row, bounds });
  }
  return [...sets.values()];
}

function linesOf(sets: Card[][], room: Size, hasHeadings: boolean): Line[] {
  const groups = sets.map((cards) => ({
    count: cards.length,
    area: commonArea(cards.flatMap(({ bounds }) => bounds ?? [])),
  }));
  const lines: Line[] = [];
  let first = 0;
  for (const [index, layout] of layOutGroups(groups, room, devicePixelRatio).entries()) {
    const [cards, setName] = [sets[index], sets[index][0].row.setName ?? ''];
    if (hasHeadings) lines.push({ setName, layout, cards: [], first });
    for (let at = 0; at < cards.length; at += layout.columns) {
      lines.push({ setName, layout, cards: cards.slice(at, at + layout.columns), first: first + at });
    }
    first += cards.length;
  }
  return lines;
}

interface CardGridProps {
  rows: AnimationRow[];
  hasHeadings: boolean;
  facing: Facing | undefined;
  clock: CardClock;
}

/** Renders only the lines in view, and those around the cursor. */
export function CardGrid({ rows, hasHeadings, facing, clock }: CardGridProps) {
  const list = useRef<HTMLDivElement>(null);
  const room = useRoom(list);
  const isMeasured = room.width > 0;
  const choice = useChoice();
  const { keys, cursor } = useEditor((state) => selectedAnimations(state, choice));

  // The bounds are measured again when an edit ends, and not on each move of a drag.
  const past = useEditor((state) => state.past);
  const partArt = useArt((state) => state.partArt);
  const outfit = useEditor((state) => currentSkin(state)?.outfit);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these stand for the project and what it wears
  const sets = useMemo(() => cardsBySet(rows, facing), [rows, facing, past, partArt, outfit]);
  const lines = useMemo(() => (room.width > 0 ? linesOf(sets, room, hasHeadings) : []), [sets, room, hasHeadings]);
  const heights = useMemo(
    () => lines.map(({ cards, layout }) => (cards.length ? lineHeight(layout) : HEADING_HEIGHT)),
    [lines],
  );
  const tabStop = rows.find(({ key }) => key === cursor?.key) ?? rows[0];
  const focusLine = lines.findIndex(({ cards }) => cards.some(({ row }) => row === tabStop));
  // The arrow keys look for the lines above and below, which may lie beyond a heading.
  const keep = useCallback(() => [-2, -1, 0, 1, 2].map((by) => focusLine + by), [focusLine]);
  const { items, height } = useVirtualList(list, heights, keep);
  const width = lines.reduce((most, { layout }) => Math.max(most, layout.columns * (layout.width + GAP) - GAP), 0);

  useEffect(() => {
    if (isMeasured) list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [isMeasured]);

  return (
    <WithContextMenu layout={animationRowMenu}>
      <div
        ref={list}
        className="overview-grid"
        role="listbox"
        aria-label="Every animation"
        aria-multiselectable
        onPointerEnter={() => setView({ hint: 'Click an animation to select it. Double-click to edit it.' })}
      >
        <div style={{ width, height }}>
          {items.map(({ index, start: top }) => {
            const { setName, layout, cards, first } = lines[index];
            const { columns: _, ...placement } = layout;
            return cards.length === 0 ? (
              <div key={index} className="overview-heading" style={{ top }} aria-hidden>
                <strong className="clipped">{setName}</strong>
                <span className="muted">{percent(layout.scale)}</span>
              </div>
            ) : (
              <div
                key={index}
                className="overview-line"
                role="group"
                aria-label={setName}
                style={{ top, '--ground': `${layout.y}px` } as CSSProperties}
                data-first={first}
                data-count={cards.length}
              >
                {cards.map(({ row, bounds }) => (
                  <OverviewCard
                    key={row.key}
                    {...{ row, facing, clock, ...placement }}
                    scale={scaleFor(bounds, layout)}
                    isShrunk={scaleFor(bounds, layout) < layout.scale}
                    isSelected={keys.has(row.key)}
                    isCursor={row.key === cursor?.key}
                    isTabStop={row === tabStop}
                  />
                ))}
              </div>
            );
          })}
        </div>
      </div>
    </WithContextMenu>
  );
}
