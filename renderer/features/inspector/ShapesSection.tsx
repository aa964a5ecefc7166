import { EyeOff, Lock, Plus } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { renameLane, styleLane, valuesIn } from '../../../shared/project/edits/shapes.ts';
import {
  activeSpans,
  isSameLane,
  type Lane,
  lanesOf,
  phasesOf,
  poseHas,
  styleOf,
} from '../../../shared/project/lanes.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { Dropdown, WithContextMenu } from '../../core/actions/menus.tsx';
import { editAnimation, selectedFrames } from '../../core/document/animation-edits.ts';
import { currentAnimation, editInRun, editor, select, useEditor } from '../../core/document/editor.ts';
import { currentPoses, selectedPoses } from '../../core/document/poses.ts';
import { useTimeUnits } from '../../core/view/time-units.ts';
import { setView, useView } from '../../core/view/view.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ColorWell } from '../../ui/choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { focusPanel } from '../../ui/focus.ts';
import { showValue } from '../../ui/number-text.ts';
import { showTime } from '../../ui/time-text.ts';
import { LANE_MENU } from '../lanes/index.ts';
import { Section } from './Section.tsx';
import { ShapeDetails } from './ShapeDetails.tsx';

/** Created once, so that a drag does not render it again. */
const ADDER = (
  <Dropdown layout={() => ['lane.addBox', 'lane.addPoint']}>
    <IconButton icon={Plus} label="Add a box or point" />
  </Dropdown>
);

export function ShapesSection() {
  const animation = useEditor(currentAnimation);
  const selected = useEditor((state) => state.selection.lane);
  const isRenaming = useView((state) => state.renaming === 'lane');
  useEditor((state) => state.selection.frameIds);
  useEditor((state) => state.selection.facing);
  if (!animation?.frames.length) return null;

  const lanes = lanesOf(animation);
  const frames = selectedFrames();
  // With no box selected, time the first box that is only on some frames, since that is likely to be the hit box.
  const isPassing = (lane: Lane) => lane.kind === 'box' && !currentPoses().every((pose) => poseHas(pose, lane));
  const timed = selected?.kind === 'box' ? selected : lanes.find(isPassing);
  return (
    <Section name="shapes" title="Boxes and points" tools={ADDER} isNeeded={isRenaming}>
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
      {selected && (
        <ShapeDetails key={`${selected.kind} ${selected.name}`} lane={selected} animation={animation} frames={frames} />
      )}
      {timed && <PhasesReadout animation={animation} lane={timed} />}
    </Section>
  );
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

  const carrier = selectedPoses().find((pose) => poseHas(pose, lane));
  const values = (carrier && valuesIn(carrier, lane))
    ?.map(({ name, value }) => `${name} ${showValue(value)}`)
    .join(', ');
  const rename = (typed: string) => {
    editAnimation(`rename ${lane.kind}`, (draft, project) => ({ lane: renameLane(project, draft, lane, typed) }));
  };

  return (
    <div ref={item} className="row lane-item" data-selected={isSelected} data-kind={lane.kind}>
      <ColorWell
        label={`Colour of ${lane.name}`}
        value={color}
        onChange={(picked) => editInRun('change colour', (project) => styleLane(project, lane, { color: picked }))}
      />
      {isRenaming ? (
        <Field
          label={lane.kind === 'box' ? 'Box name' : 'Point name'}
          value={lane.name}
          onCommit={rename}
          onExit={(how) => {
            setView({ renaming: undefined });
            if (how !== 'blur') focusPanel('stage');
          }}
        />
      ) : (
        <WithContextMenu layout={() => LANE_MENU}>
          <button
            type="button"
            className="lane-title"
            aria-expanded={isSelected}
            onClick={({ detail }) => select({ lane: isSelected && detail < 2 ? undefined : lane })}
            onContextMenu={() => select({ lane })}
            onDoubleClick={() => setView({ renaming: 'lane' })}
          >
            <span className={carrier ? 'clipped' : 'clipped muted'}>{lane.name}</span>
            <span className="clipped muted spacer">{carrier ? values : 'not on this frame'}</span>
            {hidden && <EyeOff />}
            {locked && <Lock />}
          </button>
        </WithContextMenu>
      )}
    </div>
  );
}

function PhasesReadout({ animation, lane }: { animation: Animation; lane: Lane }) {
  const units = useTimeUnits();
  const { facing } = editor().selection;
  const phases = phasesOf(animation, lane, facing);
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
