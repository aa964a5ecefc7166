import { Gamepad2, Pause, SkipBack, Snail } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { soundsOf } from '../../../shared/project/sounds.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { ZoomMenu } from '../../core/actions/ZoomMenu.tsx';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { Panel } from '../../core/view/Panel.tsx';
import { EmptyHint, PanelHeader } from '../../ui/panel-layout.tsx';
import { BakeFailure } from '../review/index.ts';
import { SkinSelect } from '../skins/index.ts';
import { MuteButton } from '../sounds/index.ts';
import { bakeAgain } from './baking.ts';
import { game } from './game.ts';
import { KeyCaps } from './KeyCaps.tsx';
import { LagButton, LagStrip } from './LagStrip.tsx';
import { type Setup, usePlaytest } from './playtest-state.ts';
import { sceneCamera } from './scene-camera.ts';
import { worldScene } from './scenes.ts';

export function ScenePanel({ setup }: { setup: Setup | undefined }) {
  const isReady = usePlaytest(({ baked }) => baked !== undefined);
  const problem = usePlaytest((state) => state.problem);
  const hasSounds = setup && soundsOf(setup.project).length > 0;
  const isPlaying = setup && isReady;
  return (
    <Panel name="scene" label="Scene">
      <PanelHeader title="Scene">
        <SkinSelect />
        <ActionButton action="playtest.boxes">Boxes</ActionButton>
        <ActionButton action="playtest.points">Points</ActionButton>
        <LagButton />
        {hasSounds && <MuteButton />}
        <ActionButton action="playtest.restart" icon={SkipBack} />
        <ActionButton action="playtest.slowMotion" icon={Snail} />
        <ActionButton action="playtest.pause" icon={Pause} />
        <ZoomMenu camera={sceneCamera} of="Scene" plainKeys={false} />
      </PanelHeader>
      {isPlaying && problem && <BakeFailure message={problem} hasLastGood onRetry={bakeAgain} />}
      <div className="panel-body">
        <CanvasView scene={worldScene} role="application" aria-label="The scene. The arrows steer." data-main-focus />
        {isPlaying ? (
          <>
            <NowPlaying />
            <KeyCaps setup={setup} />
          </>
        ) : (
          <Cover isEmpty={!setup} problem={problem} />
        )}
      </div>
      <LagStrip />
    </Panel>
  );
}

function Cover({ isEmpty, problem }: { isEmpty: boolean; problem: string | undefined }) {
  if (isEmpty) {
    return (
      <EmptyHint icon={Gamepad2} text="There is nothing to play yet. Put an animation in the set, and steer it here.">
        <ActionButton action="mode.edit">Go to Edit</ActionButton>
      </EmptyHint>
    );
  }
  return problem ? <BakeFailure message={problem} onRetry={bakeAgain} /> : <EmptyHint text="Baking…" />;
}

/** The game loop writes its text directly, so that playing renders no component. */
function NowPlaying() {
  const readout = useRef<HTMLParagraphElement>(null);
  useEffect(
    () =>
      game.watch(() => {
        const [name, details] = readout.current?.children ?? [];
        if (!game.character || !name) return;
        const { animation, frame, cycle, timeline, facing, flipX } = game.character.player;
        const way = facing ?? (flipX && 'flipped');
        const text = ` · frame ${frame + 1} of ${timeline.frameCount} · cycle ${cycle + 1}${way ? ` · ${way}` : ''}`;
        if (name.textContent !== animation) name.textContent = animation;
        if (details.textContent !== text) details.textContent = text;
      }),
    [],
  );
  return (
    <p ref={readout} className="now-playing clipped" data-testid="now-playing">
      <strong />
      <span />
    </p>
  );
}
