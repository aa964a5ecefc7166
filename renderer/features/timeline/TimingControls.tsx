import { Magnet, Timer } from 'lucide-react';
import { setRate } from '../../../shared/project/edits/retime.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { edit } from '../../core/document/editor.ts';
import { setPreferences } from '../../core/view/preferences.ts';
import { useTimeUnits } from '../../core/view/time-units.ts';
import { Segments } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { FRAME_ACTIONS } from './actions.ts';

const shortcut = FRAME_ACTIONS['time.unit'].keys?.[0];
const UNITS = [
  { value: 'ms', label: 'ms', tip: 'Show and type time in milliseconds', shortcut },
  { value: 'frames', label: 'frames', tip: 'Show and type time in frames at the project’s rate', shortcut },
] as const;

export function TimingControls() {
  const { unit, rate } = useTimeUnits();
  return (
    <div className="timing-controls">
      <Segments
        label="Unit of time"
        value={unit}
        options={UNITS}
        onChange={(chosen) => setPreferences({ unit: chosen })}
      />
      <NumberField
        label="Project rate"
        prefix="@"
        value={rate}
        units={[' fps', 'hz']}
        onChange={(typed) => edit('change rate', (project) => setRate(project, typed))}
      />
      <ActionButton action="time.snap" icon={Magnet} aria-label="Snap">
        <span className="button-word">Snap</span>
      </ActionButton>
      <ActionButton action="frames.retime" icon={Timer} aria-label="Retime…">
        <span className="button-word">Retime…</span>
      </ActionButton>
    </div>
  );
}
