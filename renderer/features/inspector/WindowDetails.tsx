import { Trash2 } from 'lucide-react';
import { type Lane, lanesOf, phasesOf, runsOfLane, styleOf } from '../../../shared/project/lanes.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { currentAnimation, useEditor } from '../../core/document/editor.ts';
import { useTimeUnits } from '../../core/view/time-units.ts';
import { Button } from '../../ui/Button.tsx';
import { showTime } from '../../ui/time-text.ts';
import { giveName, selectedPresence, USUAL_NAMES } from '../lanes/index.ts';

/** When a window is open, and the usual names that it could take. */
export function WindowDetails({ lane }: { lane: Lane }) {
  const animation = useEditor(currentAnimation);
  const locked = useEditor((state) => styleOf(state.project, lane).locked);
  const units = useTimeUnits();
  const phases = animation && phasesOf(animation, lane);
  if (!phases) return null;
  const runs = runsOfLane(animation, lane);
  const time = (ticks: number) => showTime(toMs(ticks), units, true);
  const ranges = runs.map(({ first, last }) => (first === last ? `${first + 1}` : `${first + 1}–${last + 1}`));
  const isOneFrame = runs.length === 1 && runs[0].first === runs[0].last;
  const taken = lanesOf(animation).flatMap(({ kind, name }) => (kind === 'window' ? name : []));
  const offered = USUAL_NAMES.window.filter((name) => !taken.includes(name));
  return (
    <div className="shape-details">
      <div className="row">
        <span className="muted spacer" data-testid="window-span">
          {isOneFrame ? 'Frame' : 'Frames'} {ranges.join(', ')} · {time(phases.startup)} to{' '}
          {time(phases.startup + phases.active)}
        </span>
        <ActionButton action="lane.delete" icon={Trash2} look="quiet" />
      </div>
      {offered.length > 0 && (
        <div className="row">
          <span className="muted clipped">Rename</span>
          {offered.map((name) => (
            <Button key={name} disabled={locked} onClick={() => giveName(lane, name)}>
              {name}
            </Button>
          ))}
        </div>
      )}
      {selectedPresence(lane).includes(false) && <ActionButton action="lane.extend" />}
    </div>
  );
}
