import './stage.css';
import { Clapperboard, FlipHorizontal2, FlipVertical2, Grid3x3, Layers2, SunMedium, Swords, Video } from 'lucide-react';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { WithContextMenu } from '../../core/actions/menus.tsx';
import { ZoomMenu } from '../../core/actions/ZoomMenu.tsx';
import { currentAnimation, editor, useEditor } from '../../core/document/editor.ts';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { Panel } from '../../core/view/Panel.tsx';
import { setView, useView } from '../../core/view/view.ts';
import { Segments } from '../../ui/choices.tsx';
import { EmptyHint, PanelHeader } from '../../ui/panel-layout.tsx';
import { Compass, FacingMenu } from '../facings/index.ts';
import { laneMenu } from '../lanes/index.ts';
import { isMoving } from '../motion/index.ts';
import { STAGE_ACTIONS } from './actions.ts';
import { canLight } from './light.ts';
import { MarkerFlash } from './MarkerFlash.tsx';
import { POSE_MENU } from './menus.ts';
import { OpponentBar } from './OpponentBar.tsx';
import { StageOptions } from './StageOptions.tsx';
import { stageCamera } from './stage-camera.ts';
import { stageScene } from './stage-scene.ts';

const TOOLS = (
  [
    ['select', 'Select'],
    ['pivot', 'Pivot'],
    ['box', 'Box'],
    ['point', 'Point'],
    ['motion', 'Motion'],
  ] as const
).map(([value, label]) => ({
  value,
  label,
  tip: STAGE_ACTIONS[`tool.${value}`].label,
  shortcut: STAGE_ACTIONS[`tool.${value}`].keys?.[0],
}));

export function StagePanel() {
  const isEmpty = useEditor((state) => !currentAnimation(state)?.frames.length);
  const hasNormals = useEditor(canLight);
  const tool = useView((state) => (state.tool === 'foot' ? 'motion' : state.tool));
  const moves = useEditor(isMoving);
  return (
    <Panel name="stage" label="Stage">
      <PanelHeader title="Stage">
        <Segments label="Tool" value={tool} options={TOOLS} onChange={(chosen) => setView({ tool: chosen })} />
        <ZoomMenu camera={stageCamera} of="Stage" />
      </PanelHeader>
      <WithContextMenu layout={() => (editor().selection.lane ? laneMenu() : POSE_MENU)}>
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
      <OpponentBar />
      <div className="panel-footer">
        <ActionButton action="stage.onion" icon={Layers2}>
          Onion
        </ActionButton>
        <ActionButton action="stage.grid" icon={Grid3x3} />
        <ActionButton action="stage.flipX" icon={FlipVertical2} />
        <ActionButton action="stage.flipY" icon={FlipHorizontal2} />
        {moves && <ActionButton action="stage.follow" icon={Video} />}
        {hasNormals && <ActionButton action="stage.light" icon={SunMedium} />}
        <ActionButton action="opponent.show" icon={Swords} />
        <span className="spacer" />
        <StageOptions />
      </div>
    </Panel>
  );
}
