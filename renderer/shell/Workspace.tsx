import { type ReactNode, useState } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { InspectorPanel } from '../inspector/InspectorPanel.tsx';
import { LibraryPanel } from '../library/LibraryPanel.tsx';
import { SheetPanel } from '../sheet/SheetPanel.tsx';
import { StagePanel } from '../stage/StagePanel.tsx';
import { preferences, setPreferences } from '../state/preferences.ts';
import { TimelinePanel } from '../timeline/TimelinePanel.tsx';

interface RememberedGroupProps {
  id: string;
  orientation: 'horizontal' | 'vertical';
  children: ReactNode;
}

function RememberedGroup({ id, ...rest }: RememberedGroupProps) {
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
  return (
    <RememberedGroup id="rows" orientation="vertical">
      <Panel id="views" minSize={220}>
        <RememberedGroup id="columns" orientation="horizontal">
          <Panel id="library" defaultSize={232} minSize={190} maxSize={440} {...KEEPS_SIZE}>
            <LibraryPanel />
          </Panel>
          <Separator className="divider" aria-label="Resize the library" />
          <Panel id="sheet" minSize={220}>
            <SheetPanel />
          </Panel>
          <Separator className="divider" aria-label="Resize the sheet and the stage" />
          <Panel id="stage" minSize={220}>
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
