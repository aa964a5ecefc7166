import './library.css';
import { LayoutGrid, Plus, TriangleAlert } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { basename } from '../../../shared/base/path.ts';
import { plural } from '../../../shared/base/wording.ts';
import { renameSet } from '../../../shared/project/edits/sets.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { WithContextMenu } from '../../core/actions/menus.tsx';
import { artOf, useArt } from '../../core/art/art.ts';
import { reviewOf, useReviews } from '../../core/art/reviews.ts';
import { currentSet, select, useEditor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { useSourceCut } from '../../core/document/source-cut.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { setView, useView } from '../../core/view/view.ts';
import { Field } from '../../ui/Field.tsx';
import { focusPanel } from '../../ui/focus.ts';
import { useLongList } from '../../ui/long-list.ts';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { SkinBar } from '../skins/index.ts';
import { AnimationRow } from './AnimationRow.tsx';
import { Chains, chainsOf } from './Chains.tsx';
import { SET_MENU } from './menus.ts';
import { selectRow } from './row-drag.ts';
import { rowMenu } from './row-menu.ts';
import { isCurrentRow, type LibraryRow, libraryRows, useLibraryFilter } from './rows.ts';
import { SetMenu } from './SetMenu.tsx';

export function LibraryPanel() {
  return (
    <Panel name="library" label="Library">
      <PanelHeader title="Set">
        <SetChooser />
        <ActionButton action="overview.toggle" icon={LayoutGrid} look="quiet" />
      </PanelHeader>
      <Filter />
      <AnimationList />
      <SkinBar />
      <SheetList />
    </Panel>
  );
}

function SetChooser() {
  const name = useEditor((state) => currentSet(state)?.name);
  const isRenaming = useView((state) => state.renaming === 'set');
  if (isRenaming && name !== undefined) {
    return (
      <Field
        label="Set name"
        value={name}
        onCommit={(typed) => editSet('rename set', (set, project) => renameSet(project, set.id, typed))}
        onExit={() => setView({ renaming: undefined })}
      />
    );
  }
  return <SetMenu commands={SET_MENU} />;
}

function Filter() {
  const text = useLibraryFilter((state) => state.text);
  const hasAnimations = useEditor((state) => state.project.animations.length > 0);

  // A filter must never hide what has just been made or opened.
  useEffect(
    () =>
      useEditor.subscribe((state, before) => {
        const hasGrown = state.project.animations.length > before.project.animations.length;
        if (hasGrown || state.generation !== before.generation) useLibraryFilter.setState({ text: '' });
      }),
    [],
  );

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === 'Escape') useLibraryFilter.setState({ text: '' });
    else if (key !== 'Enter' && key !== 'ArrowDown') return;
    const rows = libraryRows();
    if (rows.length > 0 && !rows.some((row) => isCurrentRow(row))) selectRow(rows[0]);
    setTimeout(() => focusPanel('library'));
  }

  return (
    <div className="library-filter" hidden={!hasAnimations}>
      <input
        className="input"
        aria-label="Filter animations"
        placeholder="Filter animations"
        value={text}
        onChange={(event) => useLibraryFilter.setState({ text: event.target.value })}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

function AnimationList() {
  const filter = useLibraryFilter((state) => state.text);
  const rows = useLongList(useEditor((state) => libraryRows(state, filter)));
  const hasSet = useEditor((state) => state.selection.setId !== undefined);
  const entries = useMemo(() => rows.filter((row) => row.entryId), [rows]);
  const chains = useMemo(() => chainsOf(entries), [entries]);
  const firstOutsider = rows.findIndex((row) => !row.entryId);
  if (rows.length === 0) {
    const hint = filter
      ? `No animation’s name has “${filter}” in it.`
      : 'Animations that you make from the sheet are listed here.';
    return <p className="hint animation-list">{hint}</p>;
  }

  const rowsOf = (some: LibraryRow[]) =>
    some.map((row) => <AnimationRow key={row.entryId ?? row.animationId} {...row} />);
  return (
    <WithContextMenu layout={rowMenu}>
      <div
        className="animation-list"
        role="grid"
        aria-label="Animations"
        aria-multiselectable
        style={{ '--gutter': `${chains.width}px` } as CSSProperties}
      >
        {chains.width > 0 && <Chains rows={entries} {...chains} />}
        {rowsOf(entries)}
        {firstOutsider >= 0 && (
          <div className="outsiders-heading" aria-hidden>
            {firstOutsider === 0 && !filter && (
              <p className="hint">
                {hasSet
                  ? 'This set is empty. Add animations with +.'
                  : 'Only sets are baked. Make one from the menu above.'}
              </p>
            )}
            <p className="hint">{hasSet ? 'Not in this set' : 'In no set'}</p>
          </div>
        )}
        {rowsOf(rows.filter((row) => !row.entryId))}
      </div>
    </WithContextMenu>
  );
}

function SheetList() {
  const sourceIds = useEditor(useShallow((state) => state.project.sources.map(({ id }) => id)));
  return (
    <div className="sheet-list">
      <PanelHeader title="Sheets">
        <ActionButton action="file.import" icon={Plus} look="quiet" />
      </PanelHeader>
      <WithContextMenu layout={() => ['sheet.slice', 'sheet.review', 'sheet.relocate', 'sheet.remove']}>
        <div className="sheet-rows">
          {sourceIds.map((id) => (
            <SheetRow key={id} sourceId={id} />
          ))}
          {sourceIds.length === 0 && <p className="hint">Drop art to add a sheet.</p>}
        </div>
      </WithContextMenu>
    </div>
  );
}

function SheetRow({ sourceId }: { sourceId: string }) {
  const source = useSourceCut(sourceId);
  const isCurrent = useEditor((state) => state.selection.sourceId === sourceId);
  const unreadable = useArt((state) => artOf(source, state)?.problem);
  const problem =
    useReviews((state) => reviewOf(sourceId, state) && 'Its art has changed, and awaits review') ?? unreadable;
  const show = () => {
    select({ sourceId });
    setView({ showsOverview: false });
  };
  if (!source) return null;
  return (
    <button
      type="button"
      className="list-button"
      title={source.path}
      aria-current={isCurrent}
      onClick={show}
      onContextMenu={show}
    >
      <span className="clipped spacer">{basename(source.path)}</span>
      {problem ? (
        <TriangleAlert className="sheet-problem" role="img" aria-label={problem} />
      ) : (
        <span className="muted">{plural(source.sprites.filter((sprite) => !sprite.retired).length, 'sprite')}</span>
      )}
    </button>
  );
}
