import { useEffect, useState } from 'react';
import { Group, type GroupProps, Panel, Separator, useGroupRef } from 'react-resizable-panels';
import { InspectorPanel } from '../inspector/InspectorPanel.tsx';
import { LibraryPanel } from '../library/LibraryPanel.tsx';
import { SheetPanel } from '../sheet/SheetPanel.tsx';
import { useSlicing } from '../sheet/slicing.ts';
import { StagePanel } from '../stage/StagePanel.tsx';
import { preferences, setPreferences } from '../state/preferences.ts';
import { TimelinePanel } from '../timeline/TimelinePanel.tsx';

function RememberedGroup({ id, ...rest }: GroupProps & { id: string }) {
  const [remembered] = useState(() => preferences().layouts[id]);
  return (
    <Group
      id={id}
      defaultLayout={remembered}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (isUserInteraction) setPreferences(({ layouts }) => ({ layouts: { ...layouts, [id]: layout } }));
      }}
      {...rest}
    />
  );
}

const KEEPS_SIZE = { groupResizeBehavior: 'preserve-pixel-size' } as const;

export function Workspace() {
  // Slicing needs all the room it can get, and the stage has no part in it.
  const group = useGroupRef();
  const isSlicing = useSlicing((state) => state.draft !== undefined);
  useEffect(() => {
    if (!isSlicing) return undefined;
    const columns = group.current;
    const before = columns?.getLayout();
    if (before) columns?.setLayout({ ...before, sheet: before.sheet + before.stage, stage: 0 });
    return () => {
      if (before) group.current?.setLayout(before);
    };
  }, [isSlicing, group]);

  return (
    <RememberedGroup id="rows" orientation="vertical">
      <Panel id="views" minSize={220}>
        <RememberedGroup id="columns" orientation="horizontal" groupRef={group}>
          <Panel id="library" defaultSize={232} minSize={190} maxSize={440} {...KEEPS_SIZE}>
            <LibraryPanel />
          </Panel>
          <Separator className="divider" aria-label="Resize the library" />
          <Panel id="sheet" minSize={220}>
            <SheetPanel />
          </Panel>
          <Separator className="divider" aria-label="Resize the sheet and the stage" />
          <Panel id="stage" minSize={220} collapsible={isSlicing} inert={isSlicing}>
            <StagePanel />
          </Panel>
          <Separator className="divider" aria-label="Resize the inspector" />
          <Panel id="inspector" defaultSize={284} minSize={274} maxSize={440} {...KEEPS_SIZE}>
            <InspectorPanel />
          </Panel>
        </RememberedGroup>
      </Panel>
      <Separator className="divider" aria-label="Resize the timeline" />
      <Panel id="timeline" defaultSize={240} minSize={200} {...KEEPS_SIZE}>
        <TimelinePanel />
      </Panel>
    </RememberedGroup>
  );
}
