import { Ellipsis, Footprints } from 'lucide-react';
import { spreadMotion, stretchMotion } from '../../../shared/project/edits/motion.ts';
import type { Pair } from '../../../shared/project/edits/poses.ts';
import { distanceOf, durationOf, type Step, scaled, stepsOf } from '../../../shared/project/motion.ts';
import { facingsToDraw } from '../../../shared/project/queries.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { Dropdown } from '../../core/actions/menus.tsx';
import { currentAnimation, edit, useEditor } from '../../core/document/editor.ts';
import { setView, useView } from '../../core/view/view.ts';
import { AxisFields } from '../../ui/AxisFields.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Row } from '../../ui/panel-layout.tsx';
import { MOTION_MENU } from './actions.ts';
import { amongSelected, onSteps } from './edits.ts';
import { PIN_HINT, shownPins, usePins } from './pins.ts';

/** Created once, so that a drag does not render it again. */
export const MOTION_TOOLS = (
  <Dropdown layout={() => MOTION_MENU}>
    <IconButton icon={Ellipsis} label="More for motion" />
  </Dropdown>
);

function stretch(extra: Pair): void {
  edit(
    'set motion',
    onSteps((animation, steps) => stretchMotion(animation, steps, extra)),
  );
}

function spread(axis: number, typed: number): void {
  const distance = axis === 0 ? [typed, undefined] : [undefined, typed];
  edit(
    'set motion',
    onSteps((animation, steps) => spreadMotion(animation, amongSelected(steps), distance)),
  );
}

/** Whether a drawn facing stays where it is while this one moves. */
function leavesFacingBehind(animation: Animation, steps: Step[]): boolean {
  const moves = (own: Step[]) => own.some(({ pose }) => pose.motion);
  return moves(steps) && facingsToDraw(animation).some((facing) => !moves(stepsOf(animation, facing)));
}

export function MotionRows() {
  const animation = useEditor(currentAnimation);
  const { facing } = useEditor((state) => state.selection);
  useView((state) => state.tool);
  usePins();
  if (!animation) return null;
  const steps = stepsOf(animation, facing);
  const selected = amongSelected(steps);
  const total = distanceOf(steps);
  const speed = (1000 * Math.hypot(...total)) / toMs(durationOf(steps));
  const isPinning = shownPins() !== undefined;
  return (
    <>
      <Row label={selected.length > 1 ? 'Frames' : 'Frame'}>
        <AxisFields name="Motion" pairs={selected.length > 0 ? [distanceOf(selected)] : []} onChange={spread} />
      </Row>
      <Row label="In all">
        <AxisFields
          name="Distance"
          pairs={[total]}
          onChange={(axis, typed) => stretch(axis === 0 ? [typed - total[0], 0] : [0, typed - total[1]])}
        />
      </Row>
      <Row label="Speed">
        <NumberField
          label="Speed in pixels a second"
          value={Math.round(speed * 10) / 10}
          units={[' px/s']}
          min={0}
          disabled={speed === 0}
          onChange={(typed) => stretch(scaled(total, typed / speed - 1))}
        />
        {isPinning ? (
          <Button onClick={() => setView({ tool: 'motion' })}>Done pinning</Button>
        ) : (
          <ActionButton action="motion.pinFoot" icon={Footprints}>
            Pin a foot
          </ActionButton>
        )}
      </Row>
      {isPinning && <p className="hint">Step through the frames. {PIN_HINT}</p>}
      {leavesFacingBehind(animation, steps) && <ActionButton action="motion.toFacings" />}
    </>
  );
}
