import { ArrowDown, ArrowUp } from 'lucide-react';
import { memo, type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { AnimationCost } from '../../../shared/bake/atlas-report.ts';
import { formatBytes } from '../../../shared/bake/summary.ts';
import { totalArea } from '../../../shared/base/geometry.ts';
import { currentSet, editor, useEditor } from '../../core/document/editor.ts';
import { goToEdit } from '../../core/modes/switch-mode.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { setView } from '../../core/view/view.ts';
import { useLongList } from '../../ui/long-list.ts';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { SetMenu, Thumbnail } from '../library/index.ts';
import { atlasCamera } from './atlas-camera.ts';
import { pointedDrawing, type ShownAtlas, useAtlas, useAtlasPointing } from './atlas-state.ts';
import { type CostColumn, percent, sortCostsBy, sortedCosts, textureBytes, useCostOrder } from './costs.ts';
import { describePage } from './paint-pages.ts';

export function CostsPanel() {
  const set = useEditor(currentSet);
  const atlas = useAtlas((state) => (state.problem ? undefined : state.atlas));
  return (
    <Panel name="costs" label="Costs">
      <PanelHeader title="Set">
        <SetMenu />
      </PanelHeader>
      {atlas && set?.entries.length ? (
        <>
          <CostTable atlas={atlas} />
          <PageList atlas={atlas} />
        </>
      ) : (
        <p className="hint">Once the set is packed, what each animation costs is listed here.</p>
      )}
    </Panel>
  );
}

const COLUMNS: Record<CostColumn, string> = { name: 'Animation', drawings: 'Drawings', memory: 'Memory' };

function CostTable({ atlas }: { atlas: ShownAtlas }) {
  const order = useCostOrder();
  const costs = useMemo(() => sortedCosts(atlas, order), [atlas, order]);
  const shown = useLongList(costs);
  const greatestShare = Math.max(...costs.map(({ share }) => share));
  const hasChosen = useAtlasPointing(({ chosenId }) => costs.some(({ animationId }) => animationId === chosenId));
  return (
    <div className="cost-table" role="grid" aria-label="What each animation costs">
      {/* biome-ignore lint/a11y/useFocusableInteractive: its buttons take the focus */}
      <div className="cost-heading" role="row">
        {(Object.keys(COLUMNS) as CostColumn[]).map((column) => {
          const way = order.descending ? 'descending' : 'ascending';
          return (
            // biome-ignore lint/a11y/useFocusableInteractive: its button takes the focus
            <div key={column} role="columnheader" aria-sort={column === order.column ? way : undefined}>
              <button type="button" onClick={() => sortCostsBy(column)}>
                {COLUMNS[column]}
                {column === order.column && (order.descending ? <ArrowDown /> : <ArrowUp />)}
              </button>
            </div>
          );
        })}
      </div>
      {shown.map((cost, index) => (
        <CostRow key={cost.animationId} {...{ cost, atlas, greatestShare }} isTabStop={index === 0 && !hasChosen} />
      ))}
    </div>
  );
}

interface CostRowProps {
  cost: AnimationCost;
  atlas: ShownAtlas;
  /** The share that the longest bar represents. */
  greatestShare: number;
  /** This row takes the Tab stop, because no row is chosen. */
  isTabStop: boolean;
}

const CostRow = memo(function CostRow({ cost, atlas, greatestShare, isTabStop }: CostRowProps) {
  const { animationId, name, drawings, share } = cost;
  const element = useRef<HTMLDivElement>(null);
  const isChosen = useAtlasPointing((state) => state.chosenId === animationId);
  const showsPointed = useAtlasPointing((state) => pointedDrawing(state)?.animationIds.includes(animationId) === true);
  useEffect(() => {
    if (!isChosen) return;
    element.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.matches('.cost-row')) element.current?.focus();
  }, [isChosen]);
  // A row that is removed while under the pointer gets no `pointerleave` event.
  useEffect(
    () => () => {
      if (useAtlasPointing.getState().hoveredId === animationId) hover(undefined);
    },
    [animationId],
  );

  const sharedCount = drawings.filter((index) => atlas.drawings[index].animationIds.length > 1).length;
  const ownShare = share && cost.ownPixels / (atlas.occupancy * totalArea(atlas.pages));
  const widthOf = (fraction: number) => ({ width: `${(100 * fraction) / (greatestShare || 1)}%` });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are in the table of actions
    <div
      ref={element}
      className="cost-row"
      role="row"
      aria-selected={isChosen}
      tabIndex={isChosen || isTabStop ? 0 : -1}
      data-main-focus={isChosen || isTabStop || undefined}
      data-pointed={showsPointed}
      onPointerEnter={() => hover(animationId)}
      onPointerLeave={() => hover(undefined)}
      onClick={() => useAtlasPointing.setState({ chosenId: isChosen ? undefined : animationId })}
      onDoubleClick={() => goToEdit(animationId)}
    >
      <Cell>
        <Thumbnail animationId={animationId} setId={editor().selection.setId} />
        <span className="cost-name">
          <span className="clipped">{name}</span>
          <span className="cost-bar">
            <span style={widthOf(ownShare)} />
            <span style={widthOf(Math.max(0, share - ownShare))} />
          </span>
        </span>
      </Cell>
      <Cell>
        {drawings.length} {sharedCount > 0 && <small className="shared">{sharedCount} shared</small>}
      </Cell>
      <Cell>
        {formatBytes(Math.round(share * textureBytes(atlas)))} <small className="muted">{percent(share)}</small>
      </Cell>
    </div>
  );
});

const HINT =
  'Its part of the texture memory; a shared drawing is split evenly. Click to keep it lit, double-click to edit it.';

function hover(hoveredId: string | undefined): void {
  useAtlasPointing.setState({ hoveredId });
  setView({ hint: hoveredId ? HINT : '' });
}

function Cell({ children }: { children: ReactNode }) {
  // biome-ignore lint/a11y/useFocusableInteractive: the row takes the focus for its cells
  return <div role="gridcell">{children}</div>;
}

function PageList({ atlas }: { atlas: ShownAtlas }) {
  return (
    <div className="sheet-list">
      <PanelHeader title="Pages" />
      <div className="sheet-rows">
        {atlas.pages.map((page, index) => (
          <button
            key={`${page.place.x} ${page.place.y}`}
            type="button"
            className="list-button"
            onClick={() => atlasCamera.frame(page.place)}
          >
            <span className="spacer">Page {index + 1}</span>{' '}
            <span className="muted">{describePage(page).join(' · ')}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
