import './overview.css';
import { Pause, Play, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { currentSet, useEditor } from '../../core/document/editor.ts';
import { CardClock } from '../../core/playback/card-painter.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { setView, useView } from '../../core/view/view.ts';
import { Select } from '../../ui/choices.tsx';
import { EmptyHint, PanelHeader } from '../../ui/panel-layout.tsx';
import { useLibraryView } from '../library/index.ts';
import { SkinBanner, SkinSelect } from '../skins/index.ts';
import { PartBanner } from '../slots/index.ts';
import { closeOverview } from './actions.ts';
import { CardGrid } from './CardGrid.tsx';
import { cardRows } from './cards.ts';
import { facingsOnShow, overviewFacing } from './overview-facing.ts';

/** Every animation of the current set or of all sets, playing at once. */
export function OverviewPanel() {
  const search = useLibraryView((state) => state.search);
  const isOneSet = useView((state) => state.isOverviewOfOneSet === true);
  const hasSets = useEditor((state) => state.project.sets.length > 1);
  const showsAll = hasSets && !isOneSet;
  const rows = useEditor(useShallow((state) => cardRows(state, search, isOneSet)));
  const setName = useEditor((state) => currentSet(state)?.name);
  const facings = useEditor(useShallow((state) => facingsOnShow(state, isOneSet)));
  const facing = useView((state) => overviewFacing(facings, state.overviewFacing));
  const isPaused = useView((state) => state.isOverviewPaused === true);
  const [clock] = useState(() => new CardClock());
  useEffect(() => clock.start(), [clock]);
  useEffect(() => useEditor.subscribe((now, before) => now.generation !== before.generation && closeOverview()), []);
  useEffect(() => void Object.assign(clock, { isPaused }), [clock, isPaused]);

  return (
    <Panel name="overview" label="Overview">
      <PanelHeader title={setName && !showsAll ? `Overview · ${setName}` : 'Overview'}>
        {facings.length > 1 && (
          <Select
            label="Facing of all"
            value={facing}
            options={facings.map((value) => ({ value, label: `Facing ${value}` }))}
            onChange={(chosen) => setView({ overviewFacing: chosen })}
          />
        )}
        <SkinSelect />
        {hasSets && <ActionButton action="overview.allSets">All sets</ActionButton>}
        <ActionButton action="overview.pause" icon={isPaused ? Play : Pause} className="filled" />
        <ActionButton action="overview.close" icon={X} look="quiet" shortcut="Escape" />
      </PanelHeader>
      <SkinBanner />
      <PartBanner />
      <div className="panel-body">
        {rows.length > 0 ? (
          <CardGrid rows={rows} hasHeadings={showsAll} facing={facing} clock={clock} />
        ) : (
          <EmptyHint
            text={search ? 'The library’s search finds no animation here.' : 'The set’s animations play here.'}
          />
        )}
      </div>
    </Panel>
  );
}
