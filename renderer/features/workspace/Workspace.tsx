import './workspace.css';
import { PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import {
  Group,
  type GroupProps,
  type Layout,
  Panel,
  Separator,
  useGroupRef,
  usePanelRef,
} from 'react-resizable-panels';
import { clamp } from '../../../shared/base/math.ts';
import { createDebouncer } from '../../../shared/base/scheduling.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { useIsFolded } from '../../core/view/folding.ts';
import { preferences, setPreferences } from '../../core/view/preferences.ts';
import { useView } from '../../core/view/view.ts';
import { Guard } from '../../ui/Guard.tsx';
import { InspectorPanel } from '../inspector/index.ts';
import { LibraryPanel } from '../library/index.ts';
import { OverviewPanel } from '../overview/index.ts';
import { WithProblems } from '../problems/index.ts';
import { SheetPanel, useSlicing } from '../sheet/index.ts';
import { StagePanel } from '../stage/index.ts';
import { TimelinePanel, UPPER_STRIP_HEIGHT } from '../timeline/index.ts';

function remember(id: string, layout: Layout): void {
  setPreferences(({ layouts }) => ({ layouts: { ...layouts, [id]: layout } }));
}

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

const usualTimelineHeight = () => clamp(Math.round(0.38 * innerHeight), 308, 420);

/** The panels first adapt to a resized window by themselves. */
const RESIZE_SETTLE_MS = 100;

/**
 * The timeline's height follows its upper strip, so that the stage gets the room and the frames stay where they are. It
 * also follows the window's, within limits, so that a small window leaves room for the stage.
 */
function useTimelineHeight() {
  const [group, panel] = [useGroupRef(), usePanelRef()];
  const stripHeight = useIsFolded('upper-strip') ? 0 : UPPER_STRIP_HEIGHT;
  const [defaultSize] = useState(usualTimelineHeight() - UPPER_STRIP_HEIGHT + stripHeight);
  const allowedFor = useRef(stripHeight);
  useLayoutEffect(() => {
    const growth = stripHeight - allowedFor.current;
    allowedFor.current = stripHeight;
    if (growth === 0 || !group.current || !panel.current) return;
    panel.current.resize(panel.current.getSize().inPixels + growth);
    remember('rows', group.current.getLayout());
  }, [stripHeight, group, panel]);

  useEffect(() => {
    let usual = usualTimelineHeight();
    const { schedule } = createDebouncer(() => {
      const growth = usualTimelineHeight() - usual;
      usual += growth;
      if (growth !== 0) panel.current?.resize(panel.current.getSize().inPixels + growth);
    }, RESIZE_SETTLE_MS);
    addEventListener('resize', schedule);
    return () => removeEventListener('resize', schedule);
  }, [panel]);
  return { group, panel, defaultSize };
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
