import './workspace.css';
import { PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { useState } from 'react';
import { Group, type GroupProps, Panel, Separator } from 'react-resizable-panels';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { useIsFolded } from '../../core/view/folding.ts';
import { preferences } from '../../core/view/preferences.ts';
import { useView } from '../../core/view/view.ts';
import { Guard } from '../../ui/Guard.tsx';
import { InspectorPanel } from '../inspector/index.ts';
import { LibraryPanel } from '../library/index.ts';
import { OverviewPanel } from '../overview/index.ts';
import { WithProblems } from '../problems/index.ts';
import { SheetPanel, useSlicing } from '../sheet/index.ts';
import { StagePanel } from '../stage/index.ts';
import { TimelinePanel } from '../timeline/index.ts';
import { remember } from './layouts.ts';
import { useTimelineHeight } from './timeline-height.ts';

function RememberedGroup({ id, ...rest }: GroupProps & { id: string }) {
  const [remembered] = useState(() => preferences().layouts[id]);
  return (
    <Group
      id={id}
      defaultLayout={remembered}
      onLayoutChanged={(layout, { isUserInteraction }) => isUserInteraction && remember(id, layout)}
      {...rest}
    />
  );
}

const KEEPS_SIZE = { groupResizeBehavior: 'preserve-pixel-size' } as const;

/** The library and the inspector have the window's whole height, since their lists are the longest. */
export function Workspace() {
  // Slicing and the overview need as much space as possible, and use neither the stage nor the timeline.
  const isSlicing = useSlicing((state) => state.draft !== undefined);
  const showsOverview = useView((state) => state.showsOverview === true) && !isSlicing;
  const isCovered = isSlicing || showsOverview;
  return (
    <RememberedGroup id="workspace" orientation="horizontal">
      <Panel id="library" defaultSize={232} minSize={190} maxSize={440} {...KEEPS_SIZE}>
        <Guard name="The library">
          <LibraryPanel />
        </Guard>
      </Panel>
      <Separator className="divider" aria-label="Resize the library" />
      <Panel id="middle" minSize={520}>
        <MiddlePanels isCovered={isCovered} showsOverview={showsOverview} />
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

interface MiddleProps {
  /** The sheet or the overview fills the middle of the window. */
  isCovered: boolean;
  showsOverview: boolean;
}

function MiddlePanels({ isCovered, showsOverview }: MiddleProps) {
  const { group, panel, defaultSize } = useTimelineHeight();
  return (
    <RememberedGroup
      id="rows"
      orientation="vertical"
      groupRef={group}
      className={isCovered ? 'lends-room' : undefined}
      disabled={isCovered}
    >
      <Panel id="views" minSize={220}>
        <SheetAndStage isCovered={isCovered} showsOverview={showsOverview} />
      </Panel>
      <Separator className="divider" aria-label="Resize the timeline" />
      <Panel id="timeline" panelRef={panel} defaultSize={defaultSize} minSize={240} inert={isCovered} {...KEEPS_SIZE}>
        <Guard name="The timeline">
          <TimelinePanel />
        </Guard>
      </Panel>
    </RememberedGroup>
  );
}

function SheetAndStage({ isCovered, showsOverview }: MiddleProps) {
  const isFolded = useIsFolded('sheet') && !isCovered;
  return (
    <div className="sheet-and-stage">
      {!isCovered && (
        <ActionButton
          action="view.sheet"
          icon={isFolded ? PanelLeftOpen : PanelLeftClose}
          look="quiet"
          className="fold-button"
        />
      )}
      <RememberedGroup
        id="sheet-and-stage"
        orientation="horizontal"
        className={isFolded ? 'lends-room' : undefined}
        disabled={isCovered || isFolded}
      >
        <Panel id="sheet" minSize={250} className={isCovered ? 'takes-room' : undefined} inert={isFolded}>
          {showsOverview ? (
            <Guard name="The overview" key="overview">
              <OverviewPanel />
            </Guard>
          ) : (
            <Guard name="The sheet">{!isFolded && <SheetPanel />}</Guard>
          )}
        </Panel>
        <Separator className="divider" aria-label="Resize the sheet and the stage" />
        <Panel id="stage" minSize={220} className={isFolded ? 'takes-room' : undefined} inert={isCovered}>
          <Guard name="The stage">
            <StagePanel />
          </Guard>
        </Panel>
      </RememberedGroup>
    </div>
  );
}
