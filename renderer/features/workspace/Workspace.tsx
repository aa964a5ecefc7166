import { useEffect, useState } from 'react';
import { Group, type GroupProps, Panel, Separator, useGroupRef } from 'react-resizable-panels';
import { preferences, setPreferences } from '../../core/view/preferences.ts';
import { useView } from '../../core/view/view.ts';
import { Guard } from '../../ui/Guard.tsx';
import { InspectorPanel } from '../inspector/index.ts';
import { LibraryPanel } from '../library/index.ts';
import { OverviewPanel } from '../overview/index.ts';
import { WithProblems } from '../problems/index.ts';
import { SheetPanel, useSlicing } from '../sheet/index.ts';
import { StagePanel } from '../stage/index.ts';
import { TimelinePanel } from '../timeline/index.ts';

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

/** While `isLent`, gives the space of the panel `from` to the panel `to`. */
function useLentRoom(isLent: boolean, from: string, to: string) {
  const group = useGroupRef();
  useEffect(() => {
    const before = isLent && group.current?.getLayout();
    if (!before) return undefined;
    group.current?.setLayout({ ...before, [to]: before[to] + before[from], [from]: 0 });
    return () => void group.current?.setLayout(before);
  }, [isLent, from, to, group]);
  return group;
}

/** The inspector has the window's whole height, so that an animation's options and its boxes show together. */
export function Workspace() {
  // Slicing and the overview need as much space as possible, and use neither the stage nor the timeline.
  const isSlicing = useSlicing((state) => state.draft !== undefined);
  const showsOverview = useView((state) => state.showsOverview === true) && !isSlicing;
  const isCovered = isSlicing || showsOverview;
  return (
    <RememberedGroup id="sides" orientation="horizontal" disabled={isCovered}>
      <Panel id="bench" minSize={640}>
        <MainPanels isCovered={isCovered} showsOverview={showsOverview} />
      </Panel>
      <Separator className="divider" aria-label="Resize the inspector" />
      <Panel id="inspector" defaultSize={284} minSize={274} maxSize={440} {...KEEPS_SIZE}>
        <WithProblems isHidden={isCovered}>
          <Guard name="The inspector">
            <InspectorPanel />
          </Guard>
        </WithProblems>
      </Panel>
    </RememberedGroup>
  );
}

/** The library, the sheet and the stage, over the timeline. */
function MainPanels({ isCovered, showsOverview }: { isCovered: boolean; showsOverview: boolean }) {
  const columns = useLentRoom(isCovered, 'stage', 'sheet');
  const rows = useLentRoom(isCovered, 'timeline', 'views');
  const lendsRoom = { collapsible: isCovered, inert: isCovered };

  return (
    <RememberedGroup id="rows" orientation="vertical" groupRef={rows} disabled={isCovered}>
      <Panel id="views" minSize={220}>
        <RememberedGroup id="columns" orientation="horizontal" groupRef={columns} disabled={isCovered}>
          <Panel id="library" defaultSize={232} minSize={190} maxSize={440} {...KEEPS_SIZE}>
            <Guard name="The library">
              <LibraryPanel />
            </Guard>
          </Panel>
          <Separator className="divider" aria-label="Resize the library" />
          <Panel id="sheet" minSize={220}>
            {showsOverview ? (
              <Guard name="The overview" key="overview">
                <OverviewPanel />
              </Guard>
            ) : (
              <Guard name="The sheet">
                <SheetPanel />
              </Guard>
            )}
          </Panel>
          <Separator className="divider" aria-label="Resize the sheet and the stage" />
          <Panel id="stage" minSize={220} {...lendsRoom}>
            <Guard name="The stage">
              <StagePanel />
            </Guard>
          </Panel>
        </RememberedGroup>
      </Panel>
      <Separator className="divider" aria-label="Resize the timeline" />
      <Panel id="timeline" defaultSize={innerHeight < 800 ? 294 : 338} minSize={240} {...lendsRoom} {...KEEPS_SIZE}>
        <Guard name="The timeline">
          <TimelinePanel />
        </Guard>
      </Panel>
    </RememberedGroup>
  );
}
