import { setGravity, setJumpHeight } from '../../../shared/project/edits/playtest.ts';
import { MAX_COORDINATE, MAX_GRAVITY } from '../../../shared/project/limits.ts';
import { getById } from '../../../shared/project/queries.ts';
import { editInRun } from '../../core/document/editor.ts';
import { NumberField } from '../../ui/NumberField.tsx';
import { PanelHeader, Row } from '../../ui/panel-layout.tsx';
import type { Setup } from './playtest-state.ts';
import { RoleRow } from './RoleRow.tsx';
import { airTimeOf } from './rules/jump-controls.ts';

export function JumpRows({ setup }: { setup: Setup }) {
  const { jump, physics } = setup.controls;
  const change = (label: string, recipe: typeof setGravity) => (value: number) =>
    editInRun(label, ({ sets }) => recipe(getById(sets, setup.set.id).playtest, value));
  return (
    <div>
      <PanelHeader title="Jump">
        {jump && (
          <span className="muted">
            {jump.keys.join(' or ')} · {Math.round(1000 * airTimeOf(physics))} ms in the air
          </span>
        )}
      </PanelHeader>
      <div className="section-rows">
        <RoleRow setup={setup} name="rising" label="Rising" none="No jump" />
        {jump && (
          <>
            <RoleRow setup={setup} name="falling" label="Falling" none="As when rising" />
            <RoleRow setup={setup} name="landing" label="Landing" none="Stand or move" />
            <Row label="Height">
              <NumberField
                label="Jump height"
                value={physics.height}
                units={[' px']}
                min={1}
                max={MAX_COORDINATE}
                onChange={change('change jump height', setJumpHeight)}
              />
            </Row>
            <Row label="Gravity">
              <NumberField
                label="Gravity"
                value={physics.gravity}
                units={[' px/s²', 'px']}
                min={1}
                max={MAX_GRAVITY}
                step={10}
                onChange={change('change gravity', setGravity)}
              />
            </Row>
            {jump.drawnRise > 0 && (
              <p className="hint">
                The drawings rise {jump.drawnRise} px more. To leave it all to gravity, turn their height into motion,
                under Frame ▸ Motion in Edit.
              </p>
            )}
          </>
        )}
      </div>
    </div>
  );
}
