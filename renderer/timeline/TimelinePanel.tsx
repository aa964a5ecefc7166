import './timeline.css';
import { currentAnimation, useEditor } from '../state/editor.ts';
import { CanvasView } from '../ui/canvas/CanvasView.tsx';
import { EmptyHint, Panel } from '../ui/Panel.tsx';
import { FrameStrip, StripScrollBar } from './FrameStrip.tsx';
import { overviewScene } from './overview-scene.ts';
import { Transport } from './Transport.tsx';

export function TimelinePanel() {
  const emptiness = useEditor((state) => {
    const animation = currentAnimation(state);
    if (!animation)
      return 'Pick sprites on the sheet and make an animation. Its frames appear here, each as wide as it is long.';
    return animation.frames.length > 0
      ? undefined
      : 'This animation has no frames. Pick sprites on the sheet and add them.';
  });
  return (
    <Panel name="timeline" label="Timeline">
      <Transport />
      <div className="panel-body strips">
        <div className="strip-row overview-row">
          <span className="strip-name">Timeline</span>
          <div className="overview">
            <CanvasView scene={overviewScene} role="slider" aria-label="Position on the whole timeline, in ms" />
          </div>
        </div>
        <div className="strip-row frames-row">
          <span className="strip-name">Frames</span>
          <FrameStrip />
        </div>
        <StripScrollBar />
        {emptiness && <EmptyHint text={emptiness} />}
      </div>
    </Panel>
  );
}
