import { Footprints } from 'lucide-react';
import { Slider } from 'radix-ui';
import { useState } from 'react';
import { setGroundSpeed } from '../../../shared/project/edits/playtest.ts';
import { findById, getById } from '../../../shared/project/queries.ts';
import { totalTicks } from '../../../shared/project/timing.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { editInRun } from '../../core/document/editor.ts';
import { Panel } from '../../core/view/Panel.tsx';
import { Check } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { showNumber } from '../../ui/number-text.ts';
import { PanelHeader, Row } from '../../ui/panel-layout.tsx';
import { SetMenu } from '../library/index.ts';
import { Wardrobe } from '../slots/index.ts';
import { BindingRows } from './BindingRows.tsx';
import { DummyRows } from './DummyRows.tsx';
import { editPlaytest } from './edits.ts';
import { JumpRows } from './JumpRows.tsx';
import type { Setup } from './playtest-state.ts';
import { RoleRow } from './RoleRow.tsx';
import { figureBounds } from './scene-camera.ts';

export function ControlsPanel({ setup }: { setup: Setup | undefined }) {
  return (
    <Panel name="controls" label="Controls">
      <PanelHeader title="Set">
        <SetMenu />
      </PanelHeader>
      {setup ? (
        <div className="control-sections">
          {setup.set.slots.length > 0 && <Wardrobe set={setup.set} />}
          <div>
            <PanelHeader title="Movement">
              <ActionButton action="playtest.keepMoving" icon={Footprints}>
                Keep moving
              </ActionButton>
            </PanelHeader>
            <MovementRows setup={setup} />
          </div>
          <BindingRows setup={setup} />
          <JumpRows setup={setup} />
          <DummyRows setup={setup} />
          {setup.set.slots.length === 0 && <Wardrobe set={setup.set} />}
        </div>
      ) : (
        <p className="hint">Each set has its own controls.</p>
      )}
    </Panel>
  );
}

function MovementRows({ setup }: { setup: Setup }) {
  const { entries, controls } = setup;
  return (
    <div className="section-rows">
      <RoleRow setup={setup} name="standing" label="Standing" none="Rest on the first frame" />
      <RoleRow setup={setup} name="moving" label="Moving" none="As when standing" />
      {controls.hasOwnSpeed ? (
        <Row label="Speed">
          <span className="muted">{showNumber(controls.speed, 1)} px/s, from its motion</span>
        </Row>
      ) : (
        <SpeedRows setup={setup} />
      )}
      {entries.some(({ animation }) => animation.facings.length === 0) && (
        <Row label="">
          <Check
            checked={controls.looksLeft}
            onChange={(looksLeft) =>
              editPlaytest('change which way art looks', (saved) => Object.assign(saved, { looksLeft }))
            }
          >
            The art looks left
          </Check>
        </Row>
      )}
    </div>
  );
}

/** The slider's maximum, in character heights a second. */
const FASTEST = 6;

function SpeedRows({ setup: { set, entries, controls } }: { setup: Setup }) {
  const { speed } = controls;
  const [most] = useState(() => Math.max(speed, Math.ceil(FASTEST * (figureBounds()?.height ?? 32))));
  const moving = findById(entries, controls.moving)?.animation;
  const change = (value: number) =>
    editInRun('change ground speed', ({ sets }) => setGroundSpeed(getById(sets, set.id).playtest, value));
  return (
    <>
      <Row label="Speed">
        <Slider.Root
          className="slider"
          max={most}
          value={[Math.min(speed, most)]}
          onValueChange={([value]) => change(value)}
        >
          <Slider.Track className="slider-track" />
          <Slider.Thumb aria-label="Ground speed" aria-valuetext={`${speed} pixels a second`} />
        </Slider.Root>
        <NumberField label="Pixels a second" value={speed} units={[' px/s', 'px']} min={0} onChange={change} />
      </Row>
      {moving && (
        <p className="hint under-row">
          {showNumber((speed * toMs(totalTicks(moving.frames))) / 1000, 1)} px of ground pass as its frames play once.
        </p>
      )}
    </>
  );
}
