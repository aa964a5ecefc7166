import { Crosshair, FlipHorizontal2, FlipVertical2 } from 'lucide-react';
import { plural } from '../../../shared/base/wording.ts';
import { setDurations } from '../../../shared/project/edits/frames.ts';
import { type Pair, setOffsets, setPivots } from '../../../shared/project/edits/poses.ts';
import { fitDurations } from '../../../shared/project/edits/retime.ts';
import { pivotOf, spritesById } from '../../../shared/project/queries.ts';
import { totalTicks } from '../../../shared/project/timing.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { Dropdown } from '../../core/actions/menus.tsx';
import { editAnimation, selectedFrames, selectedFramesNoun } from '../../core/document/animation-edits.ts';
import { currentAnimation, edit, select, useEditor } from '../../core/document/editor.ts';
import { onPoses, selectedPoses } from '../../core/document/poses.ts';
import { untimedAnimation } from '../../core/document/untimed.ts';
import { TimeField } from '../../core/view/TimeField.tsx';
import { snapped, snapRate, useTimeUnits } from '../../core/view/time-units.ts';
import { useView } from '../../core/view/view.ts';
import { AxisFields } from '../../ui/AxisFields.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { commonValue } from '../../ui/common-value.ts';
import { showNumber } from '../../ui/number-text.ts';
import { Row } from '../../ui/panel-layout.tsx';
import { showTime } from '../../ui/time-text.ts';
import { PIVOT_MENU, spritesOfSelection } from '../stage/index.ts';
import { MarkerRows } from './MarkerRows.tsx';
import { Section } from './Section.tsx';

export function FrameSection() {
  const all = useEditor(untimedAnimation)?.frames ?? [];
  const frameIds = useEditor((state) => state.selection.frameIds);
  const isNamingMarker = useView((state) => state.namingMarker !== undefined);
  useEditor((state) => state.selection.facing);
  const frames = selectedFrames();
  if (frames.length === 0) return null;

  const title =
    frames.length > 1
      ? `${frames.length} frames of ${all.length}`
      : `Frame ${all.findIndex(({ id }) => id === frames[0].id) + 1} of ${all.length}`;
  const moveTo = (axis: number, typed: number) =>
    edit(
      'move drawing',
      onPoses((drafts) => setOffsets(drafts, (old) => old.with(axis, typed) as Pair), frameIds),
    );
  return (
    <Section name="frame" title={title} isNeeded={isNamingMarker}>
      <DurationRows />
      <PivotRow />
      <Row label="Offset">
        <AxisFields name="Offset" pairs={selectedPoses().map(({ offset }) => offset)} onChange={moveTo} />
        <ActionButton action="pose.flipX" icon={FlipVertical2} />
        <ActionButton action="pose.flipY" icon={FlipHorizontal2} />
      </Row>
      {frames.length === 1 && <MarkerRows frame={frames[0]} />}
    </Section>
  );
}

function DurationRows() {
  const all = useEditor((state) => currentAnimation(state)?.frames) ?? [];
  const frames = selectedFrames();
  const units = useTimeUnits();
  const ids = frames.map(({ id }) => id);
  const duration = commonValue(frames, (frame) => frame.duration);
  const total = toMs(totalTicks(frames));
  const inOtherUnit = (ms: number) =>
    units.unit === 'frames'
      ? showTime(ms, { ...units, unit: 'ms' })
      : `${showTime(ms, { ...units, unit: 'frames' })} @ ${showNumber(units.rate)}`;

  function goOn(by: 1 | -1): boolean {
    const following = frames.length === 1 ? all[all.indexOf(frames[0]) + by] : undefined;
    if (following) select({ frameIds: [following.id] });
    return following !== undefined;
  }

  return (
    <>
      <Row label="Duration">
        <TimeField
          label="Duration"
          value={duration}
          onChange={(ms) =>
            editAnimation(`retime ${selectedFramesNoun()}`, (animation) => setDurations(animation, ids, snapped(ms)))
          }
          onTabOn={goOn}
        />
        <span className="muted aside">{duration !== undefined && inOtherUnit(duration)}</span>
      </Row>
      {frames.length > 1 && (
        <Row label="Total">
          <TimeField
            label="Total"
            value={total}
            onChange={(ms) => editAnimation('fit timing', (animation) => fitDurations(animation, ids, ms, snapRate()))}
          />
          <span className="muted aside">{inOtherUnit(total)}</span>
        </Row>
      )}
    </>
  );
}

/** Created once, so that a drag does not render it again. */
const PIVOT_PRESETS = (
  <Dropdown layout={() => PIVOT_MENU}>
    <IconButton icon={Crosshair} label="Pivot presets" look={undefined} className="icon wide" />
  </Dropdown>
);

function PivotRow() {
  const sources = useEditor((state) => state.project.sources);
  const { frameIds, animationIds } = useEditor((state) => state.selection);
  const targets = spritesOfSelection({ frameIds, animationIds });
  const located = spritesById({ sources });
  const moveTo = (axis: number, typed: number) =>
    edit('set pivot', (project) => setPivots(project, targets, (_, old) => old.with(axis, typed) as Pair));
  return (
    <>
      <Row label="Pivot">
        <AxisFields name="Pivot" pairs={targets.map((id) => pivotOf(located.get(id)?.sprite))} onChange={moveTo} />
        {PIVOT_PRESETS}
      </Row>
      {animationIds.length > 1 && <p className="hint under-row">Of {plural(targets.length, 'sprite')}</p>}
    </>
  );
}
