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
  type GroupLayout,
  HEADING_HEIGHT,
  layOutGroups,
  lineHeight,
  SET_GAP,
  scaleFor,
  shelve,
  widthOfCards,
} from './card-layout.ts';
import { OverviewCard, percent } from './OverviewCard.tsx';

interface Card {
  row: AnimationRow;
  /** All that it draws, from the pivot. */
  bounds: Rect | undefined;
}

/** The cards that one set has on a line. */
interface Run {
  setName: string;
  layout: GroupLayout;
  cards: Card[];
  left: number;
}

/** A line of cards, or the headings above them. Small sets share a line. */
interface Line {
  runs: Run[];
  isHeading: boolean;
  /** The place of its first card among all. */
  first: number;
}

const cardsOf = ({ runs, isHeading }: Line) => (isHeading ? [] : runs.flatMap(({ cards }) => cards));
const rightOf = ({ left, layout, cards }: Run) => left + widthOfCards(layout, cards.length);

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
  const layouts = layOutGroups(groups, room, devicePixelRatio);
  const sized = layouts.map((layout, index) => ({ layout, count: sets[index].length }));
  const lines: Line[] = [];
  let first = 0;
  for (const shelf of shelve(sized, room.width)) {
    // Only a set that has a shelf to itself takes several lines.
    for (let at = 0; at < sets[shelf[0]].length; at += layouts[shelf[0]].columns) {
      const runs: Run[] = [];
      for (const index of shelf) {
        const [layout, before] = [layouts[index], runs.at(-1)];
        const cards = sets[index].slice(at, at + layout.columns);
        runs.push({ setName: cards[0].row.setName ?? '', layout, cards, left: before ? rightOf(before) + SET_GAP : 0 });
      }
      if (hasHeadings && at === 0) lines.push({ runs, isHeading: true, first });
      lines.push({ runs, isHeading: false, first });
      first += cardsOf(lines[lines.length - 1]).length;
    }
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
    () =>
      lines.map(({ runs, isHeading }) =>
        isHeading ? HEADING_HEIGHT : Math.max(...runs.map(({ layout }) => lineHeight(layout))),
      ),
    [lines],
  );
  const tabStop = rows.find(({ key }) => key === cursor?.key) ?? rows[0];
  const focusLine = lines.findIndex((line) => cardsOf(line).some(({ row }) => row === tabStop));
  // The arrow keys look for the lines above and below, which may lie beyond a heading.
  const keep = useCallback(() => [-2, -1, 0, 1, 2].map((by) => focusLine + by), [focusLine]);
  const { items, height } = useVirtualList(list, heights, keep);
  const width = lines.reduce((most, { runs }) => Math.max(most, ...runs.map(rightOf)), 0);

  useEffect(() => {
    if (isMeasured) list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [isMeasured]);

  const renderHeading = ({ setName, layout, cards, left }: Run, top: number) => (
    <div
      key={left}
      className="overview-heading"
      style={{ top, left, maxWidth: widthOfCards(layout, cards.length) }}
      aria-hidden
    >
      <strong className="clipped">{setName}</strong>
      <span className="muted">{percent(layout.scale)}</span>
    </div>
  );

  const renderCards = ({ setName, layout: { columns: _, ...placement }, cards, left }: Run, top: number) => (
    <div
      key={cards[0].row.setId}
      className="overview-line"
      role="group"
      aria-label={setName}
      style={{ top, left, '--ground': `${placement.y}px` } as CSSProperties}
    >
      {cards.map(({ row, bounds }) => (
        <OverviewCard
          key={row.key}
          {...{ row, facing, clock, ...placement }}
          scale={scaleFor(bounds, placement)}
          isShrunk={scaleFor(bounds, placement) < placement.scale}
          isSelected={keys.has(row.key)}
          isCursor={row.key === cursor?.key}
          isTabStop={row === tabStop}
        />
      ))}
    </div>
  );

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
            const { runs, isHeading, first } = lines[index];
            return (
              <div
                key={index}
                className={isHeading ? undefined : 'overview-shelf'}
                data-first={first}
                data-count={cardsOf(lines[index]).length}
              >
                {runs.map((run) => (isHeading ? renderHeading : renderCards)(run, top))}
              </div>
            );
          })}
        </div>
      </div>
    </WithContextMenu>
  );
}
