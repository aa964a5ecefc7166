import { EyeOff, Lock, Plus } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { styleLane } from '../../../shared/project/edits/lanes.ts';
import { valuesIn } from '../../../shared/project/edits/shapes.ts';
import {
  activeSpans,
  countIn,
  isSameLane,
  type Lane,
  lanesOf,
  phasesOf,
  poseHas,
  styleOf,
  wholeLane,
} from '../../../shared/project/lanes.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { Dropdown, WithContextMenu } from '../../core/actions/menus.tsx';
import { selectedFrames } from '../../core/document/animation-edits.ts';
import { currentAnimation, editInRun, editor, select, useEditor } from '../../core/document/editor.ts';
import { currentPoses, selectedPoses } from '../../core/document/poses.ts';
import { untimedAnimation } from '../../core/document/untimed.ts';
import { useTimeUnits } from '../../core/view/time-units.ts';
import { setView, useView } from '../../core/view/view.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ColorWell } from '../../ui/choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { focusPanel } from '../../ui/focus.ts';
import { showValue } from '../../ui/number-text.ts';
import { showTime } from '../../ui/time-text.ts';
import { ADD_LANE_MENU, giveName, laneMenu, selectedPresence } from '../lanes/index.ts';
import { Section } from './Section.tsx';
import { ShapeDetails } from './ShapeDetails.tsx';
import { WindowDetails } from './WindowDetails.tsx';

/** Created once, so that a drag does not render it again. */
const ADDER = (
  <Dropdown layout={() => ADD_LANE_MENU}>
    <IconButton icon={Plus} label="Add a box, point or window" />
  </Dropdown>
);

export function ShapesSection() {
  const animation = useEditor(untimedAnimation);
  const selected = useEditor((state) => state.selection.lane);
  const isRenaming = useView((state) => state.renaming === 'lane');
  useEditor((state) => state.selection.frameIds);
  useEditor((state) => state.selection.facing);
  if (!animation?.frames.length) return null;

  const lanes = lanesOf(animation);
  const frames = selectedFrames();
  // With no box selected, time the first box that is only on some frames, since that is likely to be the hit box.
  const isPassing = (lane: Lane) => lane.kind === 'box' && !currentPoses().every((pose) => poseHas(pose, lane));
  const timed = selected?.kind === 'box' ? wholeLane(selected) : lanes.find(isPassing);
  const title = lanes.some(({ kind }) => kind === 'window') ? 'Boxes, points and windows' : 'Boxes and points';
  return (
    <Section name="shapes" title={title} tools={ADDER} isNeeded={isRenaming}>
      {lanes.length === 0 && (
        <p className="hint">Draw hit boxes and place attach points with the stage’s Box and Point tools.</p>
      )}
      {lanes.map((lane) => {
        const isSelected = isSameLane(lane, selected);
        return (
          <LaneItem key={`${lane.kind} ${lane.name}`} {...{ lane, isSelected }} isRenaming={isSelected && isRenaming} />
        );
      })}
      {/* These follow the list, so that choosing a lane moves none of its rows. */}
      {selected?.kind === 'window' && <WindowDetails lane={selected} />}
      {selected && selected.kind !== 'window' && (
        <ShapeDetails key={`${selected.kind} ${selected.name}`} lane={selected} animation={animation} frames={frames} />
      )}
      {timed && <PhasesReadout lane={timed} />}
    </Section>
  );
}

const NAME_LABELS = { box: 'Box name', point: 'Point name', window: 'Window name' };

/** What follows the name of a lane that is on the selected frames. */
function summaryOf(lane: Lane): string | undefined {
  if (lane.kind === 'window') return 'window';
  const carrier = selectedPoses().find((pose) => poseHas(pose, lane));
  if (!carrier) return undefined;
  if (countIn(carrier, lane) > 1) return `${countIn(carrier, lane)} boxes`;
  return valuesIn(carrier, lane)
    ?.map(({ name, value }) => `${name} ${showValue(value)}`)
    .join(', ');
}

interface LaneItemProps {
  lane: Lane;
  isSelected: boolean;
  isRenaming: boolean;
}

function LaneItem({ lane, isSelected, isRenaming }: LaneItemProps) {
  const { color, hidden, locked } = styleOf({ lanes: useEditor((state) => state.project.lanes) }, lane);
  const item = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isSelected) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);

  const isPresent = selectedPresence(lane).includes(true);
  const selected = isSelected ? editor().selection.lane : undefined;

  return (
    <div ref={item} className="row lane-item" data-selected={isSelected} data-kind={lane.kind}>
      <ColorWell
        label={`Colour of ${lane.name}`}
        value={color}
        onChange={(picked) => editInRun('change colour', (project) => styleLane(project, lane, { color: picked }))}
      />
      {isRenaming ? (
        <Field
          label={NAME_LABELS[lane.kind]}
          value={lane.name}
          onCommit={(typed) => giveName(selected ?? lane, typed)}
          onExit={(how) => {
            setView({ renaming: undefined });
            if (how !== 'blur') focusPanel('stage');
          }}
        />
      ) : (
        <WithContextMenu layout={laneMenu}>
          <button
            type="button"
            className="lane-title"
            aria-expanded={isSelected}
            onClick={({ detail }) => select({ lane: isSelected && detail < 2 ? undefined : lane })}
            onContextMenu={() => select({ lane })}
            onDoubleClick={() => setView({ renaming: 'lane' })}
          >
            <span className={isPresent ? 'clipped' : 'clipped muted'}>{lane.name}</span>
            <span className="clipped muted spacer">{isPresent ? summaryOf(lane) : 'not on this frame'}</span>
            {hidden && <EyeOff />}
            {locked && <Lock />}
          </button>
        </WithContextMenu>
      )}
    </div>
  );
}

function PhasesReadout({ lane }: { lane: Lane }) {
  const animation = useEditor(currentAnimation);
  const units = useTimeUnits();
  const { facing } = editor().selection;
  const phases = animation && phasesOf(animation, lane, facing);
  if (!phases) return null;
  const time = (ticks: number) => showTime(toMs(ticks), units, true).replace(' ', '\u00a0');
  const bare = (ticks: number) => time(ticks).replace(/\s(f|ms)$/, '');
  // In the usual notation for frame data, the pauses between hits go in brackets.
  const active = activeSpans(animation, lane, facing).map((ticks, index) =>
    index % 2 ? `(${bare(ticks)})` : bare(ticks),
  );
  return (
    <p className="phases" data-testid="phases" title={`Of the box ${lane.name}`}>
      Startup {bare(phases.startup)} · active {active.join(' ')} · recovery&nbsp;{time(phases.recovery)}
    </p>
  );
}
