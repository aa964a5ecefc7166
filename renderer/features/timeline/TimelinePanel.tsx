import './timeline.css';
import { PanelTopClose, PanelTopOpen } from 'lucide-react';
import { totalTicks } from '../../../shared/project/timing.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { currentAnimation, useEditor } from '../../core/document/editor.ts';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { useIsFolded } from '../../core/view/folding.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { useTimeUnits } from '../../core/view/time-units.ts';
import { EmptyHint } from '../../ui/panel-layout.tsx';
import { showTime } from '../../ui/time-text.ts';
import { FrameStrip, StripScrollBar } from './FrameStrip.tsx';
import { LEAST_FRAMES_HEIGHT, LEAST_UPPER_STRIP_HEIGHT, UPPER_STRIP_HEIGHT } from './heights.ts';
import { Lanes } from './Lanes.tsx';
import { overviewScene } from './overview-scene.ts';
import { SoundRow } from './SoundRow.tsx';
import { Transport } from './Transport.tsx';

function CycleLength() {
  const ms = useEditor((state) => toMs(totalTicks(currentAnimation(state)?.frames ?? [])));
  const units = useTimeUnits();
  return (
    <span className="cycle-length" data-testid="cycle-length">
      <strong>{showTime(ms, units)}</strong> {showTime(ms, { ...units, unit: units.unit === 'ms' ? 'frames' : 'ms' })}
    </span>
  );
}

export function OverviewRow() {
  return (
    <div className="strip-row overview-row" style={{ height: UPPER_STRIP_HEIGHT, minHeight: LEAST_UPPER_STRIP_HEIGHT }}>
      <span className="strip-name">Timeline</span>
      <div className="overview">
        <CanvasView scene={overviewScene} role="slider" aria-label="Position on the whole timeline, in ms" />
      </div>
    </div>
  );
}

export function TimelinePanel() {
  const emptiness = useEditor((state) => {
    const animation = currentAnimation(state);
    if (!animation)
      return 'Pick sprites on the sheet and make an animation. Its frames appear here, each as wide as it is long.';
    return animation.frames.length > 0
      ? undefined
      : 'This animation has no frames. Pick sprites on the sheet and add them.';
  });
  const isFolded = useIsFolded('upper-strip');
  return (
    <Panel name="timeline" label="Timeline">
      <Transport />
      <div className="panel-body strips">
        {!isFolded && <OverviewRow />}
        <div className="strip-row frames-row" style={{ minHeight: LEAST_FRAMES_HEIGHT }}>
          <span className="strip-name">
            <ActionButton
              action="view.upperStrip"
              icon={isFolded ? PanelTopOpen : PanelTopClose}
              look="quiet"
              className="fold-button"
            />
            Frames <CycleLength />
          </span>
          <FrameStrip />
        </div>
        <SoundRow />
        <Lanes />
        <StripScrollBar />
        {emptiness && <EmptyHint text={emptiness} />}
      </div>
    </Panel>
  );
}
