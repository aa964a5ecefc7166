import './library.css';
import { ChevronsDownUp, LayoutGrid, Plus } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { Dropdown } from '../../core/actions/menus.tsx';
import { useEditor } from '../../core/document/editor.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { Button } from '../../ui/Button.tsx';
import { focusPanel } from '../../ui/focus.ts';
import { PanelHeader } from '../../ui/panel-layout.tsx';
import { ADD_MENU } from './menus.ts';
import { Tree } from './Tree.tsx';
import { canFold } from './tree/rows.ts';
import { selectedRows, selectRow } from './tree/selected-rows.ts';
import { foundRows, setSearch, useLibraryView, visibleRows } from './tree/shown-rows.ts';

export function LibraryPanel() {
  const search = useLibraryView((state) => state.search);
  const hasRows = useEditor((state) => foundRows(state, search).length > 0);
  const hasSets = useEditor((state) => state.project.sets.length > 1);
  return (
    <Panel name="library" label="Library">
      <PanelHeader title="Library">
        {hasSets && <ActionButton action="library.foldAll" icon={ChevronsDownUp} look="quiet" />}
        <Dropdown layout={() => ADD_MENU}>
          <Button look="quiet" className="icon" aria-label="Add to the library">
            <Plus />
          </Button>
        </Dropdown>
        <ActionButton action="overview.toggle" icon={LayoutGrid} look="quiet" />
      </PanelHeader>
      <div className="library-search">
        <input
          className="input"
          aria-label="Search the library"
          placeholder="Search"
          spellCheck={false}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          onKeyDown={leaveSearch}
        />
      </div>
      {hasRows ? (
        <Tree />
      ) : (
        <p className="hint">
          {search ? `No set, animation, skin or file is called “${search}”.` : 'Drop art to begin.'}
        </p>
      )}
    </Panel>
  );
}

/** Enter and Down go to what was found, and Escape ends the search. */
function leaveSearch({ key }: KeyboardEvent): void {
  if (key === 'Escape') setSearch('');
  else if (key === 'Enter' || key === 'ArrowDown') {
    const [rows, { cursor }] = [visibleRows(), selectedRows()];
    const first = rows.find((row) => !canFold(row)) ?? rows[0];
    if (first && !rows.some((row) => row === cursor && !canFold(row))) selectRow(first);
  } else return;
  setTimeout(() => focusPanel('library'));
}
