import './overview.css';
import { Pause, Play, X } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { type Size, unionOf } from '../../../shared/base/geometry.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Facing } from '../../../shared/runtime/time/options.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { WithContextMenu } from '../../core/actions/menus.tsx';
import { currentSet, editor, useEditor } from '../../core/document/editor.ts';
import { inksFacing } from '../../core/playback/preview.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { setView, useView } from '../../core/view/view.ts';
import { Select } from '../../ui/choices.tsx';
import { useLongList } from '../../ui/long-list.ts';
import { EmptyHint, PanelHeader } from '../../ui/panel-layout.tsx';
import { type LibraryRow, libraryRows, rowMenu, useLibraryFilter } from '../library/index.ts';
import { SkinBanner, SkinSelect } from '../skins/index.ts';
import { closeOverview, editCard } from './actions.ts';
import { CardClock, placementOf } from './card-painter.ts';
import { commonArea, fitGrid } from './grid-layout.ts';
import { OverviewCard } from './OverviewCard.tsx';
import { facingsOfSet, overviewFacing } from './overview-facing.ts';

/** Every animation of the set, playing at once. */
export function OverviewPanel() {
  const filter = useLibraryFilter((state) => state.text);
  const rows = useEditor(useShallow((state) => libraryRows(state, filter).filter((row) => row.entryId)));
  const setName = useEditor((state) => currentSet(state)?.name);
  const facings = useEditor(useShallow(facingsOfSet));
  const facing = useView((state) => overviewFacing(facings, state.overviewFacing));
  const isPaused = useView((state) => state.isOverviewPaused === true);
  const [clock] = useState(() => new CardClock());
  useEffect(() => clock.start(), [clock]);
  useEffect(() => useEditor.subscribe((now, before) => now.generation !== before.generation && closeOverview()), []);
  useEffect(() => void Object.assign(clock, { isPaused }), [clock, isPaused]);

  return (
    <Panel name="overview" label="Overview">
      <PanelHeader title={setName ? `Overview · ${setName}` : 'Overview'}>
        {facings.length > 1 && (
          <Select
            label="Facing of all"
            value={facing}
            options={facings.map((value) => ({ value, label: `Facing ${value}` }))}
            onChange={(chosen) => setView({ overviewFacing: chosen })}
          />
        )}
        <SkinSelect />
        <ActionButton action="overview.pause" icon={isPaused ? Play : Pause} className="filled" />
        <ActionButton action="overview.close" icon={X} look="quiet" shortcut="Escape" />
      </PanelHeader>
      <SkinBanner />
      <div className="panel-body">
        {rows.length > 0 ? (
          <Cards rows={rows} facing={facing} clock={clock} />
        ) : (
          <EmptyHint text={filter ? 'No animation of the set passes the filter.' : 'The set’s animations play here.'} />
        )}
      </div>
    </Panel>
  );
}

function Cards({ rows, facing, clock }: { rows: LibraryRow[]; facing: Facing | undefined; clock: CardClock }) {
  const list = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setRoom({ width: contentRect.width, height: contentRect.height }),
    );
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);

  // The bounds are measured again when an edit ends, and not on each move of a drag.
  const past = useEditor((state) => state.past);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `past` stands for the project
  const bounds = useMemo(() => {
    const { project } = editor();
    return rows.map((row) => unionOf(inksFacing(project, getById(project.animations, row.animationId), facing)));
  }, [rows, facing, past]);
  const area = commonArea(bounds.flatMap((each) => each ?? []));
  const { columns, ...size } = fitGrid(rows.length, room, area.width / area.height);
  const shown = useLongList(rows);
  const isMeasured = room.width > 0;

  useEffect(() => {
    if (isMeasured) list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [isMeasured]);

  return (
    <WithContextMenu layout={rowMenu}>
      <div
        ref={list}
        className="overview-grid"
        style={{ gridTemplateColumns: `repeat(${columns}, ${size.width}px)` }}
        role="listbox"
        aria-label="Every animation of the set"
        aria-multiselectable
        data-columns={columns}
        onPointerEnter={() => setView({ hint: 'Click an animation to select it. Double-click to edit it.' })}
      >
        {isMeasured &&
          shown.map((row, index) => (
            <OverviewCard
              key={row.entryId}
              {...{ row, facing, clock, ...size }}
              {...placementOf(bounds[index] ?? undefined, area, size)}
              onOpen={editCard}
            />
          ))}
      </div>
    </WithContextMenu>
  );
}
