import { ArrowDown, ArrowUp } from 'lucide-react';
import { memo, type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { Cost } from '../../../shared/bake/atlas-report.ts';
import { formatBytes } from '../../../shared/bake/summary.ts';
import { totalArea } from '../../../shared/base/geometry.ts';
import { findById } from '../../../shared/project/queries.ts';
import { currentSet, editor, useEditor } from '../../core/document/editor.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { setView } from '../../core/view/view.ts';
import { Segments } from '../../ui/choices.tsx';
import { useLongList } from '../../ui/long-list.ts';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { SetMenu, THUMBNAIL_SIDE, Thumbnail } from '../library/index.ts';
import { SkinPortrait } from '../skins/index.ts';
import { atlasCamera } from './atlas-camera.ts';
import {
  listAnimations,
  listedMembers,
  pointedDrawing,
  type ShownAtlas,
  useAtlas,
  useAtlasPointing,
  usersOf,
} from './atlas-state.ts';
import { type CostColumn, percent, sortCostsBy, sortedCosts, textureBytes, useCostOrder } from './costs.ts';
import { openCost } from './drawing-uses.ts';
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
          {atlas.shared && <CostKinds atlasName={atlas.shared.name} />}
          <CostTable atlas={atlas} />
          <PageList atlas={atlas} />
        </>
      ) : (
        <p className="hint">Once the set is packed, what each animation costs is listed here.</p>
      )}
    </Panel>
  );
}

function CostKinds({ atlasName }: { atlasName: string }) {
  const members = useAtlas(listedMembers);
  return (
    <div className="cost-kinds">
      <Segments
        label="Costs of"
        value={members ? 'members' : 'animations'}
        options={[
          { value: 'members', label: 'Sets and skins', tip: `All that is on the atlas “${atlasName}”` },
          { value: 'animations', label: 'Animations', tip: 'Those of this set' },
        ]}
        onChange={(kind) => listAnimations(kind === 'animations')}
      />
    </div>
  );
}

const COLUMNS: Record<CostColumn, string> = { name: 'Animation', drawings: 'Drawings', memory: 'Memory' };

function CostTable({ atlas }: { atlas: ShownAtlas }) {
  const order = useCostOrder();
  const members = useAtlas(listedMembers);
  const costs = useMemo(() => sortedCosts(members ?? atlas.animations, order), [members, atlas, order]);
  const columns = members ? { ...COLUMNS, name: 'Set or skin' } : COLUMNS;
  const shown = useLongList(costs);
  const greatestShare = Math.max(...costs.map(({ share }) => share));
  const hasChosen = useAtlasPointing(({ chosenId }) => costs.some(({ id }) => id === chosenId));
  return (
    <div className="cost-table" role="grid" aria-label={`What each ${columns.name.toLowerCase()} costs`}>
      {/* biome-ignore lint/a11y/useFocusableInteractive: its buttons take the focus */}
      <div className="cost-heading" role="row">
        {(Object.keys(COLUMNS) as CostColumn[]).map((column) => {
          const way = order.descending ? 'descending' : 'ascending';
          return (
            // biome-ignore lint/a11y/useFocusableInteractive: its button takes the focus
            <div key={column} role="columnheader" aria-sort={column === order.column ? way : undefined}>
              <button type="button" onClick={() => sortCostsBy(column)}>
                {columns[column]}
                {column === order.column && (order.descending ? <ArrowDown /> : <ArrowUp />)}
              </button>
            </div>
          );
        })}
      </div>
      {shown.map((cost, index) => (
        <CostRow key={cost.id} {...{ cost, atlas, greatestShare }} isTabStop={index === 0 && !hasChosen} />
      ))}
    </div>
  );
}

interface CostRowProps {
  cost: Cost;
  atlas: ShownAtlas;
  /** The share that the longest bar represents. */
  greatestShare: number;
  /** This row takes the Tab stop, because no row is chosen. */
  isTabStop: boolean;
}

const CostRow = memo(function CostRow({ cost, atlas, greatestShare, isTabStop }: CostRowProps) {
  const { id, name, drawings, sharedCount, share } = cost;
  const member = findById(atlas.shared?.members ?? [], listedMembers() && id);
  const element = useRef<HTMLDivElement>(null);
  const isChosen = useAtlasPointing((state) => state.chosenId === id);
  const showsPointed = useAtlasPointing((state) => {
    const drawing = pointedDrawing(state);
    return drawing !== undefined && usersOf(drawing).includes(id);
  });
  useEffect(() => {
    if (!isChosen) return;
    element.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.matches('.cost-row')) element.current?.focus();
  }, [isChosen]);
  // A row that is removed while under the pointer gets no `pointerleave` event.
  useEffect(
    () => () => {
      if (useAtlasPointing.getState().hoveredId === id) hover(undefined);
    },
    [id],
  );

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
      onPointerEnter={() => hover(id)}
      onPointerLeave={() => hover(undefined)}
      onClick={() => useAtlasPointing.setState({ chosenId: isChosen ? undefined : id })}
      onDoubleClick={() => openCost(id)}
    >
      <Cell>
        {member ? (
          <SkinPortrait setId={member.setId} skinId={member.skinId} side={THUMBNAIL_SIDE} />
        ) : (
          <Thumbnail animationId={id} setId={editor().selection.setId} />
        )}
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

const HINT = 'Its part of the texture memory; a shared drawing is split evenly. Click to keep it lit, double-click to';

function hover(hoveredId: string | undefined): void {
  useAtlasPointing.setState({ hoveredId });
  setView({ hint: hoveredId ? `${HINT} ${listedMembers() ? 'see its animations' : 'edit it'}.` : '' });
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
