import './stage.css';
import { Clapperboard, FlipHorizontal2, FlipVertical2, Grid3x3, Layers2 } from 'lucide-react';
import { LANE_MENU, POSE_MENU } from '../actions/menus.ts';
import { ACTIONS } from '../actions/table.ts';
import { Compass } from '../facings/Compass.tsx';
import { FacingMenu } from '../facings/FacingMenu.tsx';
import { currentAnimation, editor, useEditor } from '../state/editor.ts';
import { setView, useView } from '../state/view.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { CanvasView } from '../ui/canvas/CanvasView.tsx';
import { ZoomMenu } from '../ui/canvas/ZoomMenu.tsx';
import { Segments } from '../ui/choices.tsx';
import { WithContextMenu } from '../ui/Menu.tsx';
import { EmptyHint, Panel, PanelHeader } from '../ui/Panel.tsx';
import { MarkerFlash } from './MarkerFlash.tsx';
import { StageOptions } from './StageOptions.tsx';
import { stageCamera } from './stage-camera.ts';
import { stageScene } from './stage-scene.ts';

const TOOLS = (
  [
    ['select', 'Select'],
    ['pivot', 'Pivot'],
    ['box', 'Box'],
    ['point', 'Point'],
  ] as const
).map(([value, label]) => ({
  value,
  label,
  tip: ACTIONS[`tool.${value}`].label,
  shortcut: ACTIONS[`tool.${value}`].keys?.[0],
}));

export function StagePanel() {
  const isEmpty = useEditor((state) => !currentAnimation(state)?.frames.length);
  const tool = useView((state) => state.tool);
  return (
    <Panel name="stage" label="Stage">
      <PanelHeader title="Stage">
        <Segments label="Tool" value={tool} options={TOOLS} onChange={(chosen) => setView({ tool: chosen })} />
        <ZoomMenu camera={stageCamera} of="Stage" />
      </PanelHeader>
      <WithContextMenu layout={() => (editor().selection.lane ? LANE_MENU : POSE_MENU)}>
        <div className="panel-body">
          <CanvasView
            scene={stageScene}
            role="application"
            aria-label="The frame on show. The brackets select a box or point, and Control with an arrow nudges."
            data-main-focus
          />
          <MarkerFlash />
          <FacingMenu />
          <Compass />
          {isEmpty && (
            <EmptyHint icon={Clapperboard} text="Your animation plays here, exactly as it will in the game." />
          )}
        </div>
      </WithContextMenu>
      <div className="panel-footer">
        <ActionButton action="stage.onion" icon={Layers2}>
          Onion
        </ActionButton>
        <ActionButton action="stage.grid" icon={Grid3x3} />
        <ActionButton action="stage.flipX" icon={FlipVertical2} />
        <ActionButton action="stage.flipY" icon={FlipHorizontal2} />
        <span className="spacer" />
        <StageOptions />
      </div>
    </Panel>
  );
}
