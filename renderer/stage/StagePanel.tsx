import { Clapperboard } from 'lucide-react';
import { currentAnimation, useEditor } from '../state/editor.ts';
import { CanvasView } from '../ui/canvas/CanvasView.tsx';
import { ZoomMenu } from '../ui/canvas/ZoomMenu.tsx';
import { EmptyHint, Panel, PanelHeader } from '../ui/Panel.tsx';
import { stageCamera } from './stage-camera.ts';
import { stageScene } from './stage-scene.ts';

export function StagePanel() {
  const isEmpty = useEditor((state) => !currentAnimation(state)?.frames.length);
  return (
    <Panel name="stage" label="Stage">
      <PanelHeader title="Stage">
        <ZoomMenu camera={stageCamera} of="Stage" />
      </PanelHeader>
      <div className="panel-body">
        <CanvasView scene={stageScene} role="application" aria-label="The frame on show" data-main-focus />
        {isEmpty && <EmptyHint icon={Clapperboard} text="Your animation plays here, exactly as it will in the game." />}
      </div>
    </Panel>
  );
}
